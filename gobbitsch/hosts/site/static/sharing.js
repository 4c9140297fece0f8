// Hands a file to the user. On an iPad's home screen, a download may save nothing.

import { download } from "../../../ui/static/files.js";

/** `label` is for the button that appears if the share sheet needs a fresh tap. */
export async function handOver(file, label) {
  const files = [file];
  if (!navigator.standalone || !navigator.canShare?.({ files })) return download(file);
  const dialog = document.querySelector(".gob-hand-over");
  const share = () =>
    navigator.share({ files }).catch((error) => {
      if (error.name === "NotAllowedError") dialog.showModal();
      else if (error.name !== "AbortError") download(file);
    });
  dialog.querySelector("button").textContent = label;
  dialog.onclick = ({ target }) => {
    dialog.close();
    if (target !== dialog) share();
  };
  return share();
}
