// Adds what ipywidgets leaves out for the keyboard and for screen readers.

const PRESSABLE = ".gob-option, .gob-ticks .gob-tile, .gob-switch, .gob-avoiding .gob-face";
const FOLD = ".jupyter-widget-Collapse-header";
// Where the focus goes when its button has had its turn, the likeliest first.
const NEXT = [
  ".gob-damaged button", ".gob-close button", ".gob-candidate", ".gob-target",
  ".gob-roll button", ".gob-choices button", ".gob-start button", ".gob-pages button",
];

const usable = (element) => !element.disabled && element.offsetParent !== null;

function set(element, name, value) {
  if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
}

function describe(root) {
  const all = (selector) => root.querySelectorAll(selector);
  for (const canvas of all("canvas")) { // the buttons on it speak for it
    canvas.removeAttribute("tabindex");
    set(canvas, "aria-hidden", true);
  }
  for (const box of all(`${PRESSABLE}, .gob-face`)) {
    const button = box.querySelector("button");
    if (!box.matches(PRESSABLE)) button?.removeAttribute("aria-pressed");
    else if (button) set(button, "aria-pressed", box.matches(".gob-chosen, .gob-crossed"));
  }
  for (const header of all(FOLD)) {
    set(header, "role", "button");
    set(header, "tabindex", 0);
    set(header, "aria-expanded", header.parentElement.matches(".jupyter-widget-Collapse-open"));
  }
  for (const area of all("textarea")) set(area, "aria-label", area.placeholder.split("\n")[0]);
  for (const image of all("img.widget-image")) set(image, "alt", "");
  for (const scroller of all(".gob-scrolls")) set(scroller, "tabindex", 0);
}

function keepFocus(root, signal) {
  let held = null; // the focused control, while the keyboard is in use
  let timer;
  const listen = (type, listener) => root.addEventListener(type, listener, { signal });
  const ours = (element) => element.closest("[data-gob-usher]") === root;
  listen("pointerdown", () => { held = null; });
  listen("keydown", ({ target }) => { held = ours(target) ? target : null; });
  listen("focusin", ({ target }) => { held &&= ours(target) ? target : null; });

  function rescue() {
    if (!held || ![held, document.body].includes(document.activeElement)) return;
    if (held !== root && usable(held)) return;
    const next = NEXT.flatMap((selector) => [...root.querySelectorAll(selector)]).find(usable);
    (next ?? root).focus({ preventScroll: !next });
  }
  // One click's changes come in many messages.
  return () => { clearTimeout(timer); timer = setTimeout(rescue, 80); };
}

function attend(root, model, signal) {
  root.lang = model.get("lang");
  root.tabIndex = -1;
  root.dataset.gobUsher = "";
  // Or in JupyterLab "dd" would delete the cell. It heeds this only on the focused element.
  root.addEventListener("focusin", ({ target }) => set(target, "data-lm-suppress-shortcuts", ""), { signal });
  root.addEventListener("keydown", (event) => {
    if (event.defaultPrevented) return;
    if (event.target.matches(FOLD) && [" ", "Enter"].includes(event.key)) {
      event.preventDefault();
      event.target.click();
    } else if (event.key === "Escape") {
      [...root.querySelectorAll(".gob-close button")].find(usable)?.click();
    }
  }, { signal });

  const rescueSoon = keepFocus(root, signal);
  let playing = root.matches(".gob-playing");
  const observer = new MutationObserver(() => {
    describe(root);
    rescueSoon();
    // The way down to the start button has often left half of the board out of sight.
    if (!playing && root.matches(".gob-playing")) root.scrollIntoView({ block: "nearest" });
    playing = root.matches(".gob-playing");
  });
  observer.observe(root, { subtree: true, childList: true, attributeFilter: ["class", "disabled"] });
  signal.addEventListener("abort", () => observer.disconnect());
  describe(root);
}

export default {
  render({ model, el }) {
    const ending = new AbortController();
    const calm = matchMedia("(prefers-reduced-motion: reduce)");
    const report = () => { model.set("calm", calm.matches); model.save_changes(); };
    calm.addEventListener("change", report, { signal: ending.signal });
    report();
    addEventListener("gob-reconnected", () => model.send({}), { signal: ending.signal });
    const search = setInterval(() => { // a view is made before it is put into its parent
      const root = el.closest(".gob");
      if (root) { clearInterval(search); attend(root, model, ending.signal); }
    }, 30);
    return () => { clearInterval(search); ending.abort(); };
  },
};
