import assert from "node:assert/strict";
import { beforeEach, test } from "node:test";
import { Outbox } from "../../gobbitsch/ui/static/outbox.js";

const HELLO = { hello: true };

beforeEach((context) => {
  const kept = new Map();
  globalThis.sessionStorage = {
    getItem: (key) => kept.get(key) ?? null,
    setItem: kept.set.bind(kept),
  };
  context.mock.timers.enable({ apis: ["setTimeout"] });
});

/** An open outbox whose hello has been answered. */
function opened() {
  const host = { sent: [], silences: 0 };
  host.send = (message) => host.sent.push(message);
  host.onSilence = () => host.silences++;
  const outbox = new Outbox(host);
  const answer = () => outbox.answered(host.sent.at(-1).id);
  const actions = () => host.sent.map((message) => message.do ?? "hello");
  outbox.open(HELLO);
  answer();
  return { outbox, host, answer, actions };
}

test("it sends one message at a time, in their order", () => {
  const { outbox, answer, actions } = opened();
  outbox.post({ do: "a" });
  outbox.post({ do: "b" });
  assert.deepEqual(actions(), ["hello", "a"]);
  assert.equal(outbox.answered("another view's"), false);
  answer();
  answer();
  assert.deepEqual([actions(), outbox.isEmpty], [["hello", "a", "b"], true]);
});

test("of the letters that wait for one box, only the latest text is sent", () => {
  const { outbox, host, answer } = opened();
  for (const text of ["M", "Mi", "Mia"]) outbox.post({ do: "name", text, typing: true });
  assert.ok(outbox.holds("name"));
  answer();
  assert.deepEqual(
    host.sent.slice(1).map(({ text }) => text),
    ["M", "Mia"],
  );
});

test("after a gap it repeats typing and named taps, and no other tap", () => {
  const { outbox, answer, actions } = opened();
  outbox.close();
  outbox.post({ do: "roll" });
  outbox.post({ do: "name", typing: true });
  outbox.post({ do: "report", tap: "x" });
  outbox.open(HELLO);
  answer();
  answer();
  assert.deepEqual(actions(), ["hello", "hello", "name", "report"]);
});

test("a named tap outlasts a reload until it is answered", () => {
  opened().outbox.post({ do: "report 3", tap: "x" });
  const reloaded = opened();
  assert.deepEqual(reloaded.outbox.taps, ["report 3"]);
  assert.equal(reloaded.host.sent.at(-1).tap, "x");
  reloaded.answer();
  assert.deepEqual(opened().actions(), ["hello"]);
});

test("it reports a silence only while a message has no answer", (context) => {
  const { outbox, host } = opened();
  context.mock.timers.tick(60_000);
  assert.equal(host.silences, 0);
  outbox.post({ do: "a" });
  context.mock.timers.tick(10_000);
  assert.equal(host.silences, 1);
});
