// A game portal, through its adapter in portals/. The game plays on without one that is blocked or broken.

import { ANSWER, deliver } from "./channels.js";
import { create, ignore } from "./dom.js";
import { importPart } from "./download.js";
import { FOCUS } from "./events.js";
import { post, setInBreak } from "./program.js";
import { withVoices } from "./sound.js";

/** A break in which no advert has begun after this long is over. */
const PATIENCE_MILLISECONDS = 10_000;

/** @type {Promise<PortalAdapter | undefined> | undefined} */
let opening;
let breaks = 0;

/** @param {string} file */
async function openAdapter(file) {
  /** @type {{default: PortalAdapter}} */
  const { default: adapter } = await importPart(file);
  await new Promise((onload, onerror) =>
    Object.assign(create("script", document.head), { onload, onerror, src: adapter.library }),
  );
  await adapter.open();
  return adapter;
}

export function startPortal() {
  if (site.portal) opening = openAdapter(site.portal[1]).catch(() => undefined);
}

/** @param {number} change */
function countBreak(change) {
  breaks += change;
  setInBreak(breaks > 0);
  if (breaks > 0) return;
  withVoices((voices) => voices.setSilenced(false));
  // The game's clock starts anew, and does not make up for the break.
  post(FOCUS, 0, 1);
}

/**
 * @param {import("./channels.js").Channel} channel
 * @param {"adBreak" | "rewardBreak"} name
 */
async function takeBreak(channel, name) {
  let holding = false;
  /** @param {boolean} now */
  const hold = (now) => {
    if (holding !== now) countBreak(now ? 1 : -1);
    holding = now;
  };
  /** @param {unknown} earned */
  const end = (earned) => {
    clearTimeout(timer);
    hold(false);
    deliver(channel, ANSWER, `${earned === true}`);
  };
  const timer = setTimeout(end, PATIENCE_MILLISECONDS);
  // One that comes after that still has the stage to itself.
  const begin = () => {
    clearTimeout(timer);
    hold(true);
    withVoices((voices) => voices.setSilenced(true));
  };
  hold(true);
  end(await opening?.then((adapter) => holding && adapter?.[name](begin)).catch(ignore));
}

/**
 * @param {import("./channels.js").Channel} channel
 * @param {string} name of a function of the adapter
 */
export function callPortal(channel, name) {
  if (name === "adBreak" || name === "rewardBreak") takeBreak(channel, name);
  else opening?.then((adapter) => adapter?.[/** @type {"loaded"} */ (name)]()).catch(ignore);
}
