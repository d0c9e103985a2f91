// What is covered, cut off or too small in the review.
async () => {
  await document.fonts.ready;
  await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
  const faults = [];
  const all = (selector) =>
    [...document.querySelectorAll(selector)].filter((e) => e.checkVisibility());
  const felt = document.querySelector(".review-felt").getBoundingClientRect();
  const outside = (box, frame) =>
    box.left < frame.left - 1 ||
    box.right > frame.right + 1 ||
    box.top < frame.top - 1 ||
    box.bottom > frame.bottom + 1;

  for (const card of all(".review-felt [data-card]")) {
    const { left, top, width } = card.querySelector(".card").getBoundingClientRect();
    // The rank and the small pip.
    for (const [x, y] of [
      [0.08, 0.12],
      [0.36, 0.3],
      [0.2, 0.7],
    ]) {
      const seen = document.elementFromPoint(left + x * width, top + y * width);
      if (!card.contains(seen)) faults.push(`${card.dataset.card} is covered`);
    }
    if (width < (innerHeight < 360 ? 20 : 30))
      faults.push(`${card.dataset.card} is only ${width}px wide`);
  }

  const pieces = all(".review-felt :is(.card, .label, .review-player, .plate, .review-auction li)");
  const group = (piece) => piece.closest(".review-cards, .trick-card, .plate") ?? piece;
  const name = (piece) => piece.closest("[data-card]")?.dataset.card ?? piece.textContent;
  pieces.forEach((piece, at) => {
    const box = piece.getBoundingClientRect();
    if (outside(box, felt)) faults.push(`${name(piece)} is off the felt`);
    for (const other of pieces.slice(0, at).filter((each) => group(each) !== group(piece))) {
      const { left, right, top, bottom } = other.getBoundingClientRect();
      const across = Math.min(box.right, right) - Math.max(box.left, left);
      const down = Math.min(box.bottom, bottom) - Math.max(box.top, top);
      if (across > 1 && down > 1) faults.push(`${name(piece)} overlaps ${name(other)}`);
    }
  });

  for (const part of all(".review, .review-bar, .review-controls, .review-panel, .decision")) {
    if (part.scrollWidth > part.clientWidth + 1) faults.push(`${part.className} is too wide`);
  }
  const screen = { left: 0, top: 0, right: innerWidth, bottom: innerHeight };
  for (const button of all(".review-controls button")) {
    if (outside(button.getBoundingClientRect(), screen)) faults.push("a control is off the screen");
  }
  return [...new Set(faults)];
};
