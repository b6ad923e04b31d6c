// The HTML page and the app manifest of a site.

import { readFileSync } from "node:fs";

/** @typedef {{title: string, color: string, page?: string}} PageOptions */
/** @typedef {import("./words.js").Words} Words */

/** @param {string} character */
const entityOf = (character) => `&#${character.charCodeAt(0)};`;

/** @param {string} text */
function escapeHtml(text) {
  return text.replace(/[&<>"]/g, entityOf);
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
 * The code that says that the host has not arrived. The host shows all other failures.
 * @param {Words} words
 */
function failureHandler(words) {
  const notices = Object.entries(words).map(([language, { notDownloaded, tryAgain }]) => [
    language,
    `<p role=alert dir=auto lang=${language}>${escapeHtml(notDownloaded)}</p>` +
      `<button lang=${language} onclick=location.reload()>${escapeHtml(tryAgain)}</button>`,
  ]);
  const chosen =
    `(n=>[...navigator.languages,"en"].map(l=>n[l=l.toLowerCase()]||n[l.split("-")[0]]).find(Boolean))` +
    `(${JSON.stringify(Object.fromEntries(notices))})`;
  const notice = notices.length > 1 ? chosen : JSON.stringify(notices[0][1]);
  return `(self["skiff-wait"]||document.body).innerHTML+=${notice}`;
}

/**
 * @param {PageOptions} options
 * @param {{version: string, wasm: string, manifest: string, icons: string[], offline: boolean, words: Words}} names
 */
export function sitePage(options, { version, wasm, manifest, icons, offline, words }) {
  const head =
    `<script>self["${wasm}"]=fetch("${wasm}").catch(()=>{})</script>` +
    `<meta name="theme-color" content="${escapeHtml(options.color)}"><link rel="manifest" href="${manifest}">` +
    `<link rel="icon" href="${icons[0]}"><link rel="apple-touch-icon" href="${icons[1] ?? icons[0]}">`;
  const onError = failureHandler(words).replace(/[&']/g, entityOf);
  const hasHead = !options.page || readFileSync(options.page, "utf8").includes("{{head}}");
  return fillPage(
    options,
    head,
    `<script src="game.js?v=${version}"${offline && hasHead ? " data-offline" : ""} onerror='${onError}'></script>`,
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
