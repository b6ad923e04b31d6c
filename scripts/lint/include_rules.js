// Which file may include which. CMake's targets cannot say, since the engine has one include folder.

/** A module may include those on earlier lines, and those on its own. */
const layers = [
  ["core"],
  ["formats"],
  ["physics"],
  ["input"],
  ["platform"],
  ["replay"],
  ["storage"],
  ["render"],
  ["assets", "audio"],
  ["nodes"],
  ["ui"],
  ["app", "skiff.hpp"],
];
const plainValueModules = ["core", "formats", "physics"];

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
  const module = path.split("/")[isPublic ? 1 : 0];
  const isEngine = layerOf(module) >= 0 && (isPublic || (header[0] === '"' && path.includes("/")));
  const ownModule = /^(?:src|include\/skiff)\/([^/]+)/.exec(file)?.[1];

  if (file.startsWith("include/") && !isPublic && !/^<\w+>$/.test(header)) {
    return "a public header may include only public headers and the C++ standard library";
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
  return undefined;
}
