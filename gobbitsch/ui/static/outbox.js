// Sends one message at a time, and keeps typed text until it has been answered.

const PATIENCE = 10_000; // ms without an answer, after which the host is told

export class Outbox {
  #host;
  #name = Math.random().toString(36).slice(2); // several views may hear the same answers
  #count = 0;
  #waiting = [];
  #sent = null;
  #isOpen = false;
  #timer;

  constructor(host) {
    this.#host = host;
  }

  get isEmpty() {
    return !this.#sent && !this.#waiting.length;
  }

  /** After a gap, a tap may be out of date or already done. Typing is safe to send again. */
  open(hello) {
    const typing = [this.#sent, ...this.#waiting].filter((message) => message?.typing);
    this.#waiting = [hello, ...typing];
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
    this.#sendNext();
  }

  holds(action) {
    return [this.#sent, ...this.#waiting].some((message) => message?.do === action);
  }

  /** Whether it was ours. */
  answered(id) {
    if (!this.#sent || id !== this.#sent.id) return false;
    clearTimeout(this.#timer);
    this.#sent = null;
    this.#sendNext();
    return true;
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
