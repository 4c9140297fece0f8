export default {
  render({ model, el }) {
    el.innerHTML = '<div class="gob-plot"></div><div class="gob-track"><input type="range" min="0"><i></i></div>';
    const [plot, input, cursor] = ["div", "input", "i"].map((tag) => el.querySelector(tag));
    const moveCursor = () => { cursor.style.left = `${100 * input.value / Math.max(1, input.max)}%`; };
    const follow = (names, draw) => {
      for (const name of names) model.on(`change:${name}`, draw);
      draw();
    };
    input.setAttribute("aria-label", model.get("label"));
    follow(["chart"], () => { plot.innerHTML = model.get("chart"); });
    follow(["told"], () => input.setAttribute("aria-valuetext", model.get("told")));
    follow(["last", "value"], () => {
      input.max = model.get("last");
      input.value = model.get("value");
      moveCursor();
    });
    input.oninput = () => { model.set("value", Number(input.value)); model.save_changes(); };
  },
};
