// Makes a static site, or one HTML file, from a linked game. cmake/SkiffWeb.cmake runs it:
//   node write_site.js SETTINGS.json [--single-file]

import { readFileSync } from "node:fs";
import { prepareForHosts, replaceSite, writeWhole } from "./output.js";
import { siteScripts } from "./scripts.js";
import { singleFile, siteFiles } from "./site.js";

const [settingsFile, mode] = process.argv.slice(2);
try {
  /** @type {import("./site.js").Settings} */
  const settings = JSON.parse(readFileSync(settingsFile, "utf8"));
  if (mode === "--single-file") {
    writeWhole(`${settings.site}.html`, await singleFile(settings, await siteScripts()));
  } else {
    replaceSite(settings.site, await siteFiles(settings, await siteScripts()));
    prepareForHosts(settings.site);
  }
} catch (error) {
  console.error(`The site could not be made: ${error instanceof Error ? error.message : error}`);
  process.exitCode = 1;
}
