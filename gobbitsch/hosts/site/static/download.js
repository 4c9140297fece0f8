// Fetches one of the site's files whole, over a network that may stall, cut or reset it.

export const STALL = 10_000; // ms without a single byte
const PAUSES = [0, 500, 2000]; // ms before each attempt

/** `file` has a `url` and a `size`. `onBytes` is told how many of them have arrived. */
export async function download(file, onBytes = () => {}) {
  const kept = await globalThis.caches?.match(file.url).catch(() => null);
  if (kept) {
    onBytes(file.size);
    return kept;
  }
  let failure;
  for (const pause of PAUSES) {
    await new Promise((done) => setTimeout(done, pause));
    try {
      // What failed may have been a school's login page, which the browser has cached.
      return await attempt(file, failure ? "reload" : "default", onBytes);
    } catch (error) {
      failure = error;
    }
  }
  throw failure;
}

/** The response is the browser's own, so that it can reuse the code that it compiled from it. */
export async function attempt({ url, size }, cache, onBytes = () => {}) {
  const stopping = new AbortController();
  const stop = () => stopping.abort(new Error(`${url} has stalled.`));
  let timer = setTimeout(stop, STALL);
  try {
    const response = await fetch(url, { cache, signal: stopping.signal });
    if (!response.ok) throw new Error(`${url}: ${response.status}`);
    const reader = response.clone().body.getReader();
    let arrived = 0;
    for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
      clearTimeout(timer);
      timer = setTimeout(stop, STALL);
      arrived += chunk.value.length;
      onBytes(arrived);
    }
    if (size && arrived !== size) throw new Error(`${url} has ${arrived} of ${size} bytes.`);
    return response;
  } finally {
    clearTimeout(timer);
  }
}
