export default {
  render({ model, el }) {
    const make = (tag, properties) => Object.assign(document.createElement(tag), properties);
    const input = make("input", { type: "file", accept: model.get("accept"), hidden: true });
    const button = make("button", { innerHTML: model.get("face"), onclick: () => input.click() });
    input.onchange = async () => {
      const [file] = input.files;
      if (!file) return;
      // One byte past the limit is enough to refuse it. A whole film would choke the connection.
      const bytes = await file.slice(0, model.get("limit") + 1).arrayBuffer();
      input.value = ""; // so that the same file can be opened again
      model.send({ name: file.name }, undefined, [bytes]);
    };
    el.append(button, input);
  },
};
