// Poki's SDK for HTML5 games, version 2: https://sdk.poki.com/html5/

const sdk = () => Reflect.get(window, "PokiSDK");

/** @type {PortalAdapter} */
export default {
  library: "https://game-cdn.poki.com/scripts/v2/poki-sdk.js",
  // It fails under an advert blocker, and still wants to hear the rest.
  open: () =>
    sdk()
      .init()
      .catch(() => {}),
  loaded: () => sdk().gameLoadingFinished(),
  playStarted: () => sdk().gameplayStart(),
  playStopped: () => sdk().gameplayStop(),
  adBreak: (begin) => sdk().commercialBreak(begin),
  rewardBreak: (begin) => sdk().rewardedBreak(begin),
};
