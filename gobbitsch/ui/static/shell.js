// Updates the page with new HTML, sends its actions and plays its effects. It knows no screen.

import { startDrag } from "./drag.js";
import { download, readUpload } from "./files.js";
import { moveInGrid, textForGrid } from "./grid.js";
import { bytesOf, Media } from "./media.js";
import { Outbox } from "./outbox.js";
import { showWaiting } from "./stages.js";
import { TapFilter } from "./tap-filter.js";
import { TouchTaps } from "./touch-taps.js";
import { Idiomorph } from "./vendor/idiomorph-0.8.0.esm.js";
import { Voice } from "./voice.js";

const TYPED_IN = "input:is([type=text], [type=number], [type=range])";
const TAPPED = "button:enabled, a[data-do], summary, [type=checkbox]";
const BOUNCE = 300; // ms; nobody rolls a die as fast, so a second tap within them is a slip

/** `host` has `send(message)`, `onSilence()` and `onUpdate(update, isOurs)`, and may have `save(file)`. */
export class Shell {
  #root;
  #host;
  #outbox;
  #media = new Media();
  #voice = new Voice();
  #taps = new TapFilter();
  #touches = new TouchTaps(controlOf);
  #calm = matchMedia("(prefers-reduced-motion: reduce)");
  #content = document.createElement("div");
  #live = document.createElement("div");
  #ending = new AbortController();
  #shown = Promise.resolve();
  #animations = [];
  #usesPointer = true;
  #toldDevice;
  #lastClick = -BOUNCE;
  #spokeLast = false;
  #hasActed = false;

