// Where the site's files are, and fetching them.

import { ignore } from "./dom.js";

/** The element that ran game.js. */
export const script = /** @type {HTMLScriptElement | null} */ (document.currentScript);
const NO_CONNECTION = "the download failed; check the connection";
const siteUrl = script?.src || location.href;

/** @param {string} path of one of the site's files */
export function urlOf(path) {
  // A site's names have their accents composed, whichever way the maker's system stores them.
  const escaped = path.normalize().split("/").map(encodeURIComponent).join("/");
  if (!site.files) return new URL(escaped, siteUrl).href;
  const url = site.files[decodeURIComponent(new URL(escaped, "file:///").pathname.slice(1))];
  if (!url) throw new Error("there is no such file");
  return url;
}

/**
 * Fails with a cause that a player can read.
 * @param {string} url
 * @param {Promise<Response | undefined>} [begun] a download that the page has already started
 */
export async function download(url, begun) {
  const response = await (begun ?? fetch(url).catch(ignore));
  if (!response) throw new Error(NO_CONNECTION);
  if (response.ok) return response;
  throw new Error(
    response.status === 404 ? "there is no such file" : `the server answered ${response.status}`,
  );
}

let failedImports = 0;

/**
 * Fetches a part of the host that not every game needs.
 * @param {string} path
 */
export async function importPart(path) {
  try {
    // A browser remembers a failed import by its URL, and the fragment makes another of the same file.
    return await import(`${urlOf(path)}#${failedImports}`);
  } catch {
    failedImports++;
    throw new Error(NO_CONNECTION);
  }
}

/** True if the site has been replaced by another version, whose assets this program must not use. */
export async function siteWasUpdated() {
  const response = await fetch(`${urlOf("game.js")}?${Date.now()}`).catch(ignore);
  return !!response?.ok && !(await response.text()).includes(site.assets);
}
