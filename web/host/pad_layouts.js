// A browser that does not know a gamepad gives its buttons and axes in the driver's order. This finds the
// standard layout's controls among them, and leaves out those whose meaning cannot be told.

/** @typedef {{buttons: readonly {value: number}[], axes: readonly number[]}} StandardPad */

const NONE = -1;
/**
 * Linux's drivers give eight axes: left stick, left trigger, right stick, right trigger, D-pad. By the number
 * of buttons, this has the places of South, East, West, North, the shoulders, the triggers, Back, Start and
 * the sticks' buttons.
 * @type {Record<number, number[]>}
 */
const linuxButtons = {
  // Xbox
  11: [0, 1, 2, 3, 4, 5, NONE, NONE, 6, 7, 9, 10],
  // PlayStation
  13: [0, 1, 3, 2, 4, 5, NONE, NONE, 8, 9, 11, 12],
};
const LINUX_AXES = 8;
/** Most other pads have their face buttons first, then the shoulders, and Back and Start at these places. */
const commonButtons = [0, 1, 2, 3, 4, 5, NONE, NONE, 8, 9, NONE, NONE];
/** Where Windows and macOS put a D-pad, as eight steps from -1 (up) clockwise to 1. */
const HAT_AXIS = 9;

/** The axes that have been seen at rest, by device. A pedal or a throttle rests at one end instead.
 * @type {Set<string>} */
const centredAxes = new Set();

/**
 * @param {Gamepad} pad
 * @param {number} place
 */
function stickAxis(pad, place) {
  const value = pad.axes[place] ?? 0;
  const key = `${pad.index} ${pad.id} ${place}`;
  if (Math.abs(value) < 0.5) centredAxes.add(key);
  return centredAxes.has(key) ? value : 0;
}

/** A trigger goes from -1 to 1, but reads 0 until it has first moved.
 * @param {number} axis */
const triggerValue = (axis) => (axis ? (axis + 1) / 2 : 0);

/**
 * The D-pad's x and y. A value that is none of the eight steps is its centre.
 * @param {number} axis
 */
function hatDirection(axis = 0) {
  const step = (axis + 1) * 3.5;
  if (step > 7.1 || Math.abs(step - Math.round(step)) > 0.1) return [0, 0];
  const angle = (step * Math.PI) / 4;
  return [Math.sin(angle), -Math.cos(angle)];
}

/**
 * @param {Gamepad} pad
 * @returns {StandardPad}
 */
export function inStandardLayout(pad) {
  const linux = pad.axes.length === LINUX_AXES ? linuxButtons[pad.buttons.length] : undefined;
  const values = (linux ?? commonButtons).map((place) => pad.buttons[place]?.value ?? 0);
  if (linux) values.splice(6, 2, triggerValue(pad.axes[2]), triggerValue(pad.axes[5]));
  const [x, y] = linux ? [stickAxis(pad, 6), stickAxis(pad, 7)] : hatDirection(pad.axes[HAT_AXIS]);
  values.push(...[-y, y, -x, x].map((amount) => +(amount > 0.5)));
  return {
    buttons: values.map((value) => ({ value })),
    axes: (linux ? [0, 1, 3, 4] : [0, 1]).map((place) => stickAxis(pad, place)),
  };
}
