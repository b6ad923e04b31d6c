// The browser's IndexedDB, which holds the items that are too large for localStorage.

/** @type {Promise<IDBDatabase> | undefined} */
let connection;

/** Opens the database, unless it is open. */
export function connect() {
  connection ??= new Promise((resolve, reject) => {
    const opening = indexedDB.open("skiff");
    opening.onupgradeneeded = () => opening.result.createObjectStore("items");
    opening.onerror = () => reject(opening.error);
    opening.onsuccess = () => {
      const database = opening.result;
      database.onversionchange = () => database.close();
      resolve(database);
    };
  });
  return connection;
}

/**
 * @param {(store: IDBObjectStore) => IDBRequest} request
 * @param {IDBTransactionMode} mode
 */
async function attempt(request, mode) {
  const used = connect();
  try {
    const transaction = (await used).transaction("items", mode, { durability: "strict" });
    const answer = request(transaction.objectStore("items"));
    // Left to itself, it would commit only after a word from this page, which may be closing.
    transaction.commit?.();
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(answer.result);
      transaction.onabort = () => reject(transaction.error);
    });
  } catch (error) {
    connection = undefined;
    used.then(
      (database) => database.close(),
      () => {},
    );
    throw error;
  }
}

/**
 * Runs one transaction, and resolves with the answer to its request once it is on the disk. iOS closes the
 * connection of a page in the background, often with no event, so a failure is tried again on a new one.
 * @param {(store: IDBObjectStore) => IDBRequest} request
 * @param {IDBTransactionMode} mode
 */
export function transact(request, mode = "readwrite") {
  return attempt(request, mode).catch(() => attempt(request, mode));
}
