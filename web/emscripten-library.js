// Tells Emscripten's linker where the functions of src/platform/web/bridge.hpp are: in `Module.page`, which is
// web/host/imports.js. This file runs inside the linker, whose globals it uses.

/** @type {Record<string, unknown>} */
const pageLibrary = {
  pageOpen__postset: "Module.page.useProgram(Module);",
  pageUseContext__deps: ["$GL"],
  pageUseContext:
    "=() => GL.makeContextCurrent(GL.registerContext(Module.page.context(), { majorVersion: 2 }))",
};
const pageFunctions = `Open Attach Run Load Request EditText MirrorNode Mirror UnixTime UtcOffset SteadyTime
  UseFont MeasureText PaintText HasFont HasLetter AlphaAt FindBreaks PluralForm
  CanDraw BeginFrame FreeTexture CanReloadImage ReloadImage CreateTexture SetTexture Draw
  Play Change Stop SetBus ForgetSound
  StoredNames Read Write Remove FindServer
  Fetch Connect CallScript CallPortal Listen Send Take CloseChannel OpenLink NetSetting RandomBytes`;
for (const name of pageFunctions.split(/\s+/)) pageLibrary[`page${name}`] = `=Module.page.page${name}`;
addToLibrary(pageLibrary);
