// Sends one message at a time, and keeps typed text and named taps until they are answered.

const PATIENCE = 10_000; // ms without an answer, after which the host is told
const KEPT = "gobbitsch-taps";

export class Outbox {
  #host;
  #name = Math.random().toString(36).slice(2); // Several views may hear the same answers.
  #count = 0;
  #waiting = keptTaps();
  #sent = null;
  #isOpen = false;
  #timer;

  constructor(host) {
    this.#host = host;
  }

  get isEmpty() {
    return !this.#sent && !this.#waiting.length;
  }

  /** After a gap, a tap may be out of date or already done. Typing and named taps are safe to repeat. */
  open(hello) {
    this.#waiting = [hello, ...this.#unanswered.filter(({ typing, tap }) => typing || tap)];
    this.#sent = null;
    this.#isOpen = true;
    this.#sendNext();
  }

  close() {
    this.#isOpen = false;
    clearTimeout(this.#timer);
  }

  post(message) {
    if (message.typing && this.#waiting.at(-1)?.do === message.do) this.#waiting.pop();
    this.#waiting.push(message);
    if (message.tap) this.#keepTaps();
    this.#sendNext();
  }

  holds(action) {
    return this.#unanswered.some((message) => message.do === action);
  }

  /** The actions of the named taps that have no answer yet, in their order. */
  get taps() {
    return this.#unanswered.filter((message) => message.tap).map((message) => message.do);
  }

  /** Takes note of an answer. Gives whether it answers this page's own message. */
  answered(id) {
    if (!this.#sent || id !== this.#sent.id) return false;
    clearTimeout(this.#timer);
    const { tap } = this.#sent;
    this.#sent = null;
    if (tap) this.#keepTaps();
    this.#sendNext();
    return true;
  }

  get #unanswered() {
    return [this.#sent, ...this.#waiting].filter(Boolean);
  }

  #keepTaps() {
    try {
      sessionStorage.setItem(KEPT, JSON.stringify(this.#unanswered.filter(({ tap }) => tap)));
    } catch {} // A browser may forbid its storage.
  }

  #sendNext() {
    if (this.#sent || !this.#isOpen || !this.#waiting.length) return;
    this.#count += 1;
    this.#sent = { ...this.#waiting.shift(), id: `${this.#name}-${this.#count}` };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#host.onSilence(), PATIENCE);
    this.#host.send(this.#sent);
  }
}

function keptTaps() {
  try {
    return JSON.parse(sessionStorage.getItem(KEPT)) ?? [];
  } catch {
    return [];
  }
}
