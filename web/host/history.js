// The address bar, and Back and Forward.

import { listen } from "./dom.js";
import { BACK, LOCATION } from "./events.js";
import { postText } from "./program.js";
import { fillsPage } from "./stage.js";

/** The state of the history step that the game added for a screen. Above a screen lie the steps that only catch
 * Back: they have its address, and `skiffBack` in their state is their number, from 1. */
const OUR_STEP = "skiff";

/** The query that the game wants, until it is shown.
 * @type {string | undefined} */
let wantedQuery;
let wantedSteps = 0;
/** True while the game's own way back is under way. */
let returning = false;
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
/** The engine's options, and what other sites add to links, name no screen of the game.
 * @param {string} part */
const namesScreen = (part) => ownNames.has(nameOf(part));
const stepsHere = () => history.state?.skiffBack ?? 0;

export function postLocation() {
  knownSearch = location.search;
  // The path of a file on the player's disk would tell others the player's name, and lead them nowhere.
  const address = location.protocol === "file:" ? location.pathname.split("/").at(-1) : pageAddress();
  postText(LOCATION, location.search.slice(1), 0, site.url || address);
}

/** @param {number} steps */
function goBack(steps) {
  returning = true;
  history.go(-steps);
}

/** @param {string} query */
function writeQuery(query) {
  const wanted = partsOf(query);
  if (!wanted.some(namesScreen) && history.state === OUR_STEP) return goBack(1);
  wantedQuery = undefined;
  const shown = partsOf(location.search.slice(1));
  const search = [...shown.filter((part) => !fillsPage && !namesScreen(part)), ...wanted].join("&");
  const url = pageAddress() + (search && `?${search}`) + location.hash;
  if (wanted.some(namesScreen) && !shown.some(namesScreen)) history.pushState(OUR_STEP, "", url);
  else history.replaceState(history.state, "", url);
  knownSearch = location.search;
}

/** Brings the history one move nearer to what the game wants. A move back ends in `popstate`, which goes on. */
function catchUp() {
  if (returning) return;
  const spare = stepsHere() - (wantedQuery === undefined ? wantedSteps : 0);
  if (spare > 0) return goBack(spare);
  try {
    if (wantedQuery !== undefined) writeQuery(wantedQuery);
    for (let step = stepsHere(); !returning && step < wantedSteps; )
      history.pushState({ skiffBack: ++step }, "");
  } catch {
    // Sandboxed frames have no address to change, and the game plays as well without.
  }
}

/** @param {string} query */
export function showQuery(query) {
  for (const part of partsOf(query)) if (!/^(seed|manual)=/.test(part)) ownNames.add(nameOf(part));
  wantedQuery = query;
  catchUp();
}

/** @param {string} count */
export function keepBackSteps(count) {
  wantedSteps = +count;
  catchUp();
}

/** @param {string} parameters Config::parameters, joined by "&" */
export function watchHistory(parameters) {
  for (const name of partsOf(parameters)) ownNames.add(encodeURIComponent(name));
  listen(window, "popstate", () => {
    if (!returning && location.search !== knownSearch) {
      wantedSteps = 0;
      postLocation();
    }
    for (; !returning && wantedSteps > stepsHere(); wantedSteps--) postText(BACK, "");
    knownSearch = location.search;
    returning = false;
    catchUp();
  });
  // A reload leaves the steps of what was open before it.
  catchUp();
}
