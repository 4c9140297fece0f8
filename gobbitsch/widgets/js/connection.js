// Without this, a page whose server or kernel has gone would look alive and ignore every click.
{
  let gone = false; // a new kernel knows none of this page's widgets
  let opened = 0;
  const tell = (lost) => { document.getElementById("gob-stopped").hidden = !(lost || gone); };
  const ENDED = /"execution_state":\s*"(restarting|dead)"/;
  const SHORT = 2000; // bytes; a status message is no longer

  window.WebSocket = class extends WebSocket {
    constructor(...given) {
      super(...given);
      this.addEventListener("open", () => {
        tell(false);
        if (opened++) dispatchEvent(new Event("gob-reconnected"));
      });
      this.addEventListener("close", () => tell(true));
      this.addEventListener("message", ({ data }) => {
        if ((data.length ?? data.byteLength) > SHORT) return;
        if (ENDED.test(typeof data === "string" ? data : new TextDecoder().decode(data))) {
          gone = true;
          tell(true);
        }
      });
    }
  };
}
