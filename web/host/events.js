// The numbers of the event types in src/input/event.hpp, which are permanent.

export const KEY_DOWN = 1;
export const KEY_UP = 2;
export const TEXT = 3;
export const POINTER_DOWN = 4;
export const POINTER_MOVE = 5;
export const POINTER_UP = 6;
export const POINTER_CANCEL = 7;
export const WHEEL = 8;
export const PAD_VALUE = 9;
export const FOCUS = 10;
export const RESIZE = 11;
export const SAFE_AREA = 12;
export const PREFERENCES = 13;
export const LOCATION = 14;
export const PASTE = 15;
export const FILE = 16;
export const ACCESS = 17;
export const EDIT = 18;
export const STORAGE_CHANGED = 20;
export const STORAGE_FAILED = 21;
export const COPIED = 22;
export const BACK = 23;
export const RIGGED = 24;
