// Builds a game on each change, with as little work as the change needs.

import { existsSync } from "node:fs";
import { resolve, sep } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { startChild } from "./child.js";
import { watchFolders } from "./watch.js";

/**
 * @typedef {object} Project
 * @property {string} sources its folder
 * @property {string[]} assetSources the folders of ASSETS, each with any "=prefix"
 * @property {string} assets the folder of built assets
 * @property {string[]} build the command that builds the program and its assets
 * @property {string[]} pack the command that builds the assets alone
 */
/**
 * Where the game is played.
 * @typedef {object} Player
 * @property {(changed: string[]) => Promise<void>} update takes what was built from these changed sources
 * @property {(errors: string) => void} showErrors "" takes them away
 * @property {() => void} announce is called after the first build, failed or not
 */

const MOST_ERROR_LINES = 60;

/**
 * Runs the command with its output on the terminal. Resolves to the output if it fails, and else to "".
 * @param {string[]} command
 * @returns {Promise<string>}
 */
function run(command) {
  return new Promise((done) => {
    /** @type {Buffer[]} */
    const chunks = [];
    const child = startChild(command, { stdio: ["ignore", "pipe", "pipe"] });
    for (const stream of [child.stdout, child.stderr]) {
      stream?.on("data", (/** @type {Buffer} */ chunk) => {
        chunks.push(chunk);
        process.stdout.write(chunk);
      });
    }
    child.on("error", (error) => done(`${command[0]}: ${error.message}`));
    child.on("close", (status) =>
      done(status === 0 ? "" : `${Buffer.concat(chunks)}` || "The build failed."),
    );
  });
}

/**
 * What a maker needs of a failed build's output: the compiler's words from the first error on, with short paths.
 * @param {string} output
 * @param {string} sources
 */
export function errorsIn(output, sources) {
  const noise =
    /^(\[[ \d/%]+\] |FAILED: |ninja: |g?make(\[\d+\])?: |em\+\+: error: '|\d+ (warning|error).* generated)/;
  const all = stripVTControlCharacters(output)
    .replaceAll(sources + sep, "")
    .split(/\r?\n/);
  // Ninja repeats the command after the name of what failed.
  const lines = all.filter((line, i) => !noise.test(line) && !all[i - 1]?.startsWith("FAILED: "));
  const first = lines.findIndex((line) => /(: (fatal )?error: |^CMake Error)/.test(line));
  // For an error inside a template, GCC names the maker's own line before it, and Clang after.
  const cause = lines[first - 1]?.endsWith("required from here") ? first - 1 : first;
  const shown = first < 0 ? lines.slice(-MOST_ERROR_LINES) : lines.slice(cause, cause + MOST_ERROR_LINES);
  return (
    shown
      .map((line) => line.slice(0, 500))
      .join("\n")
      .trim() || "The build failed."
  );
}

/**
 * Never returns. A change during a build leads to another build.
 * @param {Project} project
 * @param {Player} player
 */
export async function keepBuilding(project, player) {
  const sources = resolve(project.sources);
  const assetFolders = project.assetSources.map((folder) =>
    resolve(existsSync(folder) ? folder : folder.replace(/=[^=]*$/, "")),
  );
  /** @type {(path: string, folder: string) => boolean} */
  const isWithin = (path, folder) => (path + sep).startsWith(folder + sep);
  const nextChanges = await watchFolders([
    sources,
    ...assetFolders.filter((folder) => !isWithin(folder, sources)),
  ]);

  /** @type {(command: string[], changed: string[]) => Promise<string>} */
  const attempt = async (command, changed) => {
    const output = await run(command);
    if (output) return errorsIn(output, sources);
    try {
      await player.update(changed);
      return "";
    } catch (error) {
      console.error(`serve: ${error}`);
      return `${error}`;
    }
  };

  let errors = await attempt(project.build, []);
  player.showErrors(errors);
  player.announce();
  /** @type {string[]} */
  let unbuilt = [];
  for (;;) {
    const changes = await nextChanges();
    const started = performance.now();
    unbuilt.push(...changes.map(({ path }) => path));
    // The program has a list of its assets, so one that comes or goes needs a build.
    const onlyAssets = changes.every(
      ({ path, edited }) => edited && assetFolders.some((folder) => isWithin(path, folder)),
    );
    console.log(onlyAssets ? "An asset changed." : "A file changed; rebuilding.");
    const packErrors = onlyAssets ? await attempt(project.pack, []) : "";
    errors = packErrors || (onlyAssets && !errors ? "" : await attempt(project.build, unbuilt));
    if (!errors) unbuilt = [];
    player.showErrors(errors);
    console.log(
      errors ? "The build failed." : `Built in ${((performance.now() - started) / 1000).toFixed(1)} s.`,
    );
  }
}

/**
 * The names of the files that differ.
 * @param {Map<string, Buffer | string>} before
 * @param {Map<string, Buffer | string>} now
 */
export function differences(before, now) {
  /** @param {Buffer | string} contents */
  const bytes = (contents) => (typeof contents === "string" ? Buffer.from(contents) : contents);
  return [...new Set([...before.keys(), ...now.keys()])].filter((name) => {
    const [one, other] = [before.get(name), now.get(name)];
    return one === undefined || other === undefined || !bytes(one).equals(bytes(other));
  });
}

/**
 * Whether a running game can take a new version of this asset. No host lets go of a font.
 * @param {string} path
 */
export const isSwappable = (path) => !/\.(ttf|otf|woff2?)$/i.test(path);
