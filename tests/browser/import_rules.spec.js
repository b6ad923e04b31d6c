import { importFault } from "../../scripts/lint/import_rules.js";
import { expect, test } from "./fixture.js";

test("lint refuses an import that goes against the order of modules", () => {
  const refused = [
    ["web/host/stage.js", "./program.js"],
    ["web/host/history.js", "./gamepads.js"],
    ["web/host/main.js", "./unlisted.js"],
    ["web/host/unlisted.js", "./dom.js"],
    ["web/host/main.js", "../tools/files.js"],
    ["web/host/main.js", "fflate"],
    ["web/tools/files.js", "./site.js"],
  ];
  const allowed = [
    ["web/host/program.js", "./message.js"],
    ["web/tools/site.js", "./files.js"],
    ["web/tools/package.js", "fflate"],
  ];
  expect([...refused, ...allowed].filter(([file, path]) => importFault(file, path))).toEqual(refused);
});
