// Keeps the browser's address, title and Back button in step with the page.

const CALM = 400; // ms between changes of the address; Safari refuses over 100 in 30 seconds

/** `write` turns a page's address into a URL, and `read` gives the one in the address bar. */
export class History {
  #read;
  #write;
  #address;
  #timer = null;

  constructor({ read, write, onBack }) {
    this.#read = read;
    this.#write = write;
    this.#address = read();
    addEventListener("popstate", () => {
      if (read() === this.#address) return; // only a jump within the page
      this.#address = read();
      onBack(this.#address);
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
      this.#replace();
      history.pushState(null, "", this.#write(address));
      scrollTo(0, 0);
    }
    this.#address = address;
    if (this.#timer === null && this.#replace()) this.#rest();
  }

  #rest() {
    this.#timer = setTimeout(() => {
      this.#timer = null;
      if (this.#replace()) this.#rest();
    }, CALM);
  }

  #replace() {
    if (this.#read() === this.#address) return false;
    history.replaceState(null, "", this.#write(this.#address));
    return true;
  }
}
