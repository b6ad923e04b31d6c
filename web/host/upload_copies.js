/**
 * The offline copies of itch.io's uploads take up the storage that the saves of all games there share.
 * @param {RegExp} uploadFolder
 */
export async function removeCopiesOfUploads(uploadFolder) {
  for (const name of await caches.keys()) {
    // As web/service-worker.js names them.
    const [maker, scope] = name.split(" ");
    if (maker !== "skiff" || !uploadFolder.test(scope)) continue;
    const worker = await navigator.serviceWorker.getRegistration(scope);
    if (worker?.scope === scope) await worker.unregister();
    await caches.delete(name);
  }
}
