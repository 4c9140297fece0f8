import assert from "node:assert/strict";
import { test } from "node:test";
import { foresee } from "../../gobbitsch/ui/static/stages.js";

function after(taps, answered = []) {
  const { changes, canUndo } = foresee(taps, "undo", answered, ["go on"]);
  return [Object.fromEntries(changes), canUndo];
}

test("a waiting undo takes back the waiting taps first, and then the answered ones", () => {
  assert.deepEqual(after(["a", "a", "b", "undo"]), [{ a: 2, b: 0 }, true]);
  assert.deepEqual(after(["a", "undo", "undo"], ["c", "b"]), [{ a: 0, b: -1 }, true]);
});

test("it passes over a tap that lasts, and stops when nothing is left", () => {
  assert.deepEqual(after(["go on", "undo", "undo"], ["a"]), [{ "go on": 1, a: -1 }, false]);
});