  constructor(root, host) {
    this.#root = root;
    this.#host = host;
    this.#outbox = new Outbox(host);
    this.#live.className = "gob-unseen";
    this.#live.setAttribute("role", "status");
    this.#content.append(...root.childNodes);
    root.append(this.#content, this.#live);
    root.tabIndex = -1;
    this.#listen();
  }

  /** The host calls this on each new connection. */
  greet(more = {}) {
    this.#outbox.open({ hello: true, device: this.#device(), ...more });
  }

  post(message) {
    this.#outbox.post(message);
    this.#showBusy();
  }

  pause() {
    this.#outbox.close();
  }

  stop() {
    this.pause();
    this.#ending.abort();
    this.#voice.hush();
  }

  receive(update) {
    this.#shown = this.#shown.then(() => this.#show(update)).catch(reportError);
  }

  /** Calls back once all updates that have arrived so far are shown. */
  whenShown(callback) {
    this.#shown = this.#shown.then(callback).catch(reportError);
  }

  // From the user

  #listen() {
    const until = { signal: this.#ending.signal };
    const on = (type, listener) => this.#root.addEventListener(type, listener, until);
    on("click", (event) => this.#click(event));
    on("change", ({ target }) => this.#change(target));
    on("input", ({ target }) => {
      if (target.matches(TYPED_IN)) this.#act(target, { text: target.value, typing: true });
    });
    on("paste", (event) => this.#paste(event));
    on("beforeinput", (event) => this.#paste(event));
    on("submit", (event) => {
      event.preventDefault();
      const form = event.target;
      // One letter past the limit is enough to be refused.
      this.#act(form, { text: form.elements.text.value.slice(0, Number(form.dataset.limit) + 1) });
    });
    on("pointerdown", (event) => this.#press(event));
    const passively = { ...until, passive: true };
    this.#root.addEventListener("touchstart", (event) => this.#touches.start(event), passively);
    on("touchend", (event) => this.#touches.end(event));
    on("keydown", (event) => {
      this.#usesPointer = false;
      this.#escape(event);
      if (event.key === "Enter" && event.repeat)
        event.preventDefault(); // A held key chooses once.
      else if (event.key === "Enter" && event.target === this.#root) this.#hurry();
      moveInGrid(event);
    });
    // The body has the focus after a reload, and once a dialog hides the button that opened it.
    const withoutFocus = (event) => event.target === document.body && this.#escape(event);
    document.addEventListener("keydown", withoutFocus, until);
    on("focusout", ({ target, relatedTarget }) => {
      const grid = target.closest("[data-grid]");
      if (grid && !target.parentElement.contains(relatedTarget))
        this.post({ do: grid.dataset.grid });
    });
    this.#calm.addEventListener("change", () => this.#tellDevice(), until);
    window.speechSynthesis?.addEventListener("voiceschanged", () => this.#tellDevice(), until);
  }

  #escape({ key }) {
    if (key === "Escape") this.#root.querySelector(".gob-escape")?.click();
  }

  #press(event) {
    this.#usesPointer = true;
    const control = controlOf(event.target);
    this.#taps.press(event, control);
    const isOnAnimation = !control && event.target.closest("[data-hurry]");
    if (isOnAnimation && this.#taps.hurries(event)) this.#hurry();
    if (!control?.dataset.drag) return;
    const { drag, when } = control.dataset;
    startDrag(event, control, (onto) =>
      this.post({ do: drag, when: Number(when), text: onto.dataset.do }),
    );
  }

  #paste(event) {
    const text = textForGrid(event);
    if (!text) return;
    event.preventDefault();
    event.target.blur(); // A box that is in use would not follow the answer.
    this.post({ do: event.target.dataset.paste, text });
  }

  #hurry() {
    const animated = this.#content.querySelector("[data-hurry]");
    if (animated) this.post({ do: animated.dataset.hurry });
  }

  #click(event) {
    const control = event.target.closest(TAPPED);
    if (!control || event.ctrlKey || event.metaKey || event.shiftKey) return;
    if (!this.#taps.means(event, control)) return event.preventDefault();
    // Safari leaves the focus in a box, whose text would then not follow the action.
    if (document.activeElement.matches(TYPED_IN)) document.activeElement.blur();
    if (control.matches("[data-opener]")) control.nextElementSibling.click();
    if (control.dataset.copies) copy(this.#content.querySelector(control.dataset.copies), control);
    if (!control.dataset.do || control.matches("input")) return;
    event.preventDefault();
    const isBounce = event.timeStamp - this.#lastClick < BOUNCE;
    if (!control.matches("[data-once]")) this.#act(control);
    else if (isBounce) return;
    else this.#act(control, { tap: Math.random().toString(36).slice(2, 12) });
    this.#lastClick = event.timeStamp;
    this.#hasActed = true;
    this.#voice.wake();
  }

  #change(control) {
    if (control.matches("select")) this.post({ do: control.value });
    if (control.matches("[type=checkbox]")) this.#act(control);
    if (!control.matches("[type=file]") || !control.files.length) return;
    const [file] = control.files;
    readUpload(file, Number(control.dataset.limit)).then((data) => {
      control.value = ""; // Now the same file can be opened again.
      this.#act(control, { name: file.name, data });
    });
  }

  #act(control, more = {}) {
    this.post({ do: control.dataset.do, when: Number(control.dataset.when), ...more });
  }

  #device() {
    const device = { ...this.#voice.facts, calm: this.#calm.matches };
    this.#toldDevice = JSON.stringify(device);
    return device;
  }

  #tellDevice() {
    const told = this.#toldDevice;
    const device = this.#device();
    if (told && told !== this.#toldDevice) this.post({ device });
  }

  // To the user

  async #show(update) {
    // In a template, no image starts to load unless the morph takes it.
    const page = document.createElement("template");
    page.innerHTML = `<div>${update.html}</div>`;
    this.#media.take(update);
    await this.#media.fillImages(page.content);

    const isOurs = this.#outbox.answered(update.answers);
    if (update.answers) this.#spokeLast = isOurs;
    const focused = this.#root.contains(document.activeElement) ? document.activeElement : null;
    const wasNext = focused?.matches(".gob-next");
    const wasInView = this.#content.querySelector("[data-comes-into-view]");
    Idiomorph.morph(this.#content, page.content.firstChild, {
      callbacks: {
        beforeNodeMorphed: (shown, fresh) => !shown.isEqualNode(fresh) || hasInputs(shown),
        beforeAttributeUpdated: (name, element) => !this.#isUsers(name, element),
      },
    });
    this.#media.fillDrawings(this.#content);
    if (this.#root.lang !== update.lang) this.#speakIn(update.lang);
    if (focused) this.#keepFocus(focused, wasNext);
    for (const effect of update.effects) this.#play(effect, isOurs);
    this.#host.onUpdate(update, isOurs);
    if (!this.#content.querySelector("[data-hurry]")) this.#taps.rest();
    // Scrolling down to a button often leaves the top of what it opens out of sight.
    const inView = this.#content.querySelector("[data-comes-into-view]");
    if (inView !== wasInView && this.#spokeLast && this.#hasActed)
      inView?.scrollIntoView({ block: "nearest" });
    this.#showBusy();
  }

  #speakIn(lang) {
    this.#root.lang = lang;
    this.#voice.lang = lang;
    this.#tellDevice(); // The device may have no voice for this language.
  }

  /** Whether an update must leave this attribute alone, since the user has opened or typed it. */
  #isUsers(attribute, element) {
    if (attribute.startsWith("data-lm-")) return true; // JupyterLab sets these.
    if (attribute === "open") return element.matches("details");
    if (attribute !== "value" || element.matches("option")) return false;
    const isInUse = element === document.activeElement || this.#outbox.holds(element.dataset.do);
    return isInUse || element.matches("textarea:not([readonly])");
  }

  /** Once the focused control has been used, the focus moves on to the next step of the game. */
  #keepFocus(focused, wasNext) {
    const isGone = !focused.isConnected || focused.disabled;
    const isDone = isGone || focused === this.#root || (wasNext && !focused.matches(".gob-next"));
    const next = this.#content.querySelector(".gob-next:enabled");
    if (isDone && next && !this.#usesPointer) next.focus();
    else if (isGone) this.#root.focus({ preventScroll: true });
  }

  #showBusy() {
    this.#root.toggleAttribute("data-busy", !this.#outbox.isEmpty);
    showWaiting(this.#content, this.#outbox.taps);
  }

  #play(effect, isOurs) {
    switch (effect.kind) {
      case "Animate":
        this.#animate(effect);
        break;
      case "PlaySound":
        this.#voice.play(effect, () => this.#media.bytes(effect.sound));
        break;
      case "Tell":
        this.#live.replaceChildren(effect.story);
        this.#voice.speak(effect.sentence);
        break;
      case "Remember":
        this.#voice.remember(effect);
        break;
      case "Focus":
        if (isOurs && !this.#usesPointer)
          this.#content.querySelector(`#gob-${effect.button}`).focus();
        break;
      case "RevealBoard":
        this.#content.querySelector(".gob-board")?.scrollIntoView({ block: "nearest" });
        break;
      case "Download":
        if (this.#spokeLast) this.#save(effect); // A slow job's file comes after the click's answer.
        break;
    }
  }

  #save({ name, media_type, data }) {
    (this.#host.save ?? download)(new File([bytesOf(data)], name, { type: media_type }));
  }

  #animate({ seconds, keyframes }) {
    for (const animation of this.#animations) animation.cancel();
    this.#animations = Object.entries(keyframes).map(([figure, frames]) =>
      this.#content.querySelector(`#gob-figure-${figure}`).animate(frames, 1000 * seconds),
    );
  }
}

/** The control that a tap on this element means. A tap on a tickbox's words means the tickbox. */
function controlOf(element) {
  return (element.closest("label")?.control ?? element).closest(TAPPED);
}

/** Two nodes with equal HTML may still differ in what has been typed into them. */
function hasInputs(node) {
  return Boolean(node.matches?.("input, select") || node.querySelector?.("input, select"));
}

/** The newer clipboard interface isn't there over plain HTTP. */
function copy(box, button) {
  box.select();
  button.ariaPressed = document.execCommand("copy");
}
