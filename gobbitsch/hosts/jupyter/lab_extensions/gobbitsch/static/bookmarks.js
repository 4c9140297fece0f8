// Notes in each cell's metadata the addresses of its screens, which name the game or the design.

const KEY = "gobbitsch_addresses";
const PATIENCE = 5000; // ms; a cell that was changed may show no screen any more

export class Bookmarks {
  #returning = new Map(); // This has the addresses that a cell's new screens have yet to open.

  constructor(notebook) {
    // `widget.js` sends this event after each update of a screen.
    notebook.node.addEventListener("gobbitsch-shown", ({ target, detail }) => {
      const cell = notebook.widgets.find((each) => each.node.contains(target));
      const number = [...cell.node.querySelectorAll(".gob-notebook")].indexOf(target);
      this.#hear(cell, number, detail);
    });
  }

  /** Runs a cell again, and resolves when its screens are back where they were. */
  async keptThrough(cell, run) {
    const addresses = new Map(addressesOf(cell).entries());
    const back = new Promise((onBack) => this.#returning.set(cell, { addresses, onBack }));
    await run();
    if (addresses.size) await Promise.race([back, pause(PATIENCE)]);
  }

  #hear(cell, number, { address, open }) {
    const { addresses, onBack } = this.#returning.get(cell) ?? {};
    if (addresses?.has(number)) {
      open(addresses.get(number));
      addresses.delete(number);
      return;
    }
    if (addresses?.size === 0) onBack();
    const noted = addressesOf(cell);
    noted[number] = address;
    cell.model.setMetadata(KEY, noted);
  }
}

function addressesOf(cell) {
  return Array.from(cell.model.getMetadata(KEY) ?? []);
}

function pause(milliseconds) {
  return new Promise((done) => setTimeout(done, milliseconds));
}
