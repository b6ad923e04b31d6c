// CrazyGames' SDK for HTML5 games, version 3: https://docs.crazygames.com/sdk/intro/

const sdk = () => Reflect.get(window, "CrazyGames").SDK;

/**
 * @param {string} kind
 * @param {() => void} adStarted
 * @returns {Promise<boolean>} whether it played to its end
 */
const showAdvert = (kind, adStarted) =>
  new Promise((done, fail) => {
    const callbacks = { adStarted, adFinished: () => done(true), adError: () => done(false) };
    Promise.resolve(sdk().ad.requestAd(kind, callbacks)).catch(fail);
  });

/** @type {PortalAdapter} */
export default {
  library: "https://sdk.crazygames.com/crazygames-sdk-v3.js",
  async open() {
    await sdk().init();
    if (sdk().environment === "disabled") throw new Error("the game is not on CrazyGames");
    sdk().game.loadingStart();
  },
  loaded: () => sdk().game.loadingStop(),
  playStarted: () => sdk().game.gameplayStart(),
  playStopped: () => sdk().game.gameplayStop(),
  adBreak: (begin) => showAdvert("midgame", begin),
  rewardBreak: (begin) => showAdvert("rewarded", begin),
};
