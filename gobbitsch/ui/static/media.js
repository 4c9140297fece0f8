// The pictures and sounds that the page has been sent, by name.

const DRAWING_STYLE =
  "<style>svg{display:block;width:100%;height:100%}text{font-family:var(--gob-font)}</style>";

export function bytesOf(base64) {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_zero, index) => text.charCodeAt(index));
}

export class Media {
  #contents = new Map();
  #images = new Map(); // Holding them lets the browser show them again without a blink.

  take({ media, forget }) {
    for (const name of forget) {
      URL.revokeObjectURL(this.#images.get(name)?.src);
      this.#images.delete(name);
      this.#contents.delete(name);
    }
    for (const [name, content] of Object.entries(media)) this.#contents.set(name, content);
  }

  bytes(name) {
    return bytesOf(this.#contents.get(name).split(",")[1]).buffer;
  }

  /** Gives each image its source. Resolves when the new ones can be shown. */
  fillImages(fragment) {
    const loading = [];
    for (const element of fragment.querySelectorAll("[data-picture]")) {
      const name = element.dataset.picture;
      if (!this.#images.has(name)) loading.push(this.#load(name));
      element.src = this.#images.get(name).src;
    }
    return Promise.all(loading);
  }

  /** In a shadow root, a drawing's ids are its own, and a morph passes it by. */
  fillDrawings(root) {
    for (const element of root.querySelectorAll("[data-drawing]")) {
      const name = element.dataset.drawing;
      if (element.drawn === name) continue;
      element.drawn = name;
      const shadow = element.shadowRoot ?? element.attachShadow({ mode: "open" });
      shadow.innerHTML = DRAWING_STYLE + this.#contents.get(name);
    }
  }

  #load(name) {
    const content = this.#contents.get(name) ?? "";
    const image = new Image();
    this.#images.set(name, image);
    const blob = content.startsWith("data:")
      ? new Blob([this.bytes(name)], { type: "image/png" })
      : new Blob([content], { type: "image/svg+xml" });
    return new Promise((done) => {
      image.onload = done;
      image.onerror = done;
      image.src = URL.createObjectURL(blob);
    });
  }
}
