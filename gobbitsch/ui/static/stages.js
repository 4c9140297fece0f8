// Shows where a page will be once its waiting taps are answered, so a tablet goes on offline.
//
// A page holds all of its stages. Each has the number of taps that it still needs in `data-needs`.
// `data-takes-back` lists the answered taps that its button can undo, the latest last. That button
// passes over a stage with `data-stays`.

export function showWaiting(content, taps) {
  const undo = content.querySelector("[data-takes-back]");
  if (!undo) return;
  const stages = [...content.querySelectorAll("[data-needs]")];
  const lasting = stages.filter((stage) => stage.matches("[data-stays]")).flatMap(actionsIn);
  const answered = JSON.parse(undo.dataset.takesBack);
  const { changes, canUndo } = foresee(taps, undo.dataset.do, answered, lasting);
  undo.disabled = !canUndo;
  const changeOf = (actions) => actions.reduce((sum, each) => sum + (changes.get(each) ?? 0), 0);

  const isOpen = (stage) => changeOf(actionsIn(stage)) < Number(stage.dataset.needs);
  const shown = stages.find(isOpen) ?? stages.at(-1);
  for (const stage of stages) stage.hidden = stage !== shown;
  for (const count of shown.querySelectorAll("[data-waits-for]")) {
    const { waitsFor } = count.dataset;
    const change = changeOf(waitsFor ? [waitsFor] : actionsIn(shown));
    if (change) count.dataset.waiting = change > 0 ? `+ ${change}` : `− ${-change}`;
    else delete count.dataset.waiting;
  }
}

/** By how much the waiting taps will change each action's count, and whether any tap is left to undo. */
export function foresee(taps, undo, answered, lasting) {
  const changes = new Map();
  const change = (action, by) => changes.set(action, (changes.get(action) ?? 0) + by);
  const undoable = [...answered];
  for (const action of taps) {
    if (action !== undo) {
      change(action, 1);
      if (!lasting.includes(action)) undoable.push(action);
    } else if (undoable.length) change(undoable.pop(), -1);
  }
  return { changes, canUndo: undoable.length > 0 };
}

function actionsIn(stage) {
  return [...stage.querySelectorAll("[data-once]")].map((button) => button.dataset.do);
}
