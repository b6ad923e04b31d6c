// Copies a built site to where it is published from, and zips it. `skiff package` runs it:
//   node package.js SITE FOLDER [ZIP]

import { existsSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { listFiles } from "./files.js";
import { prepareForHosts, replaceSite, writeWhole } from "./output.js";

/** As the zip format numbers systems. */
const UNIX = 3;

/** What itch.io takes in the zip of a game that plays in the browser. */
const limits = { files: 1000, pathCharacters: 240, fileMegabytes: 200, megabytes: 500 };

/**
 * Why itch.io would refuse these files, if it would.
 * @param {Map<string, Buffer>} files
 */
function overLimit(files) {
  if (files.size > limits.files)
    return `it has ${files.size} files, and the limit is ${limits.files}. An .atlas folder packs many pictures into a few`;
  let megabytes = 0;
  for (const [path, { length }] of files) {
    const characters = [...path].length;
    if (characters > limits.pathCharacters)
      return `the path ${JSON.stringify(path)} has ${characters} characters, and the limit is ${limits.pathCharacters}`;
    if (length / 1e6 > limits.fileMegabytes)
      return `${JSON.stringify(path)} is over the limit of ${limits.fileMegabytes} MB`;
    megabytes += length / 1e6;
  }
  return megabytes > limits.megabytes ? `it is over the limit of ${limits.megabytes} MB` : undefined;
}

/**
 * @param {string} site
 * @param {string} folder
 * @param {string} [zip]
 */
function packageSite(site, folder, zip) {
  const files = new Map(listFiles(site).map((path) => [path, readFileSync(join(site, path))]));
  if (!files.has("index.html")) throw new Error(`${site} holds no site`);
  // A game may be built straight into the folder.
  if (!existsSync(folder) || realpathSync(site) !== realpathSync(folder)) replaceSite(folder, files);
  prepareForHosts(folder);
  if (!zip) return;

  files.set(".nojekyll", Buffer.alloc(0));
  const fault = overLimit(files);
  if (fault) {
    // The last version's zip would be taken for this one's.
    rmSync(zip, { force: true });
    throw new Error(
      `the site is in ${folder}, but itch.io would refuse its zip: ${fault}. For other hosts, use --site-only.`,
    );
  }
  // Info-ZIP's unzip takes names for UTF-8 only in a zip from Unix, whose files then need their modes.
  writeWhole(zip, zipSync(Object.fromEntries(files), { os: UNIX, attrs: 0o100644 << 16 }));
}

try {
  const [site, folder, zip] = process.argv.slice(2);
  packageSite(site, folder, zip);
} catch (error) {
  console.error(`package: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
