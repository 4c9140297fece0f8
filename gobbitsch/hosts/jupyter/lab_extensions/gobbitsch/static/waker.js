// A widget lives in its kernel. When that is gone, the widget is asleep: it shows its picture and
// a Start button, which runs the cells down to it.

import { Bookmarks } from "./bookmarks.js";

const WIDGET = "application/vnd.jupyter.widget-view+json";
const GONE = ["restarting", "autorestarting", "dead"];

/** Looks after one open notebook. */
export class Waker {
  #panel;
  #session;
  #actions;
  #bookmarks;
  #liveWidgets = new Set(); // These are their models' ids.
  #cellsRun = new WeakSet();

  constructor(panel, actions) {
    this.#panel = panel;
    this.#session = panel.sessionContext;
    this.#actions = actions;
    this.#bookmarks = new Bookmarks(panel.content);
  }

  watch() {
    const panel = this.#panel;
    this.#session.kernelChanged.connect(() => this.#meetKernel());
    this.#session.statusChanged.connect((_session, status) => {
      if (GONE.includes(status)) this.#forgetKernel();
    });
    this.#session.iopubMessage.connect((_session, { header, content }) => {
      if (header.msg_type === "comm_open") this.#liveWidgets.add(content.comm_id);
    });
    this.#actions.executed.connect((_actions, { cell }) => this.#cellsRun.add(cell), panel);
    panel.context.ready.then(() => {
      panel.model.contentChanged.connect(() => queueMicrotask(() => this.#showSleepers()));
      this.#showSleepers();
    });
  }

  get #codeCells() {
    return this.#panel.content.widgets.filter((cell) => cell.model.type === "code");
  }

  #forgetKernel() {
    this.#liveWidgets.clear();
    this.#cellsRun = new WeakSet();
    this.#showSleepers();
  }

  /** After a reload, the kernel may be the old one, with its widgets. */
  async #meetKernel() {
    this.#forgetKernel();
    const kernel = this.#session.session?.kernel;
    const reply = await kernel?.requestCommInfo({}).catch(() => null); // It may die meanwhile.
    for (const id of Object.keys(reply?.content.comms ?? {})) this.#liveWidgets.add(id);
    this.#showSleepers();
  }

  /** Lab shows no widget that it doesn't trust, even if the kernel has it. */
  #isAwake(output) {
    return output.trusted && this.#liveWidgets.has(output.data[WIDGET]?.model_id);
  }

  #showSleepers() {
    const cells = this.#codeCells;
    if (!cells.some((cell) => cell.model.sharedModel.source.includes("gobbitsch"))) return;
    for (const cell of cells) {
      outputsOf(cell).forEach((output, index) => {
        const place = cell.outputArea.widgets[index]?.node;
        const shown = place?.querySelector(":scope > .gob-asleep");
        const isWidget = WIDGET in output.data || output.metadata.stands_for_a_widget;
        if (!isWidget || this.#isAwake(output)) shown?.remove();
        else if (!shown) place?.append(sleeper(output, () => this.#wake(cell)));
      });
    }
  }

  /** The cells above may define what this one needs. Those that have run are left alone. */
  async #wake(sleeping) {
    await this.#session.ready;
    await this.#session.session?.kernel?.info; // The picture stays while the kernel starts.
    const cells = this.#codeCells;
    for (const cell of cells.slice(0, cells.indexOf(sleeping) + 1)) {
      const hasRun = this.#cellsRun.has(cell) || outputsOf(cell).some((it) => this.#isAwake(it));
      if (hasRun && cell !== sleeping) continue;
      await this.#bookmarks.keptThrough(cell, () =>
        this.#actions.runCells(this.#panel.content, [cell], this.#session),
      );
    }
  }
}

function outputsOf({ model: { outputs } }) {
  return Array.from({ length: outputs.length }, (_none, index) => outputs.get(index));
}

function sleeper(output, wake) {
  const button = document.createElement("button");
  button.textContent = "▶ Start";
  button.onclick = async () => {
    button.disabled = true;
    await wake();
    button.disabled = false;
  };
  const whole = document.createElement("div");
  whole.className = "gob-asleep";
  whole.append(button, ...pictureOf(output));
  return whole;
}

/** In an `img`, even the picture of a notebook that isn't trusted can run no script. */
function pictureOf({ data }) {
  const picture = new Image();
  picture.alt = data["text/plain"] ?? "";
  if (data["image/png"]) picture.src = `data:image/png;base64,${data["image/png"]}`;
  if (data["image/svg+xml"])
    picture.src = `data:image/svg+xml,${encodeURIComponent(data["image/svg+xml"])}`;
  return picture.src ? [picture] : [];
}
