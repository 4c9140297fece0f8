import assert from "node:assert/strict";
import { test } from "node:test";
import { TapFilter } from "../../gobbitsch/ui/static/tap-filter.js";

const control = (id, when = 0, isSwitch = false) => ({
  id,
  dataset: { when },
  matches: () => isSwitch,
});
const tap = (timeStamp, clientX = 0) => ({ detail: 1, timeStamp, clientX, clientY: 0 });
const ROLL = control("roll");
const PASS = control("pass");

function afterATapOn(first) {
  const filter = new TapFilter();
  assert.ok(filter.means(tap(1000), first));
  return filter;
}

test("a quick second tap doesn't reach a control that has just come under the finger", () => {
  assert.equal(afterATapOn(ROLL).means(tap(1200), PASS), false);
  assert.equal(afterATapOn(ROLL).means(tap(1200), control("roll", 1)), false);
});

test("it does reach the same control, a far one, or any after a pause", () => {
  assert.ok(afterATapOn(ROLL).means(tap(1200), ROLL));
  assert.ok(afterATapOn(ROLL).means(tap(1200, 60), PASS));
  assert.ok(afterATapOn(ROLL).means(tap(1500), PASS));
});

test("a double tap doesn't switch a switch back", () => {
  const chances = control("chances", 0, true);
  assert.equal(afterATapOn(chances).means(tap(1200), chances), false);
  assert.ok(afterATapOn(chances).means(tap(1500), chances));
});

test("no tap of a burst gets through, even if one between them hits nothing", () => {
  const filter = afterATapOn(ROLL);
  assert.equal(filter.means(tap(1300), PASS), false);
  assert.equal(filter.means(tap(1600), PASS), false);
  filter.press({ ...tap(1900), isPrimary: true }, null);
  filter.press({ ...tap(2200), isPrimary: true }, PASS);
  assert.equal(filter.means(tap(2200), PASS), false);
  assert.ok(filter.means(tap(2700), PASS));
});

test("a finger that comes to rest during a tap doesn't spoil it", () => {
  const filter = new TapFilter();
  filter.press({ isPrimary: true }, ROLL);
  filter.press({ isPrimary: false }, null);
  assert.ok(filter.means(tap(1000), ROLL));
});

test("the keyboard is never held back", () => {
  assert.ok(afterATapOn(ROLL).means({ ...tap(1001), detail: 0 }, PASS));
});

test("a control that changes between press and release takes no tap", () => {
  const filter = new TapFilter();
  filter.press({ isPrimary: true }, ROLL);
  assert.equal(filter.means(tap(1000), PASS), false);
});

test("a finger that hurried an animation chooses nothing for a moment", (context) => {
  context.mock.method(performance, "now", () => 3000);
  const filter = afterATapOn(ROLL);
  assert.equal(filter.hurries(tap(1200)), false);
  assert.ok(filter.hurries(tap(2000)));
  filter.rest();
  assert.equal(filter.means(tap(3200, 200), PASS), false);
  assert.ok(filter.means(tap(3700, 200), PASS));
});
