// Joins the shell to Python in a worker. Until that is ready, it shows views made beforehand.

import { Shell } from "../../../ui/static/shell.js";
import { History } from "../../static/history.js";
import { STALL } from "./download.js";
import { OfflineCopy } from "./offline.js";
import { handOver } from "./sharing.js";

const HEAD_START = 3000; // ms for the first taps, before all that is needed offline is fetched

const site = JSON.parse(document.getElementById("gob-site").textContent);
const boot = window.gobbitschBoot; // `boot.js` gives it only to a browser that can run the site.
const root = document.querySelector("main");
const loading = document.querySelector(".gob-loading");
const spoken = [chosenLanguage(), ...navigator.languages.map((name) => name.slice(0, 2))];
const lang = spoken.find((code) => code in site.early) ?? "en";
let page;
let helper;
let isReady = false;
let offlineCopy;
let hasAskedToPersist = false;

const shell = new Shell(root, {
  send: (message) => (isReady ? page.postMessage({ message }) : answerEarly(message)),
  onSilence: () => {},
  save: (file) => handOver(file, site.early[root.lang].save),
  onUpdate: (update) => {
    path.follow(update);
    if (update.lang !== lang || chosenLanguage()) rememberLanguage(update.lang);
  },
});
const path = new History({
  read: () => location.hash.replace(/^#\/?/, ""),
  write: (address) => `#/${address}`,
  onBack: (back) => shell.post({ back }),
});

function chosenLanguage() {
  try {
    return localStorage.getItem("gobbitsch-lang");
  } catch {} // A browser may forbid its storage.
}

function rememberLanguage(code) {
  try {
    localStorage.setItem("gobbitsch-lang", code);
  } catch {}
}

function answerEarly({ id, back, do: action }) {
  const earlyFor = (address) => {
    const asked = new URLSearchParams(address.split("?")[1]).get("lang");
    return site.early[Object.hasOwn(site.early, asked) ? asked : lang];
  };
  const address = back ?? earlyFor(path.address).addresses[action] ?? path.address;
  const { home, waiting, progress } = earlyFor(address);
  const screen = address.split("?")[0];
  const push = Boolean(action) && screen !== path.address.split("?")[0];
  loading.firstElementChild.textContent = progress;
  shell.receive({ ...(screen ? waiting : home), media: site.media, address, push, answers: id });
}

function startWorker(role, listener) {
  const worker = new Worker(site.files.worker.url, { type: "module" });
  const giveUp = (details) => {
    clearTimeout(stalled);
    worker.terminate();
    listener({ failure: "Error", details });
  };
  const stalled = setTimeout(giveUp, 2 * STALL, "The worker’s script has stalled.");
  worker.onerror = ({ message }) => giveUp(message ?? "The worker’s script didn’t load.");
  worker.onmessage = ({ data }) => {
    clearTimeout(stalled);
    listener(data);
  };
  const { files, lock, edition, cache, notebooks } = site;
  const url = location.origin + location.pathname;
  const isAppleTablet = "standalone" in navigator && navigator.maxTouchPoints > 0;
  const start = { role, files, lock, edition, lang, cache, url, notebooks, isAppleTablet };
  worker.postMessage({ start });
  return worker;
}

function hearPage(news) {
  if (news.progress) loading.querySelector("progress").value = 0.9 * news.progress;
  if (news.isReady) shell.whenShown(begin);
  if (news.failure) fail(news);
  if (news.hasSaved) askToPersist();
  for (const update of news.updates ?? []) shell.receive(update);
  for (const order of news.orders ?? []) {
    helper ??= startWorker("helper", hearHelper);
    helper.postMessage(order);
  }
}

function hearHelper({ results = [], failure }) {
  for (const result of results) page.postMessage({ result });
  if (!failure) return;
  helper.terminate();
  helper = null; // The next job starts a new one.
  page.postMessage({ result: { lost: true } });
}

function begin() {
  isReady = true;
  page.postMessage({ open: path.address });
  shell.greet();
  shell.whenShown(() => loading.remove());
  boot.succeed();
  setTimeout(() => offlineCopy.keep(), HEAD_START);
}

function fail({ failure, details }) {
  const isTooOld = failure === "CompileError";
  document.querySelector(isTooOld ? "#gob-too-old pre" : "#gob-failed pre").textContent = details;
  if (isTooOld) document.documentElement.className = "gob-too-old";
  else boot.fail();
}

/** A full device may delete the storage of any site that hasn't been granted this. */
function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

// The address lies after the "#", so a jump within the page must leave that alone.
root.addEventListener("click", (event) => {
  const jump = event.target.closest("a[href^='#']:not([data-do])");
  if (!jump) return;
  event.preventDefault();
  const target = document.querySelector(jump.hash);
  target.tabIndex = -1;
  target.focus({ preventScroll: true });
  target.scrollIntoView();
});
addEventListener("beforeunload", (event) => {
  if (root.querySelector("[data-unsaved]")) event.preventDefault();
});
// An iPad never asks before it closes a page, so unsaved work is tried again whenever it hides.
for (const type of ["pagehide", "visibilitychange"])
  addEventListener(type, () => isReady && page.postMessage({ tick: true }));

for (const file of Object.values(site.files)) file.url = new URL(file.url, location).href;
site.cache = `gobbitsch ${new URL(".", location)} ${site.version}`; // The service worker's name.
if (boot) {
  boot.begin();
  offlineCopy = new OfflineCopy(root, site);
  shell.greet();
  page = startWorker("page", hearPage);
}
