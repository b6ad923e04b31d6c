// The functions that src/platform/web/bridge.hpp declares. They unpack the program's arguments, which are all
// numbers, and hand them on.

import { arrivingNodes, openAccess, replaceMirror } from "./access.js";
import { findBreaks } from "./breaks.js";
import { cssColor } from "./dom.js";
import {
  beginFrame,
  canDraw,
  canReloadImage,
  freeTexture,
  gl,
  openGraphics,
  painter,
  reloadImage,
} from "./graphics.js";
import { postLocation, watchHistory } from "./history.js";
import { watchKeyboard } from "./keyboard.js";
import { alphaAt, forgetLoads, load } from "./loads.js";
import { runLoop, watchFocus } from "./loop.js";
import { showMessage } from "./message.js";
import { netFunctions } from "./net.js";
import { watchPointers } from "./pointers.js";
import { bytesAt, connect, fillInbox, floatsAt, heap, textAt } from "./program.js";
import { findServer } from "./reload.js";
import { requestHandlers } from "./requests.js";
import { stopAllVoices, withVoices } from "./sound.js";
import { fillsPage, openStage, stage } from "./stage.js";
import { readItem, storedNames, writeItem } from "./storage.js";
import { storageFault } from "./storage_keys.js";
import { postSurroundings, watchSurroundings } from "./surroundings.js";
import { hasFont, hasLetter, measureText, paintText, pluralForm, useFont } from "./text.js";
import { editText, watchTextEntry } from "./text_entry.js";
import { watchTransfers } from "./transfer.js";

/**
 * @param {() => number} use
 * @param {number} failure what to return if the browser refuses; the cause is then in the inbox
 */
function withStorage(use, failure) {
  try {
    return use();
  } catch (error) {
    fillInbox(storageFault(error));
    return failure;
  }
}

/**
 * @param {number} name
 * @param {Uint8Array} [bytes]
 */
function store(name, bytes) {
  return withStorage(() => {
    writeItem(textAt(name), bytes);
    return 1;
  }, 0);
}

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const storageFunctions = {
  pageStoredNames: () => fillInbox(storedNames().join("/")),
  pageRead: (name) =>
    withStorage(() => {
      const bytes = readItem(textAt(name));
      if (bytes) fillInbox(bytes);
      return bytes ? 1 : 0;
    }, -1),
  pageWrite: (name, bytes) => store(name, bytesAt(bytes)),
  pageRemove: (name) => store(name),
};

/** @type {Record<string, (...numbers: number[]) => unknown>} */
const widgetFunctions = {
  pageEditText: (text, area, numeric, secret) =>
    editText(textAt(text), floatsAt(area, 4), !!numeric, !!secret),
  pageMirrorNode(index, id, parent, role, label, text, bounds, value, disabled, focused) {
    arrivingNodes[index] = {
      id,
      parent,
      role,
      label: textAt(label),
      text: textAt(text),
      bounds: floatsAt(bounds, 4),
      value,
      disabled: !!disabled,
      focused: !!focused,
    };
  },
  pageMirror: replaceMirror,
};

/** @type {Record<string, (...numbers: number[]) => unknown>} */
export const page = {
  context: () => gl,

  pageOpen(id, title, mount, width, height, background, parameters) {
    if (
      !openStage(textAt(id), textAt(title), textAt(mount), `${width}/${height}`, cssColor(heap(), background))
    ) {
      showMessage(`This page has no element "${textAt(mount)}" for the game.`);
      return false;
    }
    watchSurroundings();
    openGraphics();
    openAccess();
    watchKeyboard(fillsPage ? window : stage);
    watchPointers();
    watchFocus();
    if (usesWidgets) watchTextEntry();
    watchTransfers();
    watchHistory(textAt(parameters));
    return true;
  },
  pageAttach() {
    forgetLoads();
    stopAllVoices();
    connect(() => {
      postSurroundings();
      postLocation();
    });
  },
  pageRun: runLoop,
  pageLoad(id, kind, path, texture, smooth, family, bold, clearColor) {
    load(id, kind, textAt(path), texture, !!smooth, textAt(family), !!bold, clearColor);
  },
  pageRequest: (request, text, data) => requestHandlers[request](textAt(text), data),
  pageUnixTime: () => Date.now() / 1000,
  pageUtcOffset: () => new Date().getTimezoneOffset() * -60,
  pageSteadyTime: () => performance.now() / 1000,

  pageUseFont: (family, size, bold, rightToLeft) => useFont(textAt(family), size, !!bold, !!rightToLeft),
  pageMeasureText: (text) => measureText(textAt(text)),
  pagePaintText: (text, outline, color, texture, area, x, y) =>
    paintText(textAt(text), outline, cssColor(heap(), color), texture, floatsAt(area, 4), x, y),
  pageFindBreaks: (text) => fillInbox(findBreaks(textAt(text))),
  ...(usesPlurals && { pagePluralForm: (language, count) => fillInbox(pluralForm(textAt(language), count)) }),
  ...(checksFonts && {
    pageHasFont: (family) => hasFont(textAt(family)),
    pageHasLetter: (family, letter) => hasLetter(textAt(family), letter),
  }),
  pageCanDraw: canDraw,
  pageBeginFrame: beginFrame,
  pageFreeTexture: freeTexture,
  pageCanReloadImage: canReloadImage,
  pageReloadImage: reloadImage,
  pageSetTexture: (...texture) => painter?.setTexture(heap(), texture),
  pageCreateTexture: (texture, width, height) => painter?.createTexture(texture, width, height),
  pageDraw: (...frame) => painter?.draw(heap(), frame),

  ...(playsSound && {
    pagePlay(voice, sound, address, loop, bus) {
      const levels = floatsAt(address, 3);
      withVoices((voices) => voices.playVoice(voice, sound, levels, !!loop, bus));
    },
    pageChange(voice, address, seconds) {
      const levels = floatsAt(address, 3);
      withVoices((voices) => voices.changeVoice(voice, levels, seconds));
    },
    pageStop: (voice, seconds) => withVoices((voices) => voices.stopVoice(voice, seconds)),
    pageSetBus: (bus, volume, cutoff, seconds) =>
      withVoices((voices) => voices.setBus(bus, volume, cutoff, seconds)),
    pageForgetSound: (sound) => withVoices((voices) => voices.forgetSound(sound)),
  }),
  ...(readsAlpha && { pageAlphaAt: (path, u, v) => alphaAt(textAt(path), u, v) }),

  ...(usesSaves && storageFunctions),
  ...(usesWidgets && widgetFunctions),
  ...(usesNet && netFunctions()),
  ...(reloads && { pageFindServer: findServer }),
};
