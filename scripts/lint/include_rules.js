// Which file may include which. CMake's targets cannot say, since the engine has one include folder.

/** A module may include those on earlier lines, and those on its own. */
const layers = [
  ["core"],
  ["formats"],
  ["physics"],
  ["paths"],
  ["input"],
  ["platform"],
  ["replay"],
  ["storage"],
  ["render"],
  ["assets", "audio"],
  ["scene"],
  ["animation"],
  ["drawables"],
  ["effects"],
  ["stage"],
  ["lighting", "rigid", "net"],
  ["ui"],
  ["app", "skiff.hpp"],
  ["devtools"],
];
const plainValueModules = ["core", "formats", "physics", "paths"];

/** The public headers under skiff/nodes/, whose paths users' programs have, by the module of their code. */
const nodeHeaders = {
  scene: ["node", "group", "camera", "scaling"],
  animation: ["script", "tween"],
  drawables: ["sprite", "shape", "text", "rich_text", "emitter", "canvas", "mesh", "light", "factory"],
  effects: ["effects"],
  lighting: ["lighting"],
  stage: ["stage", "players", "bindings", "pan_zoom", "pair_handler", "physics", "tile_map_view"],
};

/** @param {string} path under src/ or include/skiff/ */
function moduleOf(path) {
  const [folder, file = ""] = path.split("/");
  const name = file.replace(".hpp", "");
  const owner = folder === "nodes" && Object.entries(nodeHeaders).find(([, names]) => names.includes(name));
  return owner ? owner[0] : folder;
}

/**
 * The kit knows no game, a game knows no other, and only the arcade knows the arcade.
 * @param {string} file
 * @param {string} path of a header in quotes
 */
function gameFault(file, path) {
  const own = /^games\/([^/]+)/.exec(file)?.[1];
  const folder = path.split("/")[0];
  const isTestSupport = file.includes("/tests/") && (folder === "support" || !path.includes("/"));
  if (!own || folder === own || isTestSupport || folder === "kit") return undefined;
  return own === "kit"
    ? "the kit may use no game, and not the arcade"
    : "a game may use only itself and the kit";
}

/** @param {string} module */
const layerOf = (module) => layers.findIndex((layer) => layer.includes(module));

/**
 * Why `file` may not include `header`, or nothing if it may.
 * @param {string} file a path from the root of the checkout
 * @param {string} header as written, with its quotes or angle brackets
 */
export function includeFault(file, header) {
  const path = header.slice(1, -1);
  const isPublic = path.startsWith("skiff/");
  const module = moduleOf(path.replace(/^skiff\//, ""));
  const isEngine = layerOf(module) >= 0 && (isPublic || (header[0] === '"' && path.includes("/")));
  const ownPath = /^(?:src|include\/skiff)\/(.+)/.exec(file)?.[1];
  const ownModule = ownPath && moduleOf(ownPath);

  if (file.startsWith("include/") && !isPublic && !/^<\w+>$/.test(header)) {
    return "a public header may include only public headers and the C++ standard library";
  }
  if (file.startsWith("src/ui/widgets/") && isEngine && !isPublic && !path.startsWith("ui/widgets/")) {
    return "a built-in widget may use only what a game's own can";
  }
  if (ownModule) {
    if (layerOf(ownModule) < 0) return `"${ownModule}" has no place in the order of modules`;
    return isEngine && layerOf(module) > layerOf(ownModule)
      ? `${ownModule} may not use ${module}`
      : undefined;
  }
  if (!/^(games|arcade|examples|bench)\//.test(file)) return undefined;
  if ((isEngine && !isPublic) || /(^|\/)src\//.test(path))
    return "games may use only the engine's public headers";
  const usesMoreThanValues = isEngine ? !plainValueModules.includes(module) : /^kit\/|\/scenes\//.test(path);
  if (/^games\/[^/]+\/rules\//.test(file) && usesMoreThanValues)
    return "rules may use only core, formats and physics";
  return header[0] === '"' ? gameFault(file, path) : undefined;
}
