// Joins the program's reloader (src/devtools/web) to the script that the development server adds to a page.
// A packaged game has none of this.

import { bytesAt, fillInbox, guarded, program } from "./program.js";

/** @type {ServedGame} */
const game = {
  begin: (state, crashed) =>
    guarded(() => {
      fillInbox(state);
      program._skiffBeginRun(crashed);
    }),
  assetsChanged: (paths) =>
    guarded(() => {
      fillInbox(paths.join("\n"));
      program._skiffAssetsChanged();
    }),
  // These two work after a crash as well.
  replaying: () => !!program._skiffReplaying(),
  leave: () => bytesAt(program._skiffLeaveRun()).slice(),
};

export function findServer() {
  // The program goes on to make its reloader.
  queueMicrotask(() => window.skiffServer?.connect(game));
  return !!window.skiffServer;
}
