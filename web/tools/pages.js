// The HTML page and the app manifest of a site.

import { readFileSync } from "node:fs";

/** @typedef {{title: string, color: string, page?: string}} PageOptions */

/** @param {string} text */
function escapeHtml(text) {
  return text.replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);
}

/**
 * @param {PageOptions} options
 * @param {string} head
 * @param {string} script
 */
function fillPage({ title, color, page }, head, script) {
  const template = readFileSync(page || new URL("../page.html", import.meta.url), "utf8");
  if (!template.includes("{{script}}"))
    throw new Error(`${page}: the page needs {{script}} where the game's script belongs`);
  /** @type {Record<string, string>} */
  const fields = { title: escapeHtml(title), color: escapeHtml(color), head, script };
  return template.replace(/\{\{(title|color|head|script)\}\}/g, (_, name) => fields[name]);
}

/**
 * @param {PageOptions} options
 * @param {{version: string, wasm: string, manifest: string, icons: string[], offline: boolean}} names
 */
export function sitePage(options, { version, wasm, manifest, icons, offline }) {
  const head =
    `<script>self["${wasm}"]=fetch("${wasm}").catch(()=>{})</script>` +
    `<meta name="theme-color" content="${escapeHtml(options.color)}"><link rel="manifest" href="${manifest}">` +
    `<link rel="icon" href="${icons[0]}"><link rel="apple-touch-icon" href="${icons[1] ?? icons[0]}">`;
  // The host shows all other failures, but cannot show that it has not arrived.
  const notice =
    "<p role=alert>The game could not be downloaded. Check the connection.</p>" +
    "<button onclick=location.reload()>Try again</button>";
  const onError = `(self['skiff-wait']||document.body).innerHTML+='${notice}'`;
  const hasHead = !options.page || readFileSync(options.page, "utf8").includes("{{head}}");
  return fillPage(
    options,
    head,
    `<script src="game.js?v=${version}"${offline && hasHead ? " data-offline" : ""} onerror="${onError}"></script>`,
  );
}

/**
 * @param {PageOptions} options
 * @param {string} script
 * @param {string} iconUrl
 */
export function singlePage(options, script, iconUrl) {
  const safe = script.replace(/<(?=\/script|!--)/gi, "\\x3c");
  return fillPage(options, `<link rel="icon" href="${iconUrl}">`, `<script>${safe}</script>`);
}

/**
 * @param {PageOptions} options
 * @param {{src: string, sizes: string, type: string}[]} icons
 */
export function appManifest({ title, color }, icons) {
  const colors = { background_color: color, theme_color: color };
  return JSON.stringify({ name: title, start_url: ".", display: "standalone", ...colors, icons });
}
