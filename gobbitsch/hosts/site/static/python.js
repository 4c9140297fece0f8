// Starts Pyodide, with the packs that `packs.py` has made.

import { download } from "./download.js";
import { forgetMemory, keepMemory, keptMemory, makeRoom } from "./memory.js";

const place = (pack) => `/packs/${pack}`;
const PACKS = ["standard", "libraries", "game"];
const AT_THE_START = [...PACKS, "machine", "loader", "runtime"];
// Our standard library is in a pack, so Pyodide gets an empty zip file in place of its own.
const EMPTY_ZIP = "data:application/zip;base64,UEsFBgAAAAAAAAAAAAAAAAAAAAAAAA==";

export class Python {
  pyodide;
  #files;
  #loaded = new Set(PACKS);

  /** `files` has the URL and the size of each. `onProgress` gets a share from 0 to 1. */
  async start({ role, files, lock, edition, lang, cache, isAppleTablet }, onProgress) {
    this.#files = files;
    if (isAppleTablet) avoidWasmGc();
    const responses = downloadAll(files, onProgress);
    const memory = cache && keptMemory(cache);
    this.pyodide = await startPyodide(files, responses, lock, memory).catch(async (error) => {
      await Promise.all(Object.values(responses)); // A failed download is reported as that.
      if (await memory) await forgetMemory(cache); // It may be to blame.
      throw error;
    });
    if ((await memory) || role !== "page") return;
    this.pyodide.runPython(`
      from gobbitsch.hosts.site.browser import tab, warming
      warming.warm_up(${JSON.stringify(edition)}, "${lang}")`);
    if (globalThis.caches) keepMemory(cache, this.pyodide.makeMemorySnapshot());
  }

  async load(name) {
    if (!this.#loaded.has(name)) this.add(name, await unzipped(download(this.#files[name])));
  }

  add(name, pack) {
    unpack(this.pyodide.FS, name, pack);
    this.pyodide.runPython(`import sys; sys.path.append("${place(name)}")`);
    this.#loaded.add(name);
  }

  module(name) {
    return this.pyodide.pyimport(`gobbitsch.hosts.site.browser.${name}`);
  }
}

/** Gives the promise of a response for each name. */
function downloadAll(files, onProgress) {
  const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);
  const total = sum(AT_THE_START.map((name) => files[name].size));
  const arrived = {};
  const fetching = (name) =>
    download(files[name], (bytes) => {
      arrived[name] = bytes;
      onProgress(sum(Object.values(arrived)) / total);
    });
  return Object.fromEntries(AT_THE_START.map((name) => [name, fetching(name)]));
}

/** The kept memory is still being read while the packs are unzipped and the scripts compiled. */
async function startPyodide(files, responses, lock, comingMemory) {
  const packs = Promise.all(PACKS.map((name) => unzipped(responses[name])));
  const modules = Promise.all([responses.loader, responses.runtime].map(imported));
  const memory = await comingMemory;
  const machine = watchMachine(files.machine.url, responses.machine, memory);
  const loading = modules.then(([loader, runtime]) =>
    loader.loadPyodide({
      createPyodideModule: runtime.default,
      indexURL: new URL(".", files.machine.url).href,
      stdLibURL: EMPTY_ZIP,
      lockFileContents: lock,
      ...(memory ? { _loadSnapshot: memory } : { _makeSnapshot: true }),
      env: { PYTHONPATH: PACKS.map(place).join(":") },
      fsInit: async (disk) => {
        for (const [index, pack] of (await packs).entries()) unpack(disk, PACKS[index], pack);
      },
    }),
  );
  const [pyodide] = await Promise.all([loading, machine, packs]);
  return pyodide;
}

/** A browser remembers a failed import for good, so only a file that has arrived is imported. */
async function imported(response) {
  const code = await (await response).arrayBuffer();
  return import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
}

/** Hands Pyodide our download of its machine. It rejects if that doesn't compile. */
function watchMachine(url, arriving, memory) {
  const fetchOthers = fetch;
  globalThis.fetch = (asked, options) =>
    String(asked) === url && !options?.signal ? arriving : fetchOthers(asked, options);
  const instantiate = WebAssembly.instantiateStreaming;
  const headers = { "Content-Type": "application/wasm" };
  const compile = async (imports) => {
    const response = await arriving;
    const isTyped = response.headers.get("Content-Type") === headers["Content-Type"];
    const typed = isTyped ? response : new Response(response.body, { headers });
    const machine = await instantiate(typed, imports);
    if (memory) makeRoom(machine.instance.exports.memory, memory.byteLength);
    return machine;
  };
  return new Promise((resolve) => {
    WebAssembly.instantiateStreaming = (_response, imports) => {
      const compiling = compile(imports);
      resolve(compiling);
      return compiling;
    };
  });
}

/** Pyodide's two small wasm-gc modules crashed tabs on iPadOS 18. It can do without them. */
function avoidWasmGc() {
  const check = (bytes) => {
    const names = bytes.byteLength < 1000 ? new TextDecoder().decode(bytes) : "";
    if (/trampoline_call|JsvError_Check/.test(names)) throw new WebAssembly.CompileError();
    return bytes;
  };
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(check(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(check(bytes)) });
}

async function unzipped(response) {
  const bytes = (await response).body.pipeThrough(new DecompressionStream("gzip"));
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
