// Precompiles for clang-tidy the headers of other people that most sources include. Ours are always read as text.

import { execFile, execFileSync } from "node:child_process";
import { existsSync, realpathSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { promisify } from "node:util";

const standard = "algorithm array bit chrono cmath coroutine map memory optional span string utility vector";
const headersOf = {
  code: standard.split(" "),
  tests: [...standard.split(" "), "filesystem", "fstream", "gtest/gtest.h", "rapidcheck/gtest.h"],
};

/** @type {Map<string, Promise<string[]>>} */
const made = new Map();

/**
 * @param {string} clangTidy
 * @param {keyof typeof headersOf} kind
 */
async function precompile(clangTidy, kind) {
  // Only the Clang of the same installation writes what it can read, and not every package brings that.
  const path = execFileSync("sh", ["-c", 'command -v "$0"', clangTidy], { encoding: "utf8" }).trim();
  const clang = join(dirname(realpathSync(path)), "clang++");
  if (!existsSync(clang)) return [];
  const header = `build/lint/${kind}.hpp`;
  writeFileSync(header, headersOf[kind].map((name) => `#include <${name}>\n`).join(""));
  // clang-tidy reads code with the analyser's macros, which must match.
  const options = ["-std=c++20", "-fpch-instantiate-templates", "-Xclang", "-setup-static-analyzer"];
  await promisify(execFile)(clang, [...options, header, "-o", `${header}.pch`]);
  return ["-include-pch", `${header}.pch`];
}

/**
 * The options that give a group of sources their precompiled header, if they have one.
 * @param {string} clangTidy
 * @param {string[]} sources
 * @param {string[]} flags
 */
export function precompiledFor(clangTidy, sources, flags) {
  if (flags.some((flag) => flag.startsWith("--target"))) return [];
  const kind = sources.some((source) => source.endsWith("_test.cpp")) ? "tests" : "code";
  if (!made.has(kind)) made.set(kind, precompile(clangTidy, kind));
  return made.get(kind) ?? [];
}
