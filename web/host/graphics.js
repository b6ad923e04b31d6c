// The canvas and its context: WebGL 2, which the program drives, or else Canvas 2D.

import { create, listen, prevent } from "./dom.js";
import { importPart } from "./download.js";
import { endWaiting, showMessage, words } from "./message.js";
import { crash, guarded, probe, program } from "./program.js";
import { stage } from "./stage.js";

/** How long to wait for a lost context before asking for a new one. */
const RESTORE_MILLISECONDS = 3000;

/** @type {HTMLCanvasElement} */
let canvas;
/** @type {WebGL2RenderingContext | null} */
export let gl;
/** @type {ReturnType<typeof import("./canvas2d/painter.js").makePainter> | undefined} */
export let painter;
/** The files are kept instead of their pixels, which are many times larger.
 * @type {Map<number, [Blob, boolean, HTMLImageElement?]>} */
const imageFiles = new Map();
let restoring = 0;

function makeCanvas() {
  canvas = create("canvas", undefined, "position:absolute;inset:0;width:100%;height:100%");
  canvas.setAttribute("aria-hidden", "true");
  gl = canvas.getContext("webgl2", { antialias: false, depth: false });
  canvas.dataset.renderer = gl ? "webgl2" : "canvas2d";
  let timer = 0;
  listen(canvas, "webglcontextlost", (event) => {
    // Without this the browser never restores it.
    prevent(event);
    timer = window.setTimeout(replaceCanvas, RESTORE_MILLISECONDS);
  });
  listen(canvas, "webglcontextrestored contextrestored", ({ target }) => {
    clearTimeout(timer);
    if (target === canvas) restore().catch(crash);
  });
}

function replaceCanvas() {
  // Browsers take contexts from hidden pages, and may give none until the page shows again.
  requestAnimationFrame(() => {
    if (!gl?.isContextLost()) return;
    const old = canvas;
    makeCanvas();
    old.replaceWith(canvas);
    if (gl) restore().catch(crash);
    else showMessage(words().graphicsOff);
  });
}

function startGl() {
  if (!gl) return;
  // Metal and Direct3D take a `flat` value from a triangle's first corner, and imitate OpenGL's last corner
  // slowly. All corners of a quad carry the same value.
  const provoking = gl.getExtension("WEBGL_provoking_vertex");
  provoking?.provokingVertexWEBGL(provoking.FIRST_VERTEX_CONVENTION_WEBGL);
  gl.pixelStorei(gl.UNPACK_COLORSPACE_CONVERSION_WEBGL, gl.NONE);
  program._skiffStartGl();
}

async function restore() {
  restoring++;
  startGl();
  await Promise.all([...imageFiles].map(([texture, [file, smooth]]) => addImage(texture, file, smooth)));
  restoring--;
  guarded(() => program._skiffInvalidate(true));
}

/** Chooses how to draw. It runs while the program downloads. */
export async function prepareGraphics() {
  makeCanvas();
  if (!gl) painter = (await importPart(site.canvas2d)).makePainter(canvas);
}

export function openGraphics() {
  stage.prepend(canvas);
  startGl();
}

export const canDraw = () => !restoring && !!(painter || gl?.isContextLost() === false);

/**
 * Sizing a canvas clears it, so that waits until there is a picture to fill it with.
 * @param {number} width
 * @param {number} height
 */
export function beginFrame(width, height) {
  if (canvas.width !== width) canvas.width = width;
  if (canvas.height !== height) canvas.height = height;
  if (!probe.frames++) endWaiting();
}

/** @type {(texture: number, file: Blob) => boolean} */
export const showsFile = (texture, file) => imageFiles.get(texture)?.[0] === file;

/** @param {number} texture */
export function freeTexture(texture) {
  imageFiles.delete(texture);
  painter?.freeTexture(texture);
}

/**
 * @param {number} texture
 * @param {ImageBitmap | HTMLImageElement} image
 * @param {boolean} smooth
 */
function upload(texture, image, smooth) {
  program._skiffBind(texture);
  premultiplying(() => gl?.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, image));
  program._skiffFinishImage(texture, image.width, image.height, smooth);
}

/**
 * Only the page's own uploads are: the program's pixels are premultiplied already.
 * @param {() => void} send
 */
function premultiplying(send) {
  gl?.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, true);
  send();
  gl?.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
}

/**
 * Only an element can be decoded in mid-frame. The first call makes one, which takes a moment to be ready.
 * @param {number} texture
 */
export function canReloadImage(texture) {
  const kept = imageFiles.get(texture);
  if (kept && !kept[2]) {
    const src = URL.createObjectURL(kept[0]);
    kept[2] = Object.assign(new Image(), { src, onload: () => URL.revokeObjectURL(src) });
  }
  return !!kept?.[2]?.complete && kept[2].width > 0;
}

/** @param {number} texture */
export function reloadImage(texture) {
  const kept = imageFiles.get(texture);
  if (kept?.[2]) upload(texture, kept[2], kept[1]);
}

/**
 * Decodes an image into a texture, and returns its size.
 * @param {number} texture
 * @param {Blob} file
 * @param {boolean} smooth
 */
export async function addImage(texture, file, smooth) {
  const image = await createImageBitmap(file, {
    premultiplyAlpha: "premultiply",
    colorSpaceConversion: "none",
  });
  const size = [image.width, image.height];
  if (gl) {
    const limit = gl.getParameter(gl.MAX_TEXTURE_SIZE);
    if (limit && Math.max(...size) > limit)
      throw new RangeError(`this device takes images of up to ${limit} pixels a side`);
    upload(texture, image, smooth);
    image.close();
    imageFiles.set(texture, [file, smooth]);
  }
  painter?.setImage(texture, image, smooth);
  return size;
}

/**
 * Copies a canvas into part of a texture.
 * @param {number} texture
 * @param {HTMLCanvasElement} source
 * @param {number} x
 * @param {number} y
 */
export function patchTexture(texture, source, x, y) {
  // A new client may use an image's number for text.
  imageFiles.delete(texture);
  if (gl) program._skiffBind(texture);
  premultiplying(() => gl?.texSubImage2D(gl.TEXTURE_2D, 0, x, y, gl.RGBA, gl.UNSIGNED_BYTE, source));
  painter?.patchTexture(texture, source, x, y);
}
