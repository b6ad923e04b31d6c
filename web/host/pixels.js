// Reads and changes the pixels of an image file.

/** @param {Blob} file */
export async function readPixels(file) {
  const image = await createImageBitmap(file, { colorSpaceConversion: "none" });
  const canvas = new OffscreenCanvas(image.width, image.height);
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
  context.drawImage(image, 0, 0);
  return { canvas, context, pixels: context.getImageData(0, 0, image.width, image.height) };
}

/**
 * An image file in which the pixels of one colour are transparent.
 * @param {Blob} file
 * @param {number} color As 0xRRGGBB.
 */
export async function withoutColor(file, color) {
  const { canvas, context, pixels } = await readPixels(file);
  const view = new DataView(pixels.data.buffer);
  for (let at = 0; at < view.byteLength; at += 4) {
    if (view.getUint32(at) === color * 256 + 255) view.setUint32(at, 0);
  }
  context.putImageData(pixels, 0, 0);
  return canvas.convertToBlob();
}
