// JupyterLab expects the container that a bundler would make. This one needs no build.

{
  const beside = (name) => new URL(name, here).href;
  const here = document.currentScript.src;
  let labsModules;

  async function plugin() {
    const [notebooks] = Object.values(labsModules["@jupyterlab/notebook"]);
    const { INotebookTracker, NotebookActions } = (await notebooks.get())();
    const { Waker } = await import(beside("waker.js"));
    const { takeDownloads } = await import(beside("downloads.js"));
    const style = document.createElement("link");
    style.rel = "stylesheet";
    style.href = beside("start.css");
    document.head.append(style);
    return {
      id: "gobbitsch:start",
      autoStart: true,
      requires: [INotebookTracker],
      activate(_app, tracker) {
        const lookAfter = (panel) => {
          new Waker(panel, NotebookActions).watch();
          takeDownloads(panel.sessionContext);
        };
        tracker.forEach(lookAfter);
        tracker.widgetAdded.connect((_tracker, panel) => lookAfter(panel));
      },
    };
  }

  window._JUPYTERLAB ??= {};
  window._JUPYTERLAB.gobbitsch = {
    init(shared) {
      labsModules = shared;
    },
    async get() {
      const module = { __esModule: true, default: await plugin() };
      return () => module;
    },
  };
}
