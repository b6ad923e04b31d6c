// An unseen text field, which opens a phone's keyboard and does the editing. The game draws the text.

import { create, focusOn, listen, place } from "./dom.js";
import { EDIT } from "./events.js";
import { encoder, postText } from "./program.js";
import { stage, UNSEEN } from "./stage.js";

// Safari zooms the page to a field whose text is smaller than 16 pixels.
export const field = create(
  "input",
  undefined,
  `${UNSEEN}box-sizing:border-box;font-size:16px;-webkit-user-select:text`,
);
let sentEdit = "";

function postEdit() {
  const { value, selectionEnd } = field;
  const caret = encoder.encode(value.slice(0, selectionEnd ?? 0)).length;
  const edit = `${caret} ${value}`;
  if (field.isConnected && edit !== sentEdit) postText(EDIT, value, caret);
  sentEdit = edit;
}

/**
 * @param {string} text
 * @param {number[]} area in points; one with no size ends the entry
 * @param {boolean} numeric
 * @param {boolean} secret keeps the text from the keyboard's dictionary, the clipboard and screen readers
 */
export function editText(text, area, numeric, secret) {
  if (!(area[2] > 0 && area[3] > 0)) {
    if (document.activeElement === field) focusOn(stage);
    field.remove();
    field.value = "";
    return;
  }
  if (!field.isConnected) stage.append(field);
  if (field.value !== text) field.value = text;
  field.type = secret ? "password" : "text";
  field.inputMode = numeric ? "numeric" : "text";
  place(field, area);
  focusOn(field);
}

export function watchTextEntry() {
  field.autocomplete = "off";
  field.spellcheck = false;
  listen(field, "input keyup", postEdit);
  listen(document, "selectionchange", postEdit);
}
