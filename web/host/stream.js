// Plays a long MP3 as a chain of short pieces, each decoded while the one before it plays. An <audio> element
// would leave a gap in a loop, and needs a gesture of its own.

import { decodeSlice } from "./mp3_slices.js";

const PIECE_SECONDS = 4;
/** Pieces fade into each other over this many samples, which hides any rounding of their starts. */
const OVERLAP = 256;
/** The first piece starts this far ahead, so that its time is exact. */
const LEAD_SECONDS = 0.03;

/**
 * @typedef {object} Stream
 * @property {import("./mp3_slices.js").Mp3} mp3
 * @property {number} first the sample at which the sound itself starts
 * @property {number} count its samples
 *
 * @typedef {{buffer: AudioBuffer, position: number, source?: AudioBufferSourceNode}} Piece
 */

/**
 * @param {Stream} stream
 * @param {number} from a sample, which counts on through the turns of a loop
 * @param {number} length
 * @param {boolean} fadesIn
 * @param {boolean} fadesOut
 */
async function decodePiece({ mp3, first, count }, from, length, fadesIn, fadesOut) {
  const at = from % count;
  const head = Math.min(length, count - at);
  const parts = [await decodeSlice(mp3, first + at, head)];
  if (head < length) parts.push(await decodeSlice(mp3, first, length - head));
  const buffer = new AudioBuffer({ length, numberOfChannels: parts[0].length, sampleRate: mp3.rate });
  for (const channel of parts[0].keys()) {
    const samples = buffer.getChannelData(channel);
    for (const [index, part] of parts.entries()) samples.set(part[channel], index * head);
    for (let i = 0; i < OVERLAP; i++) {
      if (fadesIn) samples[i] *= i / OVERLAP;
      if (fadesOut) samples[length - OVERLAP + i] *= 1 - i / OVERLAP;
    }
  }
  return buffer;
}

/**
 * @param {Stream} stream
 * @param {AudioNode} output
 * @param {boolean} loop
 * @param {number} offset the second of the sound to start at
 * @param {number} pitch
 * @param {() => void} onEnd
 */
export function playStream(stream, output, loop, offset, pitch, onEnd) {
  const { context } = output;
  const { rate } = stream.mp3;
  const start = Math.round(offset * rate);
  const end = loop ? Infinity : stream.count;
  let next = start;
  let stopAt = Infinity;
  let decoding = false;
  /** @type {Piece[]} */
  const pieces = [];
  /** At `time` it is at the second `position`, and its pitch goes evenly to `to` in `seconds`. */
  let glide = { time: Infinity, position: start / rate, from: pitch, to: pitch, seconds: 0 };

  /** @param {number} position */
  function timeOf(position) {
    const { time, from, to, seconds } = glide;
    const way = position - glide.position;
    const beyond = way - ((from + to) / 2) * seconds;
    if (way <= 0) return time + way / from;
    if (beyond >= 0) return time + seconds + beyond / to;
    return time + (2 * way) / (from + Math.sqrt(from * from + (2 * (to - from) * way) / seconds));
  }

  /** @param {AudioBufferSourceNode} source */
  function followGlide({ playbackRate }) {
    playbackRate.cancelScheduledValues(glide.time).setValueAtTime(glide.from, glide.time);
    playbackRate.linearRampToValueAtTime(glide.to, glide.time + glide.seconds);
  }

  /** @param {Piece} piece */
  function schedule(piece) {
    const source = new AudioBufferSourceNode(context, { buffer: piece.buffer, playbackRate: glide.from });
    piece.source = source;
    followGlide(source);
    source.connect(output);
    source.onended = () => {
      if (piece.source !== source) return;
      pieces.splice(pieces.indexOf(piece), 1);
      fill();
    };
    const when = timeOf(piece.position);
    source.start(Math.max(when, 0), Math.max(context.currentTime - when, 0) * glide.to);
    if (stopAt < Infinity) source.stop(stopAt);
  }

  /** Keeps one piece waiting behind the one that plays. */
  async function fill() {
    if (decoding) return;
    decoding = true;
    while (pieces.length < 2 && next < end && context.currentTime < stopAt) {
      const from = next;
      const last = from + PIECE_SECONDS * rate + OVERLAP >= end;
      next = last ? end : from + PIECE_SECONDS * rate;
      const length = next - from + (last ? 0 : OVERLAP);
      const buffer = await decodePiece(stream, from, length, from > start, !last).catch(
        // A damaged stretch is silent, and the rest keeps its time.
        () => new AudioBuffer({ length, sampleRate: rate }),
      );
      if (from === start) glide.time = context.currentTime + LEAD_SECONDS;
      const piece = { buffer, position: from / rate };
      pieces.push(piece);
      schedule(piece);
    }
    decoding = false;
    if (!pieces.length) onEnd();
  }

  fill();
  return {
    /**
     * @param {number} to
     * @param {number} seconds
     */
    setPitch(to, seconds) {
      const time = context.currentTime;
      const passed = Math.max(time - glide.time, 0);
      const gliding = Math.min(passed, glide.seconds);
      const from =
        passed < glide.seconds ? glide.from + ((glide.to - glide.from) * passed) / glide.seconds : glide.to;
      if (from === to && glide.to === to) return;
      const position = glide.position + ((glide.from + from) / 2) * gliding + glide.to * (passed - gliding);
      glide = { time: Math.max(time, glide.time), position, from, to, seconds };
      for (const piece of pieces) {
        if (piece.source && piece.position < position) {
          followGlide(piece.source);
        } else {
          piece.source?.stop();
          schedule(piece);
        }
      }
    },
    /** @param {number} when */
    stop(when) {
      stopAt = when;
      for (const { source } of pieces) source?.stop(when);
    },
  };
}
