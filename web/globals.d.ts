/** What web/tools/site.js tells the host about the site that it is part of. */
declare const site: {
  /** The program's file. Its name, like the others', changes with its contents. */
  wasm: string;
  /** The folder of assets, ending in a slash. */
  assets: string;
  /** The parts of the host that are fetched only when needed. */
  canvas2d: string;
  mirror: string;
  padLayouts: string;
  voices: string;
  /** The page that links to the game lead to, or "" for the one that it runs in. */
  url: string;
  /** In a single-file page, the data URL of each file. */
  files?: Record<string, string>;
};

/** Whether the program has saves. It is a constant, so the minifier drops the storage of a game with none. */
declare const usesSaves: boolean;
/** Likewise, whether it has widgets or translations, and whether it warns of missing fonts. */
declare const usesWidgets: boolean;
declare const usesPlurals: boolean;
declare const checksFonts: boolean;
/** And whether it has sound, and hits sprites by their pixels. */
declare const playsSound: boolean;
declare const readsAlpha: boolean;
/** Likewise, whether it was built for the development server. */
declare const reloads: boolean;

/** What the development server tells its pages. */
interface BuildNews {
  /** Names all that the site now holds. */
  version: string;
  /** A page of the version `from` needs only to fetch these assets again. */
  swap?: { from: string; assets: string[] };
  errors: string;
}

/** What web/host/reload.js gives web/tools/live-reload.js. src/devtools/reloader.hpp has the meanings. */
interface ServedGame {
  begin(state: Uint8Array, crashed: boolean): void;
  assetsChanged(paths: string[]): void;
  replaying(): boolean;
  leave(): Uint8Array;
}

/** The functions of src/platform/web/bridge.cpp. */
interface Program {
  _skiffInbox(place: number, size: number): number;
  _skiffPost(type: number, id: number, code: number, ...vectors: number[]): void;
  _skiffLoaded(id: number, width: number, height: number): void;
  _skiffSoundRate(): number;
  _skiffSoundRange(decoded: number, rate: number): number;
  _skiffFrame(seconds: number): number;
  _skiffStep(): void;
  _skiffTickInGesture(): void;
  _skiffInvalidate(texturesLost: boolean): void;
  _skiffRecording(): number;
  _skiffDescribeRecording(): number;
  _skiffStartGl(): void;
  _skiffBind(texture: number): void;
  _skiffFinishImage(smooth: boolean): void;
  /** Those of src/devtools/web/page_reloader.cpp. */
  _skiffBeginRun(crashed: boolean): void;
  _skiffAssetsChanged(): void;
  _skiffReplaying(): number;
  _skiffLeaveRun(): number;
}

/** Emscripten's output. It instantiates the program and runs `main`. */
declare function startProgram(module: object): Promise<unknown>;

/** Emscripten's linker gives this to emscripten-library.js. */
declare function addToLibrary(library: Record<string, unknown>): void;

/** What tests and benchmarks may read; docs/web.md describes it. */
interface Window {
  skiff: { frames: number; loads: number; recording(): Uint8Array };
  ready?: boolean;
  step?: () => void;
  /** Only in a page of the development server. */
  skiffServer?: { connect(game: ServedGame): void; crashed(): void };
}
