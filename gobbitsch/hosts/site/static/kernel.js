// JupyterLite's kernel imports this in place of Pyodide, and so starts the site's Python.
// `SITE` is put before this by the build.

import { Python } from "./python.js";
import { Storage } from "./storage.js";

export async function loadPyodide() {
  const files = structuredClone(SITE.files);
  for (const file of Object.values(files)) file.url = new URL(file.url, import.meta.url).href;
  const python = new Python();
  // A worker can't tell an iPad from a Mac.
  const isAppleTablet = /AppleWebKit(?!.*Chrome\/)/.test(navigator.userAgent);
  await python.start({ role: "notebook", files, lock: SITE.lock, isAppleTablet }, () => {});

  let kernel;
  const storage = new Storage(() => kernel?.exchange_soon());
  await storage.open();
  kernel = python.module("kernel").start({
    language: navigator.language,
    late_modules: JSON.stringify(SITE.lateModules),
    exchange: (work) => storage.exchange((news) => JSON.parse(work(JSON.stringify(news)))),
    fetch_now: (pack) => fetchNow(files[pack].url),
    add_pack: (pack, bytes) => python.add(pack, bytes.toJs()),
  });
  return python.pyodide;
}

/** An import can't wait for a promise, and a worker may block. */
function fetchNow(url) {
  const request = new XMLHttpRequest();
  request.open("GET", url, false);
  request.responseType = "arraybuffer";
  try {
    request.send();
  } catch {} // Then it has no status.
  return request.status === 200 ? request.response : undefined;
}
