// The notice that covers a game which cannot go on.

import { create, focusOn } from "./dom.js";
import { script } from "./download.js";
import { stage } from "./stage.js";

let gameLanguage = "";

/** @param {string} tag the language that the game now speaks */
export function noteLanguage(tag) {
  gameLanguage = tag;
}

/** The first that the page has words in, of the game's and the player's. */
function language() {
  const tags = [gameLanguage, ...navigator.languages].flatMap((tag) => [tag, tag.split("-")[0]]);
  return tags.map((tag) => tag.toLowerCase()).find((tag) => site.words[tag]) ?? "en";
}

export const words = () => site.words[language()];

/** Takes away what the page shows until the game has started. */
export function endWaiting() {
  document.getElementById("skiff-wait")?.remove();
}

/**
 * @param {string} text
 * @param {Record<string, () => void>} [actions] buttons besides the one that reloads the page
 */
export function showMessage(text, actions) {
  const started = stage.isConnected;
  // Before the game has said where it mounts, only Skiff's own page may be covered.
  const covers = started || !!document.getElementById("skiff-wait");
  endWaiting();
  const panel = create(
    "div",
    undefined,
    `${covers ? "position:absolute;inset:0;" : ""}display:grid;place-content:center;gap:16px;padding:24px;text-align:center;
    background:#12162b;color:#fff;font:18px/1.5 system-ui,sans-serif`,
  );
  // A new element in the stage's place leaves the game's input handlers behind.
  if (started) {
    const holder = create("div", undefined, stage.style.cssText);
    holder.append(panel);
    stage.replaceWith(holder);
  } else if (script && document.body.contains(script)) {
    script.after(panel);
  } else {
    document.body.append(panel);
  }
  panel.lang = language();
  panel.dir = "auto";
  panel.setAttribute("role", "alert");
  create("p", panel, "max-width:24em").textContent = text;
  for (const [label, action] of Object.entries({ ...actions, [words().tryAgain]: () => location.reload() })) {
    const button = create(
      "button",
      panel,
      "font:inherit;padding:12px;border:0;border-radius:12px;color:#000;background:#ffc53d",
    );
    button.textContent = label;
    button.onclick = action;
  }
  if (covers) focusOn(/** @type {HTMLElement} */ (panel.children[1]));
}
