// Run by Node.js while a site is built. Only Pyodide's own Python can compile for Pyodide.

import { pathToFileURL } from "node:url";

const [runtime, packs] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${runtime}/pyodide.mjs`));
const python = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0" } });
python.mountNodeFS("/packs", packs);
python.runPython(`
import sys
sys.path += ["/packs/game", "/packs/libraries"]
from gobbitsch.hosts.site.browser.precompiling import precompile
precompile()
`);
