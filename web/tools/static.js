// Answers HTTP requests with the files of one folder, and with nothing outside it.

import { realpath } from "node:fs/promises";
import { join, sep } from "node:path";
import serveStatic from "serve-static";

/**
 * The real path of what a URL names, if that is inside the folder and not hidden. serve-static alone would
 * follow a link to anywhere.
 * @param {string} folder
 * @param {string} url
 */
async function locate(folder, url) {
  try {
    const path = decodeURIComponent(url.split("?")[0]);
    const root = await realpath(folder);
    const file = await realpath(join(root, path, path.endsWith("/") ? "index.html" : ""));
    return file.startsWith(root + sep) && !file.includes(`${sep}.`, root.length) ? file : undefined;
  } catch {
    return undefined;
  }
}

/**
 * @param {import("node:http").ServerResponse} response
 * @param {number} status
 * @param {string} text
 */
export function answerText(response, status, text) {
  response.writeHead(status, { "content-type": "text/plain; charset=utf-8" }).end(`${text}\n`);
}

/**
 * @param {string} folder
 * @returns {(request: import("node:http").IncomingMessage, response: import("node:http").ServerResponse) => Promise<void>}
 */
export function serveFolder(folder) {
  const sendFile = serveStatic(folder);
  return async (request, response) => {
    const notFound = () =>
      response.headersSent ? response.destroy() : answerText(response, 404, "There is no such file.");
    if (await locate(folder, request.url ?? "/")) sendFile(request, response, notFound);
    else notFound();
  };
}
