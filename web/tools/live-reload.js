// The development server adds this to its page. It takes the game from one build to the next, and shows a
// build's errors. The run goes by way of the browser's own storage, and so never leaves the browser.

/** In sessionStorage: the key under which this tab has left its run. */
const TICKET = "skiff-reload";

/** @typedef {{state: Uint8Array, crashed: boolean}} Carried */

let version = document.getElementById("skiff-server")?.dataset.version;
/** Once it has begun, if it was built to be served.
 * @type {ServedGame | undefined} */
let game;
let hasCrashed = false;
let leaving = false;

/**
 * @template Value
 * @param {(runs: IDBObjectStore) => IDBRequest<Value>} use
 * @returns {Promise<Value>}
 */
function withRuns(use) {
  return new Promise((done, failed) => {
    const opening = indexedDB.open("skiff-reload", 1);
    opening.onerror = () => failed(opening.error);
    opening.onupgradeneeded = () => opening.result.createObjectStore("runs");
    opening.onsuccess = () => {
      const transaction = opening.result.transaction("runs", "readwrite", { durability: "relaxed" });
      const request = use(transaction.objectStore("runs"));
      transaction.oncomplete = () => done(request.result);
      transaction.onabort = () => failed(transaction.error);
      opening.result.close();
    };
  });
}

/** @param {unknown} error */
function reportLoss(error) {
  console.warn("The run could not be carried over to the new build.", error);
  return undefined;
}

/**
 * A run is taken only once, so that the maker's own reload starts afresh.
 * @returns {Promise<Carried | undefined>}
 */
async function takeRun() {
  const ticket = sessionStorage.getItem(TICKET);
  if (!ticket) return undefined;
  sessionStorage.removeItem(TICKET);
  return withRuns((runs) => {
    const request = runs.get(ticket);
    runs.delete(ticket);
    return request;
  });
}

const arrived = takeRun().catch(reportLoss);

async function reload(crashed = false) {
  if (leaving) return;
  leaving = true;
  let carried = await arrived;
  try {
    if (game) carried = { state: game.leave(), crashed };
  } catch (error) {
    // A crash can leave too little of the program to ask. The run that it began with is the next best.
    reportLoss(error);
    carried = { state: carried?.state ?? new Uint8Array(), crashed };
  }
  const ticket = `${Date.now()} ${Math.random()}`;
  if (carried) {
    await withRuns((runs) => runs.put(carried, ticket))
      .then(() => sessionStorage.setItem(TICKET, ticket))
      .catch(reportLoss);
  }
  location.reload();
}

window.skiffServer = {
  async connect(connected) {
    const carried = await arrived;
    if (leaving) return;
    game = connected;
    game.begin(carried?.state ?? new Uint8Array(), carried?.crashed ?? false);
  },
  crashed() {
    hasCrashed = true;
    if (game?.replaying()) reload(true);
  },
};

const panel = document.createElement("section");
panel.setAttribute("role", "alert");
panel.dir = "ltr";
panel.style.cssText = `position:fixed;inset:0 0 auto;z-index:9;box-sizing:border-box;max-height:55%;padding:12px 16px;
  overflow:auto;border-bottom:3px solid #ff7b88;background:#12162bf0;color:#fff;font:14px system-ui,sans-serif`;
panel.innerHTML = `<button style="float:right;padding:6px 12px;border:0;border-radius:6px;font:inherit;color:#fff;
  background:#2a3158">Hide</button><b style="line-height:28px;color:#ff7b88">The build failed</b>
  <pre style="margin:8px 0 0;font-size:13px;white-space:pre-wrap;overflow-wrap:anywhere"></pre>`;
panel.children[0].addEventListener("click", () => panel.remove());

new EventSource("/.skiff/builds").onmessage = ({ data }) => {
  /** @type {BuildNews} */
  const news = JSON.parse(data);
  panel.children[2].textContent = news.errors;
  if (news.errors) document.body.append(panel);
  else panel.remove();
  // A server whose first build has not yet succeeded has no version.
  if (!news.version || news.version === version) return;
  if (game && !hasCrashed && news.swap && news.swap.from === version) game.assetsChanged(news.swap.assets);
  else reload();
  version = news.version;
};

// The browser restarts the game by reloading the page, so the game's own F5 would do it twice.
addEventListener("keydown", (event) => event.key === "F5" && event.stopImmediatePropagation(), true);

// A packaged game that was tried at this address would go on answering from its copy.
navigator.serviceWorker?.getRegistration().then((worker) => worker?.unregister());
