// Drags a see-through copy of a figure over the board. A very short drag counts as a tap.

const SLACK = 12; // px

/** `onDrop` gets the hotspot under the finger, if that is another one. */
export function startDrag(press, hotspot, onDrop) {
  const ghost = hotspot.querySelector(".gob-ghost");
  const ending = new AbortController();
  const on = (type, listener) =>
    window.addEventListener(
      type,
      (event) => event.pointerId === press.pointerId && listener(event),
      { signal: ending.signal },
    );
  const end = () => {
    ending.abort();
    ghost.removeAttribute("style");
  };
  on("pointermove", ({ clientX, clientY }) => {
    const right = clientX - press.clientX;
    const down = clientY - press.clientY;
    if (ghost.style.translate || Math.hypot(right, down) > SLACK)
      ghost.style.translate = `${right}px ${down}px`;
  });
  on("pointercancel", end);
  on("pointerup", ({ clientX, clientY }) => {
    end();
    const under = document.elementFromPoint(clientX, clientY);
    if (under !== hotspot && under?.matches(".gob-hotspot")) onDrop(under);
  });
}
