// Fetches and decodes what the game asks for.

import { ignore } from "./dom.js";
import { download, importPart, siteWasUpdated, urlOf } from "./download.js";
import { draftOf, sharpenLater } from "./drafts.js";
import { addImage, gl } from "./graphics.js";
import { showMessage, words } from "./message.js";
import { fillInbox, guarded, heap, probe, program } from "./program.js";
import { prepareSound } from "./sound.js";

/** LoadRequest::Kind */
const kindNames = ["file", "image", "sound", "font"];
let client = 0;

/** Drops the loads that are under way: their numbers mean nothing to the next client. */
export function forgetLoads() {
  client++;
}

/**
 * Returns its samples, and their number in a second.
 * @param {number} id
 * @param {Blob} file
 */
async function addSound(id, file) {
  const bytes = new Uint8Array(await file.arrayBuffer());
  fillInbox(bytes);
  const rate = program._skiffSoundRate();
  return (await prepareSound()).addSound(id, bytes, rate, (decoded) => {
    fillInbox(bytes);
    const range = program._skiffSoundRange(decoded, rate);
    return [...new Uint32Array(heap().buffer, range, 2)];
  });
}

/** @param {string} path */
async function fetchAsset(path) {
  if (/^([a-z]+:|\/)/i.test(path)) return (await download(path)).blob();
  const url = urlOf(site.assets + path);
  try {
    return await (await download(url)).blob();
  } catch (error) {
    if (await siteWasUpdated()) showMessage(words().updated);
    throw error;
  }
}

/**
 * @param {Blob} blob
 * @param {string} family
 * @param {boolean} bold
 */
async function addFont(blob, family, bold) {
  const face = new FontFace(family, await blob.arrayBuffer(), { weight: bold ? "700" : "400" });
  document.fonts.add(await face.load());
}

/** @type {() => Promise<typeof import("./pixels.js")>} */
const pixelsPart = () => importPart(site.rare);

/** @type {Record<string, {width: number, height: number, alphas: Uint8Array} | null>} */
const opacities = {};

/**
 * As Host::alphaAt.
 * @param {string} path
 * @param {number} u
 * @param {number} v
 */
export function alphaAt(path, u, v) {
  const image = opacities[path];
  if (image) return image.alphas[Math.floor(v * image.height) * image.width + Math.floor(u * image.width)];
  if (image === null) return 255;
  opacities[path] = null;
  probe.loads++;
  fetchAsset(path)
    .then(async (file) => (await pixelsPart()).readPixels(file))
    .then(({ pixels: { width, height, data } }) => {
      const alphas = new Uint8Array(width * height);
      for (let i = 0; i < alphas.length; i++) alphas[i] = data[4 * i + 3];
      opacities[path] = { width, height, alphas };
    }, ignore)
    .finally(() => probe.loads--);
  return 255;
}

/**
 * The parameters are the fields of LoadRequest.
 * @param {number} id
 * @param {number} kind
 * @param {string} path
 * @param {number} texture
 * @param {boolean} smooth
 * @param {string} family
 * @param {boolean} bold
 * @param {number} clearColor
 */
export async function load(id, kind, path, texture, smooth, family, bold, clearColor) {
  const owner = client;
  let error = "";
  let bytes = new Uint8Array();
  let size = [0, 0];
  let fetched = false;
  probe.loads++;
  try {
    // Canvas 2D cuts frames out by their pixels, and so takes no drafts.
    const [first, scale] = hasDrafts && gl && kind === 1 && clearColor < 0 ? draftOf(path) : [path, 1];
    const [blob] = await Promise.all([fetchAsset(first), playsSound && kind === 2 && prepareSound()]);
    fetched = true;
    if (owner !== client) return;
    if (kind === 0) bytes = new Uint8Array(await blob.arrayBuffer());
    if (kind === 1)
      size = await addImage(
        texture,
        clearColor < 0 ? blob : await (await pixelsPart()).withoutColor(blob, clearColor),
        smooth,
      );
    if (hasDrafts && scale > 1) {
      size = size.map((side) => side * scale);
      sharpenLater(texture, blob, path, smooth);
    }
    if (playsSound && kind === 2) size = await addSound(id, blob);
    if (kind === 3) await addFont(blob, family, bold);
  } catch (failure) {
    // Browsers' decoders each word their refusals differently, and none of them helpfully.
    const undecodable = fetched && !(failure instanceof RangeError);
    error = undecodable
      ? `it is damaged, or no ${kindNames[kind]} that this browser reads`
      : /** @type {Error} */ (failure).message;
  } finally {
    probe.loads--;
  }
  if (owner !== client) return;
  guarded(() => {
    fillInbox(error);
    fillInbox(bytes, 1);
    program._skiffLoaded(id, size[0], size[1]);
  });
}
