import { createHash } from "node:crypto";
import { gzipSync } from "node:zlib";
import { placesBySimilarity, reordered } from "../../web/tools/reorder.js";
import { expect, test } from "./fixture.js";

const noise = (seed, size) => createHash("shake128", { outputLength: size }).update(`${seed}`).digest();

test("functions that are alike are put within gzip's reach of each other", () => {
  const bodies = Array.from({ length: 200 }, (_, i) => Buffer.concat([noise(i % 100, 900), noise(-i, 100)]));
  const places = placesBySimilarity(bodies);
  expect(places.toSorted((a, b) => a - b)).toEqual([...bodies.keys()]);
  const ordered = [];
  for (const [i, place] of places.entries()) ordered[place] = bodies[i];
  const sizeOf = (list) => gzipSync(Buffer.concat(list)).length;
  expect(sizeOf(ordered) / sizeOf(bodies)).toBeLessThan(0.6);
});

test("a program that cannot be reordered is left as it is", () => {
  const empty = Buffer.from("\0asm\x01\0\0\0");
  expect(reordered(empty, "no such folder")).toBe(empty);
});
