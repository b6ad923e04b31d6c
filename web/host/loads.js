// Fetches and decodes what the game asks for.

import { ignore } from "./dom.js";
import { download, siteWasUpdated, urlOf } from "./download.js";
import { addImage } from "./graphics.js";
import { showMessage } from "./message.js";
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
    if (await siteWasUpdated()) showMessage("The game has been updated, and needs to load again.");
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

/** @param {Blob} file */
async function readPixels(file) {
  const image = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(image, 0, 0);
  return { canvas, context, pixels: context.getImageData(0, 0, image.width, image.height) };
}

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
    .then(readPixels)
    .then(({ pixels: { width, height, data } }) => {
      const alphas = new Uint8Array(width * height);
      for (let i = 0; i < alphas.length; i++) alphas[i] = data[4 * i + 3];
      opacities[path] = { width, height, alphas };
    }, ignore)
    .finally(() => probe.loads--);
  return 255;
}

/**
 * An image file in which the pixels of one colour are transparent.
 * @param {Blob} file
 * @param {number} color As 0xRRGGBB, or -1 to change nothing.
 */
async function withoutColor(file, color) {
  if (color < 0) return file;
  const { canvas, context, pixels } = await readPixels(file);
  const view = new DataView(pixels.data.buffer);
  for (let at = 0; at < view.byteLength; at += 4) {
    if (view.getUint32(at) === color * 256 + 255) view.setUint32(at, 0);
  }
  context.putImageData(pixels, 0, 0);
  return canvas.convertToBlob();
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
    const [blob] = await Promise.all([fetchAsset(path), playsSound && kind === 2 && prepareSound()]);
    fetched = true;
    if (owner !== client) return;
    if (kind === 0) bytes = new Uint8Array(await blob.arrayBuffer());
    if (kind === 1) size = await addImage(texture, await withoutColor(blob, clearColor), smooth);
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
