// Joins the shell to a notebook's kernel, and keeps the canvas under the board's place.

import { Shell } from "../../../ui/static/shell.js";

function placeCanvas(root) {
  const widget = root.closest(".gob-widget");
  const canvas = widget?.querySelector(".gob-canvas");
  if (!canvas) return;
  canvas.removeAttribute("tabindex"); // The buttons on top of it take the focus.
  canvas.setAttribute("aria-hidden", "true");
  const place = root.querySelector(".gob-figures")?.getBoundingClientRect() ?? new DOMRect();
  const whole = widget.getBoundingClientRect();
  const sides = {
    left: place.left - whole.left,
    top: place.top - whole.top,
    width: place.width,
    height: place.height,
  };
  for (const [side, pixels] of Object.entries(sides)) {
    widget.style.setProperty(`--gob-board-${side}`, `${pixels}px`);
  }
}

function render({ model, el }) {
  const root = document.createElement("div");
  root.className = "gob gob-notebook";
  el.append(root);
  const sizes = new ResizeObserver(() => placeCanvas(root));

  const shell = new Shell(root, {
    send: (message) => model.send(message),
    // The kernel is busy with another cell, or gone. It will hear of us when it is back.
    onSilence() {
      root.setAttribute("data-offline", "");
      shell.greet({ again: true });
    },
    onUpdate({ address }) {
      root.removeAttribute("data-offline");
      sizes.disconnect();
      for (const each of [root, ...root.querySelectorAll(".gob-figures")]) sizes.observe(each);
      placeCanvas(root);
      // Our Lab extension notes the address, and opens it again for a new kernel.
      const detail = { address, open: (back) => shell.post({ back }) };
      root.dispatchEvent(new CustomEvent("gobbitsch-shown", { bubbles: true, detail }));
    },
  });
  const hear = (update) => (update.roll_call ? shell.greet() : shell.receive(update));
  model.on("msg:custom", hear);
  // This turns off JupyterLab's shortcuts on the focused element, or "dd" would delete the cell.
  root.addEventListener("focusin", ({ target }) => {
    target.setAttribute("data-lm-suppress-shortcuts", "");
  });
  shell.greet();

  return () => {
    model.off("msg:custom", hear);
    sizes.disconnect();
    shell.stop();
    model.send({ bye: true });
  };
}

export default { render };
