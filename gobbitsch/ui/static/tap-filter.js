// Tells a tap that is meant from a slip of a small finger.

const DOUBLE_TAP = 450; // ms
const FINGER = 48; // px

/** What a control would do now. One that has changed it is another control. */
function meaning(control) {
  return control && !control.disabled ? `${control.id} ${control.dataset.when}` : "";
}

export class TapFilter {
  #last = { time: -DOUBLE_TAP };
  #pressed = null;
  #isHurrying = false;
  #calmFrom = 0;

  press(control) {
    this.#pressed = meaning(control);
  }

  /** Whether a press during an animation is meant to hurry it. */
  hurries(event) {
    if (this.#followsUp(event)) return false;
    this.#isHurrying = true;
    this.#note(event, "");
    return true;
  }

  /** A finger that was hurrying goes on tapping for a moment. */
  rest() {
    if (this.#isHurrying) this.#calmFrom = performance.now() + DOUBLE_TAP;
    this.#isHurrying = false;
  }

  /** The same control can be tapped again at once, but none that has only just come there. */
  means(event, control) {
    if (!event.detail) return true; // This click is the keyboard's, or a screen reader's.
    const now = meaning(control);
    const isAgain = now === this.#last.meaning;
    const pressed = this.#pressed ?? now;
    this.#pressed = null;
    if (now !== pressed || event.timeStamp < this.#calmFrom) return false;
    if (this.#followsUp(event) && !isAgain) return false;
    this.#note(event, now);
    return true;
  }

  #followsUp({ timeStamp, clientX, clientY }) {
    const { time, x, y } = this.#last;
    return timeStamp - time < DOUBLE_TAP && Math.hypot(clientX - x, clientY - y) < FINGER;
  }

  #note({ timeStamp, clientX, clientY }, meaning) {
    this.#last = { time: timeStamp, x: clientX, y: clientY, meaning };
  }
}
