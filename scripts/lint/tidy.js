// Runs clang-tidy on every C++ source, or on those under the given paths.
//
// Nearly all of its time goes on the standard library's headers, so it checks sources in the groups that the
// build compiles as one file, and has those headers precompiled.

import { execFile } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { availableParallelism } from "node:os";
import { relative } from "node:path";
import { precompiledFor } from "./precompiled.js";
import { projectFiles } from "./sources.js";

const clangTidy = process.env.SKIFF_CLANG_TIDY ?? "clang-tidy-22";

/** @typedef {{file: string, sources: string[], flags: string[]}} Unit */

/** What the native build compiles, with the flags that bear on parsing. @returns {Unit[]} */
function readUnits() {
  /** @type {{file: string, command: string}[]} */
  const commands = JSON.parse(readFileSync("build/lint/compile_commands.json", "utf8"));
  return commands
    .filter(({ file }) => existsSync(file))
    .map(({ file, command }) => {
      const words = (command.match(/(?:\\.|"(?:\\.|[^"])*"|\S)+/g) ?? []).map((word) =>
        word.replace(/\\(.)|"/g, "$1"),
      );
      const members = file.includes("/Unity/")
        ? [...readFileSync(file, "utf8").matchAll(/#include "(.*)"/g)].map(([, member]) => member)
        : [file];
      return {
        file,
        sources: members.map((member) => relative(".", member)),
        flags: words.filter((word, i) => /^-([DI]|isystem)/.test(word) || words[i - 1] === "-isystem"),
      };
    });
}

/**
 * The flags for a source that only another system's build compiles.
 * @param {string} file
 * @param {string[]} engine those of the native engine
 */
function foreignFlags(file, engine) {
  const ours = ["-Iinclude", "-Isrc", "-Itools", "-Igames", "-Iarcade"];
  if (/\/windows[/.]/.test(file)) return [...ours, "--target=x86_64-w64-mingw32", "-DNOMINMAX"];
  return file.includes("/web/") ? [...ours, "-D__EMSCRIPTEN__"] : [...ours, ...engine];
}

/**
 * The units that cover the sources, largest first.
 * @param {string[]} sources
 */
function unitsFor(sources) {
  const left = new Set(sources);
  const units = readUnits();
  const built = units.filter((unit) => unit.sources.filter((source) => left.delete(source)).length > 0);
  const engine = units.find((unit) => unit.sources.includes("src/app/app.cpp"))?.flags ?? [];
  const others = [...left].map((file) => ({ file, sources: [file], flags: foreignFlags(file, engine) }));
  return [...built, ...others].sort((a, b) => b.sources.length - a.sources.length);
}

/**
 * @param {Unit} unit
 * @returns {Promise<string>} the findings
 */
async function runTidy({ file, sources, flags }) {
  const args = [
    "--quiet",
    "--config-file=.clang-tidy",
    "--experimental-custom-checks",
    file,
    "--",
    "-std=c++20",
    "-w",
    ...flags,
    ...(await precompiledFor(clangTidy, sources, flags)),
  ];
  return new Promise((done) => {
    execFile(clangTidy, args, { maxBuffer: 1 << 26 }, (error, stdout) =>
      done(error ? stdout || error.message : ""),
    );
  });
}

const paths = process.argv.slice(2);
const sources = projectFiles("*.cpp").filter(
  (file) => paths.length === 0 || paths.some((path) => file.startsWith(path)),
);
const queue = unitsFor(sources);
const runs = queue.length;
/** A finding in a header comes from every unit that includes it.
 * @type {Set<string>} */
const findings = new Set();

/** @param {string} output */
function report(output) {
  for (const finding of output.split(/^(?=\S+: error: )/m).filter(Boolean)) {
    if (!findings.has(finding)) process.stderr.write(finding);
    findings.add(finding);
  }
}

async function work() {
  for (let unit = queue.shift(); unit; unit = queue.shift()) report(await runTidy(unit));
}

await Promise.all(
  Array.from({ length: Number(process.env.CMAKE_BUILD_PARALLEL_LEVEL) || availableParallelism() }, work),
);
console.log(`clang-tidy: ${findings.size} findings in ${sources.length} sources, checked in ${runs} runs`);
process.exitCode = findings.size > 0 ? 1 : 0;
