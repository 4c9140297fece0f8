// Starts Pyodide, with the packs that `packs.py` has made.

const place = (pack) => `/packs/${pack}`;
const AT_THE_START = ["standard", "libraries", "game"];

export class Python {
  #files;
  #pyodide;
  #loaded = new Set(AT_THE_START);

  /** `files` has the URL and the size of each. `onProgress` gets a share from 0 to 1. */
  async start({ role, files, lock, edition, lang, cache }, onProgress) {
    this.#files = files;
    const total = [...AT_THE_START, "machine"].reduce((sum, name) => sum + files[name].size, 0);
    let arrived = 0;
    const count = (bytes) => {
      arrived += bytes;
      onProgress(arrived / total);
    };
    const memory = await keptMemory(cache);
    // Pyodide would wait for ever if a download failed, so we watch those ourselves.
    this.#pyodide = await new Promise((resolve, fail) => {
      const fetching = AT_THE_START.map((name) => fetchPack(files[name].url, count));
      const packs = new Promise((arrive) => Promise.all(fetching).then(arrive, fail));
      watchMachine(memory, count, fail);
      startPyodide(files, lock, packs, memory).then(resolve, fail);
    }).catch(async (error) => {
      if (memory) await forgetMemory(cache); // it may be to blame
      throw error;
    });
    if (memory || role !== "page") return;
    this.#pyodide.runPython(`
      from gobbitsch.hosts.site.browser.warming import warm_up
      warm_up(${JSON.stringify(edition)}, "${lang}")`);
    if (globalThis.caches) keepMemory(cache, this.#pyodide.makeMemorySnapshot());
  }

  async load(name) {
    if (this.#loaded.has(name)) return;
    unpack(this.#pyodide.FS, name, await fetchPack(this.#files[name].url, () => {}));
    this.#pyodide.runPython(`import sys; sys.path.append("${place(name)}")`);
    this.#loaded.add(name);
  }

  module(name) {
    return this.#pyodide.pyimport(`gobbitsch.hosts.site.browser.${name}`);
  }
}

async function startPyodide(files, lock, packs, memory) {
  const [loader, runtime] = await Promise.all([
    import(files.loader.url),
    import(files.runtime.url),
  ]);
  return loader.loadPyodide({
    createPyodideModule: runtime.default,
    indexURL: new URL(".", files.machine.url).href,
    stdLibURL: files.empty.url,
    lockFileContents: lock,
    ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
    env: { PYTHONPATH: AT_THE_START.map(place).join(":") },
    fsInit: async (disk) => {
      for (const [index, pack] of (await packs).entries()) unpack(disk, AT_THE_START[index], pack);
    },
  });
}

/** Counts Pyodide's own download, and takes it under whatever type the host gives it. */
function watchMachine(memory, count, fail) {
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  WebAssembly.instantiateStreaming = async (fetching, imports) => {
    try {
      const response = await fetching;
      if (!memory) counted(response.clone(), count).pipeTo(new WritableStream()).catch(fail);
      // Only with the very response can a browser use the code that it compiled last time.
      const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
      const typed = isTyped ? response : new Response(response.body, { headers });
      const machine = await instantiate(typed, imports);
      if (memory) makeRoom(machine.instance.exports.memory, memory.byteLength);
      return machine;
    } catch (error) {
      fail(error);
      throw error;
    }
  };
}

function counted(response, count) {
  if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
  const transform = (chunk, onward) => {
    count(chunk.length);
    onward.enqueue(chunk);
  };
  return response.body.pipeThrough(new TransformStream({ transform }));
}

async function fetchPack(url, count) {
  const bytes = counted(await fetch(url), count).pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(bytes).arrayBuffer());
}

/** A pack is one line of JSON with each file's size, and then the files. */
function unpack(disk, name, pack) {
  let start = pack.indexOf(10) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, start)));
  for (const [file, size] of Object.entries(sizes)) {
    const path = `${place(name)}/${file}`;
    disk.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    disk.writeFile(path, pack.subarray(start, start + size), { canOwn: true });
    start += size;
  }
}
