// Lists what scrolls, overlaps, is cut off or is too small on the table, or in the sheet over it.
async () => {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const faults = [];
  const sheet = document.querySelector("dialog[open]");
  const root = sheet ?? document.querySelector(".table-page");
  const SOLID = "button, .card, .avatar, .label, .call, .tally, .plate, .pad, .marks, .paper";
  const HOLDERS = `${SOLID}, th, td, .arena, .felt, .game-bar`;
  // The chat's lines and phrases scroll by design, and so does a long score sheet above them.
  const scores = document.querySelector(".side-scores");
  const scrolled = (element) =>
    element.closest(".talk-lines, .talk-phrases") ||
    (innerHeight < 600 && element.closest(".sheet-body > :is(.company, .score-sheet)")) ||
    (scores?.scrollHeight > scores?.clientHeight && element.closest(".side-scores tbody"));
  if (scores?.scrollWidth > scores?.clientWidth) faults.push("the score sheet is too wide");
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true }) &&
    !element.closest(".visually-hidden, .read-out") &&
    getComputedStyle(element).clipPath === "none" &&
    !scrolled(element) &&
    element.getBoundingClientRect().width > 0;

  const things = [...root.querySelectorAll(SOLID)].filter(shown).map((element) => ({
    element,
    holder: element.parentElement.closest(HOLDERS),
    name: `<${element.getAttribute("class")}>`,
    box: element.getBoundingClientRect(),
  }));
  const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { parentElement: element, data } = texts.currentNode;
    if (!data.trim() || element.closest("svg") || !shown(element)) continue;
    const size = Number.parseFloat(getComputedStyle(element).fontSize);
    if (size === 0) continue; // Left to screen readers.
    if (size < 13) faults.push(`"${data}" is ${size}px`);
    const range = new Range();
    range.selectNode(texts.currentNode);
    const cutShort = getComputedStyle(element).textOverflow === "ellipsis";
    for (const { x, y, width, height } of (cutShort ? element : range).getClientRects()) {
      // A line's box is far taller than its letters.
      const box = new DOMRect(x, y + (height - 0.8 * size) / 2, width, 0.8 * size);
      things.push({
        element,
        holder: element.closest(HOLDERS),
        name: `"${data}"`,
        box,
        text: true,
      });
    }
  }

  const within = (a, b) =>
    a.left > b.left - 1 && a.right < b.right + 1 && a.top > b.top - 1 && a.bottom < b.bottom + 1;
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);
  for (const { element, holder, name, box } of things) {
    if (!within(box, screen)) faults.push(`${name} is off the screen`);
    if (holder && !element.closest(".hand-card") && !within(box, holder.getBoundingClientRect())) {
      faults.push(`${name} spills out of <${holder.className}>`);
    }
    // Seven keys to a row of the smallest phone are narrower than other buttons.
    const narrowest = element.matches(".pad-key") ? 36 : 40;
    const isButton = element.matches("button:not(.link, .call)") && name[0] === "<";
    if (isButton && (box.width < narrowest || box.height < 40)) {
      faults.push(`${name} is too small to tap`);
    }
    if (element.matches(".trick-card .card") && box.height < 44) {
      faults.push("a card of the trick is under 44px high");
    }
  }

  // Held cards overlap by design, as do a medallion, its marks and the cards behind it.
  const together = (a, b) =>
    [".hand", ".player-face"].some((group) => a.closest(group)?.contains(b));
  const holds = (a, b) => !a.text && a.element.contains(b.element);
  things.forEach((a, at) => {
    for (const b of things.slice(at + 1)) {
      const across = Math.min(a.box.right, b.box.right) - Math.max(a.box.left, b.box.left);
      const down = Math.min(a.box.bottom, b.box.bottom) - Math.max(a.box.top, b.box.top);
      if (across < 1 || down < 1 || holds(a, b) || holds(b, a)) continue;
      if (!together(a.element, b.element)) faults.push(`${a.name} overlaps ${b.name}`);
    }
  });

  for (const box of document.querySelectorAll(
    "html, .hand-end, .advice, .side-panel, .sheet-body:not(:has(> :is(.company, .score-sheet)))",
  )) {
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) {
      faults.push(`<${box.className || box.tagName}> scrolls`);
    }
  }
  return [...new Set(faults)];
};
