// What a child couldn't tap or read on the page as it is now.
() => {
  const faults = [];
  const shows = (element) =>
    element.checkVisibility({ visibilityProperty: true, contentVisibilityAuto: true }) &&
    element.getBoundingClientRect().width > 2;
  const texts = document.createTreeWalker(document.querySelector(".gob"), NodeFilter.SHOW_TEXT);
  const range = new Range();
  while (texts.nextNode()) {
    const node = texts.currentNode;
    const text = node.data.trim();
    const parent = node.parentElement;
    if (!text || !shows(parent) || parent.closest("option, textarea, .gob-unseen")) continue;
    if (Number.parseFloat(getComputedStyle(parent).fontSize) < 11.95) faults.push(`small: ${text}`);
    for (const word of node.data.matchAll(/\p{L}+/gu)) {
      range.setStart(node, word.index);
      range.setEnd(node, word.index + word[0].length);
      // A link has to break somewhere, and its random code may hold letters there.
      if (range.getClientRects().length > 1 && !node.data.startsWith("http"))
        faults.push(`broken: ${word[0]}`);
    }
    const holder = parent.closest(
      "button, .gob-sentence, .gob-card, .gob-told, .gob-odds, .gob-tray",
    );
    range.selectNodeContents(node);
    const own = range.getBoundingClientRect();
    const room = (holder ?? parent).getBoundingClientRect();
    const sides = [room.left - own.left, own.right - room.right];
    const ends = holder ? [room.top - own.top, own.bottom - room.bottom] : [];
    if (Math.max(...sides) > 1 || Math.max(0, ...ends) > 3) faults.push(`cut: ${text}`);
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.push("too wide");

  const controls = ":is(button, select, input, a[href], summary):not(:disabled, [aria-hidden])";
  for (const control of [...document.querySelectorAll(controls)].filter(shows)) {
    control.scrollIntoView({ block: "center", inline: "center" });
    const box = control.getBoundingClientRect();
    const top = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    if (!control.contains(top)) faults.push(`covered: ${control.id}`);
  }
  scrollTo(0, 0);
  return [...new Set(faults)];
};
