// Where the bodies of the physics cases start, as in scenes/crowd.cpp and scenes/rigid.cpp.

import { below, count } from "./field.js";

export function chasers() {
  const side = Math.ceil(Math.sqrt(count));
  return Array.from({ length: count }, (_, i) => ({
    x: 400 + ((i % side) - (side >> 1)) * 11 + below(3),
    y: 300 + (Math.floor(i / side) - (side >> 1)) * 11 + below(3),
  }));
}

/** Each is 16 across. */
export const pile = () =>
  Array.from({ length: count }, (_, i) => ({
    round: below(2) === 0,
    x: 16 + (i % 39) * 20 + below(4),
    y: 580 - Math.floor(i / 39) * 20,
  }));

/** By their middles. */
export const walls = [
  { x: 400, y: 650, width: 1000, height: 100 },
  { x: -50, y: -4400, width: 100, height: 10_000 },
  { x: 850, y: -4400, width: 100, height: 10_000 },
];
