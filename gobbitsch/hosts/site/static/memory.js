// Keeps Python's memory after its first start, which spares later starts all imports. It holds
// nothing of the user's. This part of Pyodide is unofficial, so check it with each new version.

const MEMORY = "python-memory";
const PAGE = 2 ** 16; // bytes
const SPARE = 200e6; // bytes that stay free, since the user's work matters more

export async function keptMemory(cache) {
  const kept = await globalThis.caches?.match(MEMORY, { cacheName: cache }).catch(() => null);
  return kept?.arrayBuffer().catch(() => null);
}

export async function keepMemory(cache, memory) {
  try {
    const { quota, usage } = await navigator.storage.estimate();
    if (quota - usage > SPARE) await (await caches.open(cache)).put(MEMORY, new Response(memory));
  } catch {} // Then the next start takes longer.
}

export async function forgetMemory(cache) {
  await (await caches.open(cache)).delete(MEMORY);
}

/** Grows Pyodide's memory, which starts out smaller than the one that was kept. */
export function makeRoom(memory, bytes) {
  memory.grow(Math.max(0, Math.ceil((bytes - memory.buffer.byteLength) / PAGE)));
}
