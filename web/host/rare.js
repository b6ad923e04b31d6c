// What few visits need, and fetch when they do.

export { readPixels, withoutColor } from "./pixels.js";
export { removeCopiesOfUploads } from "./upload_copies.js";
