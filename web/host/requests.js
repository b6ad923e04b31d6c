// Carries out each Request of src/platform/host.hpp.

import { announce } from "./access.js";
import { ignore, saveFile } from "./dom.js";
import { rumble } from "./gamepads.js";
import { keepBackSteps, showQuery } from "./history.js";
import { noteLanguage } from "./message.js";
import { bytesAt, textAt } from "./program.js";
import { fillsPage, stage } from "./stage.js";
import { copyText, pasteText, pickFile } from "./transfer.js";

const gameElement = () => (fillsPage ? document.documentElement : stage);

/** @param {string} wanted "1" or "0" */
function setFullscreen(wanted) {
  if (wanted === "0" && document.fullscreenElement) document.exitFullscreen().catch(ignore);
  if (wanted === "1" && document.fullscreenEnabled) gameElement().requestFullscreen().catch(ignore);
}

/**
 * In the order of the enumeration. `data` is the address of the request's data.
 * @type {((text: string, data: number) => unknown)[]}
 */
export const requestHandlers = [
  copyText,
  pasteText,
  pickFile,
  (name, data) => saveFile(name, bytesAt(data)),
  // A page cannot watch a file.
  ignore,
  setFullscreen,
  showQuery,
  announce,
  (lang, data) => {
    noteLanguage(lang);
    Object.assign(gameElement(), { lang, dir: textAt(data) });
  },
  (cursor) => Object.assign(stage.style, { cursor }),
  (milliseconds) => navigator.userActivation?.hasBeenActive && navigator.vibrate?.(+milliseconds),
  keepBackSteps,
  rumble,
];
