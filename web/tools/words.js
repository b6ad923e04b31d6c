// What the page says when the game cannot, in each language that the maker gave.

import { readFileSync } from "node:fs";

const english = {
  notDownloaded: "The game could not be downloaded. Check the connection.",
  tryAgain: "Try again",
  unsupported: "The game could not start. It may need a newer browser.",
  updated: "The game has been updated, and needs to load again.",
  graphicsOff: "The browser has turned off the graphics that the game was using.",
  crashed: "The game has stopped because of a fault. A recording lets its maker see what happened.",
  saveRecording: "Save the recording",
};

/** @typedef {Record<string, typeof english>} Words by language, in lower case */

/**
 * @param {unknown} value
 * @returns {value is Record<string, unknown>}
 */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);

/**
 * @param {string} language
 * @param {unknown} texts
 */
function completed(language, texts) {
  if (!/^[a-z]{2,3}(-[a-z\d]+)*$/i.test(language) || !isObject(texts))
    throw new Error(`${JSON.stringify(language)} must be a language, such as "pl", with an object of texts`);
  for (const [name, text] of Object.entries(texts)) {
    if (!Object.hasOwn(english, name))
      throw new Error(`there is no text ${JSON.stringify(name)}, only ${Object.keys(english).join(", ")}`);
    if (typeof text !== "string" || !text) throw new Error(`${language}.${name} must be text`);
  }
  return { ...english, ...texts };
}

/**
 * @param {string} [file] the WORDS of skiff_add_game
 * @returns {Words}
 */
export function readWords(file) {
  /** @type {Words} */
  const words = { en: english };
  if (!file) return words;
  try {
    const given = JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(file)));
    if (!isObject(given)) throw new Error("it must hold an object of languages");
    for (const [language, texts] of Object.entries(given))
      words[language.toLowerCase()] = completed(language, texts);
  } catch (error) {
    throw new Error(`${file}: ${/** @type {Error} */ (error).message}`);
  }
  return words;
}
