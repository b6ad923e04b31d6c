// Checks every import of the web host and its tools against import_rules.js.

import { build } from "esbuild";
import { importFault, orderedFolders } from "./import_rules.js";
import { projectFiles } from "./sources.js";

const { metafile } = await build({
  entryPoints: projectFiles(...orderedFolders.map((folder) => `${folder}/*.js`)),
  outdir: "build",
  format: "esm",
  write: false,
  metafile: true,
});

for (const { entryPoint = "", imports } of Object.values(metafile.outputs)) {
  for (const { path } of imports) {
    const fault = importFault(entryPoint, path);
    if (!fault) continue;
    console.error(`${entryPoint}: import "${path}": ${fault}`);
    process.exitCode = 1;
  }
}
