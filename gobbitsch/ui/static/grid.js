// A grid of boxes, whose first column holds names.

const SEVERAL_CELLS = /\S\s*[\t\r\n]\s*\S|\d[ ,;|]+\d+[\s,;|]*$/;

/** The text that is about to be pasted or dropped into a box, if it is meant for several. */
export function textForGrid(event) {
  if (!event.target.dataset.paste) return "";
  const text = (event.clipboardData ?? event.dataTransfer)?.getData("text") ?? event.data ?? "";
  return !event.isComposing && SEVERAL_CELLS.test(text) ? text : "";
}

/** Enter and the arrows move from box to box. */
export function moveInGrid(event) {
  const box = event.target;
  const grid = box.closest("[data-grid]");
  if (!grid || event.isComposing || event.altKey || event.ctrlKey || event.metaKey) return;
  const rows = [...grid.children].map((row) => [...row.querySelectorAll("input")]);
  const row = rows.findIndex((boxes) => boxes.includes(box));
  if (row < 0 || (event.shiftKey && event.key !== "Enter")) return;
  const column = rows[row].indexOf(box);
  const counts = rows.flatMap((boxes) => boxes.slice(1));
  const isAll = box.selectionEnd - box.selectionStart === box.value.length;
  const goal = {
    ArrowUp: rows[row - 1]?.[column],
    ArrowDown: rows[row + 1]?.[column],
    ArrowLeft: (isAll || box.selectionEnd === 0) && rows[row][column - 1],
    ArrowRight: (isAll || box.selectionStart === box.value.length) && rows[row][column + 1],
    // Names are typed down their column, and counts pair by pair.
    Enter: column
      ? counts[counts.indexOf(box) + (event.shiftKey ? -1 : 1)]
      : rows[row + (event.shiftKey ? -1 : 1)]?.[0],
  }[event.key];
  if (goal) {
    event.preventDefault();
    goal.focus();
    goal.select();
  } else if (event.key === "Enter") box.blur();
}
