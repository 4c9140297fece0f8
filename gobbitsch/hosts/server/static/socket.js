// Joins the shell to the server, and joins it again after any gap.

import { Shell } from "../../../ui/static/shell.js";
import { History } from "../../static/history.js";

const TOO_LARGE = 1009;
const RETRY = 1000; // ms
const RETRY_WHEN_REFUSED = 5000;

const KEYS = "gobbitsch-keys";

const root = document.querySelector("main");
const refusal = document.querySelector(".gob-refusal");
const name = crypto.getRandomValues(new Uint32Array(4)).join("");
const keys = keepKeys();
let socket = null;
let timer;

const shell = new Shell(root, {
  send: (message) => socket.send(JSON.stringify(message)),
  onSilence: () => lose(),
  onUpdate: (update) => path.follow(update),
});
const path = new History({
  read: () => location.pathname.slice(1) + location.search,
  write: (address) => `./${address}`,
  onBack: (back) => shell.post({ back }),
});

/** The token and the pupil's code of the last links. Unlike a cookie, they stay with this port. */
function keepKeys() {
  const given = [...new URLSearchParams(location.search)];
  const fresh = Object.fromEntries(given.filter(([key]) => key === "token" || key === "join"));
  try {
    const all = { ...JSON.parse(localStorage.getItem(KEYS)), ...fresh };
    localStorage.setItem(KEYS, JSON.stringify(all));
    return all;
  } catch {
    return fresh; // A browser may forbid its storage.
  }
}

function query() {
  const lang = document.documentElement.lang;
  return new URLSearchParams({ page: name, address: path.address, lang, ...keys });
}

function connect() {
  clearTimeout(timer);
  if (socket || !root.isConnected) return;
  socket = new WebSocket(`${location.origin.replace("http", "ws")}/socket?${query()}`);
  socket.onopen = () => shell.greet();
  socket.onclose = ({ code }) => lose(code === TOO_LARGE ? refusal.dataset.tooLarge : "");
  socket.onmessage = ({ data }) => {
    const update = JSON.parse(data);
    if (update.refusal) return lose(update.refusal);
    refusal.hidden = true;
    root.removeAttribute("data-offline");
    shell.receive(update);
  };
}

function lose(reason = "") {
  socket.onopen = null;
  socket.onclose = null;
  socket.onmessage = null;
  socket.close();
  socket = null;
  shell.pause();
  refusal.textContent = reason;
  refusal.hidden = !reason;
  root.toggleAttribute("data-offline", !reason);
  timer = setTimeout(retry, reason ? RETRY_WHEN_REFUSED : RETRY);
}

async function retry() {
  if (!root.isConnected) return;
  connect();
  // A socket can't tell a stopped server from a link that has been renewed.
  const answer = await fetch(`./door?${query()}`).catch(() => null);
  if (answer?.status !== 403) return;
  const locked = new DOMParser().parseFromString(await answer.text(), "text/html");
  root.replaceWith(locked.querySelector("main"));
}

// A tablet that wakes up may hold a dead socket. A message finds that out.
function wake() {
  if (document.hidden) return;
  if (socket) shell.post({});
  else connect();
}

document.addEventListener("visibilitychange", wake);
addEventListener("online", wake);
connect();
