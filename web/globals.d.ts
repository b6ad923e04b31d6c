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
  rare: string;
  voices: string;
  /** The page that links to the game lead to, or "" for the one that it runs in. */
  url: string;
  /** What the page says, by language and then by the names of web/tools/words.js. */
  words: Record<string, Record<string, string>>;
  /** The pictures whose 1x may stand in for the sharper ones, without ".png". */
  drafts?: string[];
  /** The relay's address, which may be relative to the page, and "1" for a sync test. */
  relay?: string;
  syncTest?: string;
  /** The file of the maker's own script. */
  pageScript?: string;
  /** A portal's name, and the file of its adapter. */
  portal?: [string, string];
  /** In a single-file page, the data URL of each file. */
  files?: Record<string, string>;
};

/** Whether the program has saves. It is a constant, so the minifier drops the storage of a game with none. */
declare const usesSaves: boolean;
/** Likewise, whether it has widgets or translations, and whether it warns of missing fonts. */
declare const usesWidgets: boolean;
declare const usesPlurals: boolean;
declare const hasDrafts: boolean;
declare const checksFonts: boolean;
/** And whether it has sound, and hits sprites by their pixels. */
declare const playsSound: boolean;
declare const readsAlpha: boolean;
/** Whether it has any of Skiff::Net, and which parts. */
declare const usesNet: boolean;
declare const usesHttp: boolean;
declare const usesSockets: boolean;
declare const usesScript: boolean;
declare const usesPortal: boolean;
/** Likewise, whether it was built for the development server. */
declare const reloads: boolean;

/** What each file of web/host/portals exports. include/skiff/net/portal.hpp has the meanings. */
interface PortalAdapter {
  /** The address of the portal's own script, which runs before `open`. */
  library: string;
  open(): Promise<unknown>;
  loaded(): void;
  playStarted(): void;
  playStopped(): void;
  /** These call `begin` as an advert starts. */
  adBreak(begin: () => void): Promise<unknown>;
  rewardBreak(begin: () => void): Promise<boolean>;
}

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
  _skiffHasChores(): number;
  _skiffDoChores(): void;
  _skiffStep(): void;
  _skiffTickInGesture(): void;
  _skiffInvalidate(texturesLost: boolean): void;
  _skiffRecording(): number;
  _skiffDescribeRecording(): number;
  _skiffStartGl(): void;
  _skiffBind(texture: number): void;
  _skiffFinishImage(texture: number, width: number, height: number, smooth: boolean): void;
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
