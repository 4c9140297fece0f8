// Keeps the browser's address, title and Back button in step with the page.

// Safari refuses over 100 changes of the address in 30 seconds.
const WINDOW = 30_000; // ms
const MOST_AT_ONCE = 50; // So many changes are made at once within the window.
const CALM = 1000; // ms between the changes beyond those

/** `write` turns a page's address into a URL, and `read` gives the one in the address bar. */
export class History {
  #read;
  #write;
  #address;
  #changes = [];
  #timer = null;
  #topAtClick = 0;
  #topAfterBack;

  constructor({ read, write, onBack }) {
    this.#read = read;
    this.#write = write;
    this.#address = read();
    addEventListener("popstate", ({ state }) => {
      if (read() === this.#address) return; // This was only a jump within the page.
      this.#address = read();
      this.#topAfterBack = state?.top;
      onBack(this.#address);
    });
    addEventListener("click", () => {
      this.#topAtClick = scrollY;
    });
    addEventListener("pagehide", () => this.#replace());
  }

  get address() {
    return this.#address;
  }

  follow({ address, push, title, lang }) {
    document.title = title ? `${title} · Gobbitsch` : "Gobbitsch";
    document.documentElement.lang = lang;
    if (push) {
      history.replaceState({ top: this.#topAtClick }, "", this.#write(this.#address));
      history.pushState(null, "", this.#write(address));
      scrollTo(0, 0);
    }
    if (this.#topAfterBack) scrollTo(0, this.#topAfterBack);
    this.#topAfterBack = undefined;
    this.#address = address;
    this.#changes = this.#changes.filter((time) => time > performance.now() - WINDOW);
    if (this.#changes.length < MOST_AT_ONCE) this.#replace();
    else this.#timer ??= setTimeout(() => this.#replace(), CALM);
  }

  #replace() {
    clearTimeout(this.#timer);
    this.#timer = null;
    if (this.#read() === this.#address) return;
    this.#changes.push(performance.now());
    history.replaceState(history.state, "", this.#write(this.#address));
  }
}
