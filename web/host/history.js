// The address bar, and Back and Forward.

import { listen } from "./dom.js";
import { LOCATION } from "./events.js";
import { postText } from "./program.js";
import { fillsPage } from "./stage.js";

/** The state of the history step that the game added. */
const OUR_STEP = "skiff";

/** While the game's own step back is under way, the query that is wanted once it has happened.
 * @type {string | undefined} */
let queryAfterBack;
/** The address's query when the game last heard of it or changed it. */
let knownSearch = "";
/** The parameters that the game has declared or set. On a page that it only mounts in, all others stay.
 * @type {Set<string>} */
const ownNames = new Set();

const pageAddress = () => location.href.split(/[?#]/)[0];
/** @param {string} query */
const partsOf = (query) => query.split("&").filter(Boolean);
/** @param {string} part */
const nameOf = (part) => part.split("=")[0];
/** @param {string} part */
const isOwn = (part) => fillsPage || ownNames.has(nameOf(part));
/** The engine's own options name no screen of the game.
 * @param {string} part */
const namesScreen = (part) => isOwn(part) && !/^(seed=.*|manual)$/.test(part);

export function postLocation() {
  knownSearch = location.search;
  // The path of a file on the player's disk would tell others the player's name, and lead them nowhere.
  const address = location.protocol === "file:" ? location.pathname.split("/").at(-1) : pageAddress();
  postText(LOCATION, location.search.slice(1), 0, site.url || address);
}

/** @param {string} query */
export function showQuery(query) {
  const wanted = partsOf(query);
  for (const part of wanted) ownNames.add(nameOf(part));
  if (queryAfterBack !== undefined) {
    queryAfterBack = query;
  } else if (!wanted.some(namesScreen) && history.state === OUR_STEP) {
    queryAfterBack = query;
    history.back();
  } else {
    const shown = partsOf(location.search.slice(1));
    const search = [...shown.filter((part) => !isOwn(part)), ...wanted].join("&");
    const url = pageAddress() + (search && `?${search}`) + location.hash;
    try {
      if (wanted.some(namesScreen) && !shown.some(namesScreen)) history.pushState(OUR_STEP, "", url);
      else history.replaceState(history.state, "", url);
    } catch {
      // Sandboxed frames have no address to change, and the game plays as well without.
    }
    knownSearch = location.search;
  }
}

/** @param {string} parameters Config::parameters, joined by "&" */
export function watchHistory(parameters) {
  for (const name of partsOf(parameters)) ownNames.add(encodeURIComponent(name));
  listen(window, "popstate", () => {
    const query = queryAfterBack;
    queryAfterBack = undefined;
    // A link to an anchor of the page also comes here.
    if (query === undefined && location.search !== knownSearch) postLocation();
    knownSearch = location.search;
    if (query) showQuery(query);
  });
}
