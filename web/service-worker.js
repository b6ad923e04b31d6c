// Keeps a whole version of the site for playing offline.
//
// Versions never mix, because all files but the page and game.js are named for their contents, the page
// asks for game.js by version, and game.js names all the rest. So any cached copy of a file is the right one,
// and the page can come from the network whenever there is one.

/** web/tools/site.js fills this in.
 * @type {{version: string, files: string[]}} */
const release = JSON.parse("{{release}}");

/** After this long without an answer, the page comes from the cache. */
const PATIENCE_MILLISECONDS = 3000;

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const { scope } = worker.registration;
// Games share an origin, and with it the list of caches.
const cachePrefix = `skiff ${scope} `;
const cacheName = cachePrefix + release.version;

async function ourCaches() {
  return (await caches.keys()).filter((name) => name.startsWith(cachePrefix));
}

/**
 * Stores a file whose name does not prove its version, once its contents have.
 * @param {Cache} cache
 * @param {string} url
 */
async function storeChecked(cache, url) {
  const response = await fetch(url, { cache: "no-cache" });
  const text = await response.text();
  if (!text.includes(release.version)) throw new Error(`${url} is of another version`);
  // A new response, since one that was redirected cannot answer a navigation.
  await cache.put(
    url,
    new Response(text, { headers: { "content-type": response.headers.get("content-type") ?? "" } }),
  );
}

/** Of a picture, atlas or font that comes in several densities, the "@2x" or "@4x". */
const densityMark = /(?:@|%40)([24])x(?=[._][^/]*$)/;
/** @param {string} file */
const densityOf = (file) => +(densityMark.exec(file)?.[1] ?? 1);
/** @param {string} file */
const plainName = (file) => file.replace(densityMark, "");

/** All files but those that are there in a density that the page uses too, which it gives as the query. */
function filesToKeep() {
  /** @param {string} file */
  const inUse = (file) => worker.location.search.includes(`${densityOf(file)}`);
  const served = new Set(release.files.filter((file) => densityOf(file) > 1 && inUse(file)).map(plainName));
  return release.files.filter((file) => inUse(file) || !served.has(plainName(file)));
}

async function install() {
  const cache = await caches.open(cacheName);
  for (const file of filesToKeep()) {
    const kept = await caches.match(file);
    await (kept ? cache.put(file, kept) : cache.add(file));
  }
  await storeChecked(cache, `game.js?v=${release.version}`);
  // The page comes last, so a cache that has it is whole.
  await storeChecked(cache, scope);
}

/** This runs only once no tab uses an older version. */
async function activate() {
  const names = await ourCaches();
  await Promise.all(names.slice(0, Math.max(0, names.indexOf(cacheName))).map((name) => caches.delete(name)));
  await worker.clients.claim();
}

async function newestPage() {
  for (const name of (await ourCaches()).reverse()) {
    const page = await caches.match(scope, { cacheName: name });
    if (page) return page;
  }
}

/** @param {Request} request */
async function answerPage(request) {
  const fresh = fetch(request.url, { cache: "no-cache", redirect: "manual" });
  const late = new Promise((resolve) => setTimeout(resolve, PATIENCE_MILLISECONDS));
  const response = await Promise.race([fresh, late]).catch(() => undefined);
  return response instanceof Response && response.status < 500 ? response : ((await newestPage()) ?? fresh);
}

/**
 * For a window that has grown or shrunk while offline: the same file in the density that was kept. An atlas or
 * font says which that is, but a lone picture is known by its name, and so is resized.
 * @param {string} url
 */
async function otherDensityOf(url) {
  for (const file of release.files) {
    const twin =
      densityOf(file) > 1 && scope + plainName(file) === plainName(url) && (await caches.match(file));
    if (!twin) continue;
    if (!url.endsWith(".png")) return twin;
    const image = await createImageBitmap(await twin.blob());
    const scale = densityOf(url) / densityOf(file);
    const canvas = new OffscreenCanvas(Math.round(image.width * scale), Math.round(image.height * scale));
    const context = /** @type {OffscreenCanvasRenderingContext2D} */ (canvas.getContext("2d"));
    // Smoothing an enlarged tileset would bleed each tile into the next.
    context.imageSmoothingEnabled = scale < 1;
    context.drawImage(image, 0, 0, canvas.width, canvas.height);
    return new Response(await canvas.convertToBlob());
  }
  return Response.error();
}

/** @param {Request} request */
async function answerFile(request) {
  return (
    (await caches.match(request, { ignoreVary: true })) ??
    fetch(request).catch(() => otherDensityOf(request.url))
  );
}

worker.addEventListener("install", (event) => event.waitUntil(install()));
worker.addEventListener("activate", (event) => event.waitUntil(activate()));
worker.addEventListener("fetch", (event) => {
  const { request } = event;
  if (request.method !== "GET" || !request.url.startsWith(scope)) return;
  const path = request.url.slice(scope.length);
  if (request.mode === "navigate") {
    if (/^(index\.html)?([?#]|$)/.test(path)) event.respondWith(answerPage(request));
  } else if (/^(game\.js\?v=|\w+-[0-9a-f]{10}[./])/.test(path)) {
    event.respondWith(answerFile(request));
  }
});
