// Makes the installed form of web/, whose tools run with no npm package:
//   node prebundle.js FOLDER

import { copyFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { siteScripts } from "./scripts.js";

const web = fileURLToPath(new URL("..", import.meta.url));
const output = resolve(process.argv[2]);

/** @type {import("esbuild").Plugin} */
const finishedScripts = {
  name: "finished-scripts",
  setup({ onLoad }) {
    onLoad({ filter: /[\\/]web[\\/]tools[\\/]scripts\.js$/ }, async () => {
      return { contents: `export const siteScripts = async () => (${JSON.stringify(await siteScripts())});` };
    });
  },
};

/** @param {string} folder of an npm package */
function licenceOf(folder) {
  const { name, version } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
  if (!file) throw new Error(`${name} has no licence file`);
  return `${name} ${version}\n\n${readFileSync(join(folder, file), "utf8").trim()}\n`;
}

const { metafile } = await build({
  absWorkingDir: web,
  entryPoints: ["tools/write_site.js", "tools/serve.js", "tools/package.js", "tools/relay.js"],
  outdir: join(output, "tools"),
  bundle: true,
  platform: "node",
  target: "node18",
  format: "esm",
  // Packages in CommonJS ask for Node's own modules through `require`.
  banner: { js: 'const require = (await import("node:module")).createRequire(import.meta.url);' },
  plugins: [finishedScripts],
  preserveSymlinks: true,
  metafile: true,
});

for (const file of ["tools/live-reload.js", "emscripten-library.js", "icon.svg", "package.json", "page.html"])
  copyFileSync(join(web, file), join(output, file));

const packages = Object.keys(metafile.inputs).flatMap(
  (input) => /^.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(input) ?? [],
);
const licences = [...new Set(packages)].sort().map((folder) => licenceOf(resolve(web, folder)));
writeFileSync(
  join(output, "LICENSES.txt"),
  ["The scripts in tools/ hold these packages. Sites hold none of them.\n", ...licences].join("\n-----\n\n"),
);
