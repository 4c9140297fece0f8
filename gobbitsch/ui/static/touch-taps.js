// Finds the taps for which a browser sends no click: one that slides a little, and one that comes
// while another finger rests on the screen.

const STEADY = 8; // px; every browser takes so short a slide for a tap
const LONGEST = 1000; // ms; a finger that stays longer has only been resting

export class TouchTaps {
  #controlOf;
  #fingers = new Map();

  /** `controlOf` gives the control that an element belongs to, if any. */
  constructor(controlOf) {
    this.#controlOf = controlOf;
  }

  start({ changedTouches, touches, timeStamp }) {
    for (const { identifier, target, clientX, clientY } of changedTouches) {
      const control = this.#controlOf(target);
      const place = control && placeOf(control);
      this.#fingers.set(identifier, { control, place, clientX, clientY, timeStamp });
    }
    if (touches.length > 1) for (const finger of this.#fingers.values()) finger.hasCompany = true;
  }

  end(event) {
    for (const touch of event.changedTouches) {
      const finger = this.#fingers.get(touch.identifier);
      this.#fingers.delete(touch.identifier);
      if (!finger?.control || !this.#isLostTap(finger, touch, event.timeStamp)) continue;
      if (event.cancelable) event.preventDefault(); // Otherwise some browsers would click as well.
      const { clientX, clientY } = touch;
      const tap = { bubbles: true, cancelable: true, detail: 1, clientX, clientY };
      finger.control.dispatchEvent(new MouseEvent("click", tap));
    }
  }

  #isLostTap(finger, { clientX, clientY }, now) {
    const hasSlid = Math.hypot(clientX - finger.clientX, clientY - finger.clientY) > STEADY;
    const under = document.elementFromPoint(clientX, clientY);
    const isStillOnIt = under && this.#controlOf(under) === finger.control;
    const hasScrolled = placeOf(finger.control) !== finger.place;
    const isBrief = now - finger.timeStamp < LONGEST;
    return (hasSlid || finger.hasCompany) && isStillOnIt && isBrief && !hasScrolled;
  }
}

/** A text that changes when the page is zoomed, or anything around the control is scrolled. */
function placeOf(control) {
  const { scale, pageLeft, pageTop } = visualViewport;
  const place = [scale, pageLeft, pageTop];
  for (let box = control; box; box = box.parentElement) place.push(box.scrollLeft, box.scrollTop);
  return place.join();
}
