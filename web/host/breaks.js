// Where the browser would break a text into lines, and into what a reader takes for characters.

import { create } from "./dom.js";
import { encoder } from "./program.js";

/** Graphemes are laid out this many at a time, since finding a letter's box takes longer in a longer text. */
const BATCH = 200;
/** How many more are laid out on each side, for the rules that look at neighbours. */
const CONTEXT = 20;

/**
 * As platform::findBreaks. Browsers have no call for line breaks, but they take every one in a box of no width.
 * @param {string} text
 */
export function findBreaks(text) {
  const graphemes = Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);
  const breaks = new Uint8Array(encoder.encode(text).length);
  const box = create(
    "div",
    document.body,
    "all:initial;position:fixed;contain:strict;white-space:pre-wrap;font:9px/99px serif",
  );
  const range = new Range();
  for (let first = 0, byte = 0; first < graphemes.length; first += BATCH) {
    const from = Math.max(0, first - CONTEXT);
    const letters = new Text(graphemes.slice(from, first + BATCH + CONTEXT).join(""));
    box.replaceChildren(letters);
    let place = 0;
    let bottom = 1e9;
    graphemes.slice(from, first + BATCH).forEach((grapheme, i) => {
      range.setStart(letters, place);
      place += grapheme.length;
      range.setEnd(letters, place);
      const above = bottom;
      bottom = range.getBoundingClientRect().bottom || above;
      if (from + i < first) return;
      breaks[byte] = bottom > above + 30 ? 2 : 1;
      byte += encoder.encode(grapheme).length;
    });
  }
  box.remove();
  return breaks;
}
