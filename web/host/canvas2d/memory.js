// The program's memory, in which a frame lies. The layouts are those of src/platform/graphics.hpp.

export let bytes = new Uint8Array();
export let shorts = new Uint16Array(0);
export let words = new Uint32Array(0);
export let floats = new Float32Array(0);

/** @param {Uint8Array<ArrayBuffer>} heap */
export function useMemory(heap) {
  if (heap.buffer === bytes.buffer) return;
  bytes = heap;
  shorts = new Uint16Array(heap.buffer);
  words = new Uint32Array(heap.buffer);
  floats = new Float32Array(heap.buffer);
}
