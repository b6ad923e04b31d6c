// Decodes any stretch of an MP3, so that a long one need never be decoded whole.

/** A frame leans on up to 511 bytes of those before it, and overlaps the last one. */
const LEAD_FRAMES = 10;
/** The bit rates of MPEG 2, and of MPEG 1, in kilobytes a second. */
const byteRates = [
  [0, 1, 2, 3, 4, 5, 6, 7, 8, 10, 12, 14, 16, 18, 20],
  [0, 4, 5, 6, 7, 8, 10, 12, 14, 16, 20, 24, 28, 32, 40],
];

/**
 * @typedef {object} Mp3
 * @property {Uint8Array} bytes
 * @property {number} rate samples a second
 * @property {number} frameSamples
 * @property {number[]} starts of each frame of sound, and then the end of the last
 */

/**
 * Finds the frames. A file that is no MP3 has none.
 * @param {Uint8Array} bytes
 * @param {number} rate
 * @returns {Mp3}
 */
export function indexMp3(bytes, rate) {
  const text = (/** @type {number} */ at, /** @type {number} */ size) =>
    String.fromCharCode(...bytes.subarray(at, at + size));
  let at = text(0, 3) === "ID3" ? 10 + bytes.subarray(6, 10).reduce((size, byte) => size * 128 + byte, 0) : 0;
  /** Its mark, version, layer and rate, which all frames share. */
  const kindAt = () => (bytes[at] << 16) | ((bytes[at + 1] & 0xfe) << 8) | (bytes[at + 2] & 0x0c);
  const kind = kindAt();
  const mpeg1 = +(rate >= 32000);
  const frameSamples = 576 << mpeg1;
  const starts = [];
  let end = at;
  while ((kind & 0xffe600) === 0xffe200 && at + 4 < bytes.length) {
    const byteRate = kindAt() === kind && byteRates[mpeg1][bytes[at + 2] >> 4];
    const size = byteRate && Math.floor((frameSamples * byteRate * 1000) / rate) + ((bytes[at + 2] >> 1) & 1);
    if (!size || at + size > bytes.length) {
      at++;
      continue;
    }
    // An encoder's header is a frame with no sound.
    if (starts.length || !/Xing|Info/.test(text(at, 48))) starts.push(at);
    at += size;
    end = at;
  }
  return { bytes, rate, frameSamples, starts: [...starts, end] };
}

/**
 * The samples of each channel from `first` on, as if the file were decoded with its padding.
 * @param {Mp3} mp3
 * @param {number} first
 * @param {number} count
 */
export async function decodeSlice({ bytes, rate, frameSamples, starts }, first, count) {
  const from = Math.max(Math.floor(first / frameSamples) - LEAD_FRAMES, 0);
  const to = Math.min(Math.ceil((first + count) / frameSamples) + LEAD_FRAMES, starts.length - 1);
  const slice = bytes.slice(starts[from], starts[to]);
  const decoded = await new OfflineAudioContext(1, 1, rate).decodeAudioData(slice.buffer);
  // Decoders differ in how many of the first frames they drop, so it counts from the end.
  const at = Math.max(decoded.length - (to * frameSamples - first), 0);
  return Array.from({ length: decoded.numberOfChannels }, (_, channel) =>
    decoded.getChannelData(channel).subarray(at, at + count),
  );
}
