// The searches of native/paths.cpp in PathFinding.js, under Node.js.

import { createRequire } from "node:module";

const { AStarFinder, DiagonalMovement, Grid, Heuristic, Util } = createRequire(import.meta.url)(
  "pathfinding",
);
const diagonalMovement = DiagonalMovement.OnlyWhenNoObstacles;

let state = 1;

/** @param {number} limit */
function below(limit) {
  state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
  return (state >>> 8) % limit;
}

/** @param {number} side */
function rooms(side) {
  state = 1;
  /** @type {(x: number, y: number) => boolean} */
  const isWall = (x, y) => (below(10) === 0 || x % 16 === 0 || y % 16 === 0) && x % 16 !== 8 && y % 16 !== 8;
  return new Grid(
    Array.from({ length: side }, (_, y) => Array.from({ length: side }, (_, x) => +isWall(x, y))),
  );
}

/** @param {any} grid @returns {number[]} */
function anyOpenCell(grid) {
  const cell = [below(grid.width), below(grid.height)];
  return grid.isWalkableAt(...cell) ? cell : anyOpenCell(grid);
}

/**
 * Prints the median time of the searches, and their paths' whole length. Each search spoils its grid, and the
 * copies that it therefore needs are not timed.
 * @param {string} name
 * @param {any} grid
 * @param {number[][]} searches
 * @param {(dx: number, dy: number) => number} heuristic
 */
function report(name, grid, searches, heuristic) {
  const finder = new AStarFinder({ diagonalMovement, heuristic });
  const runs = Array.from({ length: 3 }, () => {
    const run = { time: 0, length: 0 };
    for (const ends of searches) {
      const copy = grid.clone();
      const start = performance.now();
      const path = finder.findPath(...ends, copy);
      run.time += performance.now() - start;
      run.length += Util.pathLength(path);
    }
    return run;
  });
  const { time, length } = runs.sort((a, b) => a.time - b.time)[1];
  console.log(`${name.padEnd(48)} ${time.toFixed(2).padStart(10)} ${length.toFixed(0).padStart(14)}`);
}

const small = rooms(128);
const searches = Array.from({ length: 1000 }, () => [...anyOpenCell(small), ...anyOpenCell(small)]);
report("PathFinding.js: 1,000 searches on 128x128", small, searches, Heuristic.octile);
// It has no flow field. With no estimate, a search to the far corner looks at nearly every cell, as one does.
report("PathFinding.js: Dijkstra across 512x512", rooms(512), [[8, 8, 504, 504]], () => 0);
