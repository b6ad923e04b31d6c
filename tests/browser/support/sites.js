// Makes sites from the probe's program, as a maker's build does.

import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sitesFolder } from "../fixture.js";

/** Runs a script with the plainest of locales, and throws what it printed if it fails. */
export function runTool(script, ...args) {
  const env = { ...process.env, LC_ALL: "C" };
  const { status, stderr } = spawnSync(process.execPath, [script, ...args], { encoding: "utf8", env });
  if (status !== 0) throw new Error(stderr);
}

/** Writes a file and the folders that lead to it. */
export function put(path, contents) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, contents);
}

const probeSettings = (probe = "tests/browser/probe") =>
  JSON.parse(readFileSync(join(sitesFolder, `../${probe}.site.json`), "utf8"));

/**
 * A project in `folder` for the development server. Its one source is a shell script, which its build runs, and
 * its asset step copies art/ over the probe's assets.
 */
export function servedProbe(folder) {
  const [sources, built] = ["game", "game/build"].map((name) => join(folder, name));
  const { script, assets, ...site } = { ...probeSettings(), minify: false, site: join(built, "site") };
  cpSync(assets, join(built, "assets"), { recursive: true });
  cpSync(assets, join(sources, "art"), { recursive: true });
  cpSync(script, join(built, "probe.js"));
  cpSync(script.replace(/js$/, "wasm"), join(built, "probe.wasm"));
  const edit = (commands) => put(join(sources, "build.sh"), commands);
  edit("");
  put(
    join(built, "site.json"),
    JSON.stringify({ ...site, script: join(built, "probe.js"), assets: join(built, "assets") }),
  );
  const settings = join(built, "serve.json");
  put(
    settings,
    JSON.stringify({
      sources,
      assetSources: [`${sources}/art=`],
      build: ["sh", join(sources, "build.sh")],
      pack: ["cp", "-R", `${sources}/art/.`, join(built, "assets")],
      siteSettings: join(built, "site.json"),
    }),
  );
  // It adds an empty section named "x".
  const relink = `printf '\\0\\2\\1x' >> "${built}/probe.wasm"`;
  return { folder, sources, settings, site: site.site, edit, relink };
}

/** A project in `folder` with the probe's program and assets. */
export function copyOfProbe(folder, tools = "web/tools", probe = undefined) {
  const settings = probeSettings(probe);
  const assets = join(folder, "assets");
  cpSync(settings.assets, assets, { recursive: true });
  return {
    addAsset: (name, contents) => put(join(assets, name), contents),
    /** Makes the site at this path of the folder, with other settings if given, and returns its whole path. */
    build(path, changes = {}, ...options) {
      const site = join(folder, path);
      writeFileSync(join(folder, "site.json"), JSON.stringify({ ...settings, assets, site, ...changes }));
      runTool(join(tools, "write_site.js"), join(folder, "site.json"), ...options);
      return site;
    },
    /** Does what `skiff package` does after the build, and returns the folder; the zip is beside it. */
    package(changes) {
      const dist = join(folder, "dist/game");
      runTool(join(tools, "package.js"), this.build("build/game", changes), dist, `${dist}.zip`);
      return dist;
    },
  };
}
