// Joins the shell to Python in a worker. Until that is ready, it shows views made beforehand.

const HEAD_START = 3000; // ms for the first taps, before all that is needed offline is fetched

const site = JSON.parse(document.getElementById("gob-site").textContent);
const root = document.querySelector("main");
const loading = document.querySelector(".gob-loading");
const spoken = [chosenLanguage(), ...navigator.languages.map((name) => name.slice(0, 2))];
const lang = spoken.find((code) => code in site.early) ?? "en";
let page;
let helper;
let isReady = false;

const shell = new Shell(root, {
  send: (message) => (isReady ? page.postMessage({ message }) : answerEarly(message)),
  onSilence: () => {},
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
  } catch {} // a browser may forbid its storage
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
  worker.onmessage = ({ data }) => listener(data);
  worker.onerror = ({ message }) => listener({ failure: "Error", details: message ?? "" });
  const { files, lock, edition } = site;
  const cache = `gobbitsch ${new URL(".", location)} ${site.version}`; // the service worker's
  const url = location.origin + location.pathname;
  worker.postMessage({ start: { role, files, lock, edition, lang, cache, url } });
  return worker;
}

function hearPage(news) {
  if (news.progress) loading.querySelector("progress").value = 0.9 * news.progress;
  if (news.isReady) shell.whenShown(begin);
  if (news.failure) fail(news);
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
  helper = null; // the next job starts a new one
  page.postMessage({ result: { lost: true } });
}

function begin() {
  isReady = true;
  page.postMessage({ open: path.address });
  shell.greet();
  shell.whenShown(() => loading.remove());
  setTimeout(keepForOffline, HEAD_START);
}

function fail({ failure, details }) {
  const apology = document.getElementById(
    failure === "CompileError" ? "gob-too-old" : "gob-failed",
  );
  apology.querySelector("pre").textContent = details;
  document.documentElement.className = apology.id;
}

async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
    const registration = await navigator.serviceWorker.ready;
    registration.active.postMessage(site.version);
    await registration.update();
  } catch {} // plain HTTP has no service workers, and offline there is no update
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
  if (root.querySelector(".gob-unsaved")) event.preventDefault();
});

for (const file of Object.values(site.files)) file.url = new URL(file.url, location).href;
if (!document.documentElement.className) {
  shell.greet();
  page = startWorker("page", hearPage);
}
