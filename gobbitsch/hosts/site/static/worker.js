// Runs Python off the main thread: as a tab's page, or as its helper for heavy jobs.

import { Python } from "./python.js";
import { Storage } from "./storage.js";

const python = new Python();
let handle;
let queue = Promise.resolve();
let timer;

/** One event at a time. After a failure, Python's state is unknown, and none is taken. */
function enqueue(event) {
  queue = queue
    .then(() => (event.start ? start(event.start) : handle?.(event)))
    .catch((error) => {
      handle = null;
      postMessage({ failure: error.name, details: String(error.message) });
    });
}

function answer(text) {
  const { wait, ...news } = JSON.parse(text);
  postMessage(news);
  clearTimeout(timer);
  if (wait !== null) timer = setTimeout(enqueue, Math.ceil(1000 * wait), { tick: true });
}

async function start(facts) {
  postMessage({ progress: 0 }); // This tells the page that our script has arrived.
  const starting = python.start(facts, (progress) => postMessage({ progress }));
  handle = await (facts.role === "page" ? asPage(starting, facts) : asHelper(starting));
  postMessage({ isReady: true });
}

async function asPage(starting, { edition, lang, url, notebooks }) {
  const storage = new Storage(() => enqueue({ tick: true }));
  await Promise.all([starting, storage.open()]);
  const tab = python.module("tab").BrowserTab(edition, lang, url, JSON.stringify(notebooks));
  return async (event) => {
    let hasChanges = false;
    const turn = (event) =>
      storage.exchange((news) => {
        const changes = JSON.parse(tab.begin(JSON.stringify({ ...event, ...news })));
        hasChanges ||= changes.length > 0;
        return changes;
      });
    // A connection that was cut during the first transaction is made again by the second.
    const refusal = (await turn(event)) && (await turn({}));
    answer(tab.end(refusal));
    if (hasChanges && !refusal) postMessage({ hasSaved: true });
  };
}

async function asHelper(starting) {
  await starting;
  const helper = python.module("helper").Helper();
  return async (event) => {
    if (event.needs) await python.load(event.needs);
    answer(helper.handle(JSON.stringify(event)));
  };
}

addEventListener("message", ({ data }) => enqueue(data));
