// Tells a tap that is meant from a slip of a small finger.

const DOUBLE_TAP = 450; // ms
const FINGER = 48; // px
const SWITCH = "[aria-pressed], summary, [type=checkbox]"; // A second tap would undo the first.

/** What a control would do now. If that changes, it counts as another control. */
function meaning(control) {
  return control && !control.disabled ? `${control.id} ${control.dataset.when}` : "";
}

export class TapFilter {
  #last = { time: -DOUBLE_TAP }; // This is the latest tap that counted.
  #latest = this.#last; // This is the latest tap of all, which may have been a slip.
  #pressed = new Set();
  #isHurrying = false;
  #calmFrom = 0;

  /** Notes what was under each finger when it came down. */
  press(event, control) {
    if (event.isPrimary) this.#pressed.clear();
    this.#pressed.add(meaning(control));
    if (!control && follows(event, this.#latest)) this.#latest = tapOf(event);
  }

  /** Whether a press during an animation is meant to hurry it. */
  hurries(event) {
    if (follows(event, this.#last)) return false;
    this.#isHurrying = true;
    this.#count(event, "");
    return true;
  }

  /** Called when an animation ends. A finger that was hurrying it goes on tapping for a moment. */
  rest() {
    if (this.#isHurrying) this.#calmFrom = performance.now() + DOUBLE_TAP;
    this.#isHurrying = false;
  }

  /** Whether a click is meant. A quick second one isn't, if it hits a switch or a new control. */
  means(event, control) {
    if (!event.detail) return true; // This click is the keyboard's, or a screen reader's.
    const now = meaning(control);
    const isAgain = now === this.#last.meaning && !control.matches(SWITCH);
    const hasChanged = this.#pressed.size > 0 && !this.#pressed.has(now);
    const isTooSoon =
      event.timeStamp < this.#calmFrom || (follows(event, this.#latest) && !isAgain);
    this.#pressed.clear();
    this.#latest = tapOf(event);
    if (hasChanged || isTooSoon) return false;
    this.#count(event, now);
    return true;
  }

  #count(event, meaning) {
    this.#last = { ...tapOf(event), meaning };
    this.#latest = this.#last;
  }
}

function tapOf({ timeStamp, clientX, clientY }) {
  return { time: timeStamp, x: clientX, y: clientY };
}

function follows({ timeStamp, clientX, clientY }, { time, x, y }) {
  return timeStamp - time < DOUBLE_TAP && Math.hypot(clientX - x, clientY - y) < FINGER;
}
