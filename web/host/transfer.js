// Text and files that come in or go out: the clipboard, the file picker and drops.

import { create, listen, prevent } from "./dom.js";
import { COPIED, FILE, PASTE } from "./events.js";
import { postText } from "./program.js";
import { stage } from "./stage.js";
import { field } from "./text_entry.js";

/** Safari forgets a picker that is not in the page. */
const picker = create("input", undefined, "display:none");

/**
 * As in src/platform/native/file_event.hpp.
 * @param {File} file
 */
async function megabytesAllowed(file) {
  const usual = file.name.endsWith(".skiffrun") ? 256 : 32;
  if (file.size <= usual << 20) return usual;
  const start = await file
    .slice(0, 16)
    .text()
    .catch(() => "");
  return start.includes("skiff-save ") ? 1024 : usual;
}

/** @param {FileList | null} files */
async function postFiles(files) {
  for (const file of [...(files ?? [])]) {
    const megabytes = await megabytesAllowed(file);
    const tooLarge = file.size > megabytes << 20;
    const bytes = tooLarge ? undefined : await file.arrayBuffer().catch(() => undefined);
    if (bytes) postText(FILE, file.name, 0, new Uint8Array(bytes));
    else
      postText(
        FILE,
        file.name,
        1,
        tooLarge ? `the file is larger than ${megabytes} MB` : "the file could not be read",
      );
  }
}

/** @param {DataTransfer | null} transfer */
function receive(transfer) {
  if (transfer?.files.length) postFiles(transfer.files);
  else if (transfer) postText(PASTE, transfer.getData("text/plain"));
}

/** @param {string} endings such as ".sok,.txt" */
export function pickFile(endings) {
  // Phones grey out every file whose ending they do not know.
  picker.accept = matchMedia("(pointer:coarse)").matches ? "" : endings;
  picker.value = "";
  picker.click();
}

/** @param {string} text */
export async function copyText(text) {
  let copied = true;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    // On plain HTTP, and in frames without the permission, only the old way works.
    document.oncopy = (event) => {
      event.clipboardData?.setData("text/plain", text);
      prevent(event);
    };
    copied = document.execCommand("copy");
    document.oncopy = null;
  }
  postText(COPIED, "", +copied);
}

/** @param {string} question */
export async function pasteText(question) {
  try {
    postText(PASTE, await navigator.clipboard.readText());
  } catch {
    // Where a page may not read the clipboard, the user may still paste into a box.
    const text = prompt(question);
    if (text) postText(PASTE, text);
  }
}

export function watchTransfers() {
  picker.type = "file";
  stage.append(picker);
  listen(picker, "change", () => postFiles(picker.files));
  listen(document, "paste", (/** @type {ClipboardEvent} */ event) => {
    const active = document.activeElement;
    const ours = stage.contains(active) || (active === document.body && stage.parentNode === active);
    if (ours && active !== field) receive(event.clipboardData);
  });
  listen(stage, "dragover", prevent);
  listen(stage, "drop", (/** @type {DragEvent} */ event) => {
    prevent(event);
    receive(event.dataTransfer);
  });
}
