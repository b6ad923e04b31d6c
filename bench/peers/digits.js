// A bitmap font of outlined digits for the peers, which looks like Skiff's text.

export const digits = "0123456789";
export const digitSize = { width: 14, height: 22 };
/** The outlines of neighbours overlap. */
export const digitAdvance = 10;

/** The ten in a row. */
export function paintDigits() {
  const { width, height } = digitSize;
  const canvas = Object.assign(document.createElement("canvas"), { width: width * digits.length, height });
  const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
  const style = { font: "16px sans-serif", fillStyle: "#fff", strokeStyle: "#20e020", lineWidth: 4 };
  Object.assign(pen, style, { lineJoin: "round" });
  for (const [i, digit] of [...digits].entries()) {
    pen.strokeText(digit, i * width + 2, 16);
    pen.fillText(digit, i * width + 2, 16);
  }
  return canvas;
}

/** Their description in BMFont's text format. */
export function describeDigits() {
  const { width, height } = digitSize;
  const box = `y=0 width=${width} height=${height} xoffset=0 yoffset=0 xadvance=${digitAdvance} page=0`;
  return [
    'info face="digits" size=16 padding=0,0,0,0',
    `common lineHeight=${height} base=16 scaleW=${width * digits.length} scaleH=${height} pages=1`,
    'page id=0 file="digits.png"',
    `chars count=${digits.length}`,
    ...[...digits].map((digit, i) => `char id=${digit.charCodeAt(0)} x=${i * width} ${box}`),
  ].join("\n");
}
