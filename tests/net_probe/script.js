// The probe's own page script.

export default function connect(game) {
  game.emit("early", { n: 1 });
  window.emitToGame = game.emit;
}

export async function twice({ n }) {
  await new Promise((later) => setTimeout(later, 20));
  return [n * 2, "żółw"];
}

export function fail() {
  throw new Error("on purpose");
}

export const token = () => "from-the-page";
