// The faults of the page, or of the sheet that lies open on it.
async () => {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const sheet = [...document.querySelectorAll("dialog[open]")].at(-1);
  const root = sheet ?? document.querySelector(".page-notice") ?? document.querySelector("#app");
  const faults = [];
  const pieces = [];

  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const text = walker.currentNode;
    const owner = text.parentElement;
    const unseen = owner.closest("svg, .visually-hidden, .invite-link small");
    if (!text.data.trim() || unseen || !owner.checkVisibility()) continue;
    const size = Number.parseFloat(getComputedStyle(owner).fontSize);
    if (size < 13) faults.push(`"${text.data}" is only ${size}px`);
    const range = document.createRange();
    range.selectNode(text);
    const cutter = [owner, owner.parentElement]
      .find((holder) => getComputedStyle(holder).textOverflow === "ellipsis")
      ?.getBoundingClientRect();
    for (const { top, bottom, ...line } of [...range.getClientRects()].map((box) => box.toJSON())) {
      const left = Math.max(line.left, cutter?.left ?? -Infinity);
      const right = Math.min(line.right, cutter?.right ?? Infinity);
      // A line's box is taller than its letters.
      const slack = (bottom - top - 0.9 * size) / 2;
      const box = { left, right, top: top + slack, bottom: bottom - slack };
      pieces.push({ owner, box, name: `"${text.data}"` });
    }
  }
  const solid =
    ".button, .icon-button, .avatar, .room-vacant, .room-table, .room-paper, .qr, .resume";
  for (const owner of root.querySelectorAll(`${solid}, .choice-option, .inlay, .icon`)) {
    const name = `<${owner.getAttribute("class")}>`;
    if (owner.checkVisibility()) pieces.push({ owner, box: owner.getBoundingClientRect(), name });
  }

  const scrolls = ({ owner }) =>
    owner.closest(".sheet-body, .rules-page main, .position-page main, .panels") ||
    (innerHeight < 620 && owner.parentElement.closest(".room-paper"));
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  pieces.forEach((piece, at) => {
    const { owner, box, name } = piece;
    const holder = owner.closest(`${solid}, .choice-option, .sheet, .page-bar-row, .room-floor`);
    for (const frame of [screen, holder?.getBoundingClientRect() ?? screen]) {
      const wide = box.left < frame.left - 1 || box.right > frame.right + 1;
      const tall = box.top < frame.top - 1 || box.bottom > frame.bottom + 1;
      if (wide || (tall && !scrolls(piece))) faults.push(`${name} is cut off`);
    }
    for (const other of pieces.slice(0, at)) {
      const nested = owner.contains(other.owner) || other.owner.contains(owner);
      if (nested || scrolls(piece) !== scrolls(other)) continue;
      const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
      const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
      if (across > 1 && down > 1) faults.push(`${name} overlaps ${other.name}`);
    }
  });
  const { scrollWidth, scrollHeight } = document.body;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push("the page scrolls");
  return faults;
};
