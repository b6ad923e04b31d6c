// Downloads the program and starts it.

import { listen } from "./dom.js";
import { download, urlOf } from "./download.js";
import { prepareGraphics } from "./graphics.js";
import { page } from "./imports.js";
import { showMessage, words } from "./message.js";
import { startScript } from "./page_script.js";
import { startPortal } from "./portal.js";
import { crash, probe, useMemoryOf, useProgram } from "./program.js";

async function compileProgram() {
  // Skiff's page begins the download before this script has arrived, and leaves it under the file's name.
  const response = await download(urlOf(site.wasm), Reflect.get(window, site.wasm));
  // Browsers compile during the download only what the server calls WebAssembly, and not all servers do.
  return WebAssembly.compileStreaming(
    new Response(response.body, { headers: { "content-type": "application/wasm" } }),
  );
}

/** @param {WebAssembly.Module} module */
function run(module) {
  window.skiff = probe;
  if (usesScript) startScript();
  startProgram({
    page: { ...page, useProgram },
    /** @type {(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void) => object} */
    instantiateWasm(imports, done) {
      WebAssembly.instantiate(module, imports)
        .then((instance) => {
          useMemoryOf(instance);
          done(instance);
        })
        .catch(crash);
      return {};
    },
  }).catch(crash);
}

/** @param {unknown} error */
function explainFailure(error) {
  console.error(error);
  const unsupported = !self.WebAssembly || error instanceof WebAssembly.CompileError;
  showMessage(unsupported ? words().unsupported : words().notDownloaded);
}

async function start() {
  if (usesPortal) startPortal();
  const preparing = Promise.all([compileProgram(), prepareGraphics()]);
  const parsed = new Promise((resolve) => {
    if (document.readyState === "loading") listen(document, "DOMContentLoaded", resolve);
    else resolve(0);
  });
  await Promise.allSettled([preparing, parsed]);
  preparing.then(([module]) => run(module), explainFailure);
}

start();
