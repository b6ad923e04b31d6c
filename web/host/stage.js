// The element that the game fills.

import { create } from "./dom.js";

/** Holds the canvas and all that lies over it, and receives pointer events. */
export const stage = create("div");
export let gameId = "";
export let gameTitle = "";
/** False when the game is mounted in an element of someone's page. */
export let fillsPage = true;
/** True when there is a page around the game, whose scrolling and Tab order must keep working. */
export let embedded = false;
/** Hides an element from the eye but not from a screen reader. */
export const UNSEEN = "position:absolute;opacity:0;margin:0;";

/**
 * Puts the stage on the page. Returns false if `mount` matches no element.
 * @param {string} id
 * @param {string} title
 * @param {string} mount a CSS selector, or "" for the whole page
 * @param {string} shape the aspect ratio to take in an element that has no height of its own
 * @param {string} background a CSS colour
 */
export function openStage(id, title, mount, shape, background) {
  const parent = mount ? document.querySelector(mount) : document.body;
  if (!parent) return false;
  gameId = id;
  gameTitle = title || document.title;
  fillsPage = !mount;
  embedded = !!mount || self !== top;

  stage.style.cssText = `${mount ? `position:relative;aspect-ratio:${shape}` : "position:fixed;inset:0"};
    width:100%;height:100%;overflow:clip;outline:0;touch-action:none;-webkit-user-select:none;user-select:none;
    -webkit-touch-callout:none;-webkit-tap-highlight-color:#0000`;
  stage.tabIndex = 0;
  stage.setAttribute("role", mount ? "group" : "main");
  stage.setAttribute("aria-label", gameTitle);
  if (!mount) {
    document.title = gameTitle;
    document.documentElement.style.background = background;
    create("h1", stage, UNSEEN).textContent = gameTitle;
  }
  parent.append(stage);
  return true;
}
