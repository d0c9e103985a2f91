export type Box = { left: number; top: number; right: number; bottom: number };
type Size = { width: number; height: number };

/** What is on the screen: what must never be covered, and what had better not be. */
export type Floor = Size & { never: Box[]; rather: Box[] };

/** Kept clear around a bubble; its tail fits in this. */
export const MARGIN = 6;
const STEP = 4;
/** To uncover this many square pixels, a bubble goes one pixel further from its speaker. */
const AREA_FOR_A_PIXEL = 6;

export function overlap(a: Box, b: Box, margin = 0): number {
  const across = Math.min(a.right + margin, b.right) - Math.max(a.left - margin, b.left);
  const down = Math.min(a.bottom + margin, b.bottom) - Math.max(a.top - margin, b.top);
  return across > 0 && down > 0 ? across * down : 0;
}

/** The best place for a bubble near its speaker, or null where the cards leave none. */
export function spotFor({ width, height }: Size, speaker: Box, floor: Floor): Box | null {
  let [best, least]: [Box | null, number] = [null, Infinity];
  for (let top = STEP; top + height <= floor.height - STEP; top += STEP) {
    const row = { left: 0, top, right: floor.width, bottom: top + height };
    if (Math.max(top - speaker.bottom, speaker.top - row.bottom) >= least) continue;
    const inRow = (things: Box[]) => things.filter((thing) => overlap(row, thing, MARGIN));
    const [never, rather] = [inRow(floor.never), inRow([speaker, ...floor.rather])];
    for (let left = STEP; left + width <= floor.width - STEP; left += STEP) {
      const box = { left, top, right: left + width, bottom: top + height };
      const inTheWay = never.find((thing) => overlap(box, thing, MARGIN));
      if (inTheWay) {
        left = Math.max(left, Math.ceil(inTheWay.right) + MARGIN - STEP);
        continue;
      }
      let cost = distance(box, speaker);
      if (cost >= least) continue;
      for (const thing of rather) cost += overlap(box, thing, STEP) / AREA_FOR_A_PIXEL;
      if (cost < least) [best, least] = [box, cost];
    }
  }
  return best;
}

/** The gap between them and, among equal gaps, how far off centre they are. */
function distance(a: Box, b: Box): number {
  const across = Math.max(0, a.left - b.right, b.left - a.right);
  const down = Math.max(0, a.top - b.bottom, b.top - a.bottom);
  const centres = Math.hypot(
    a.left + a.right - b.left - b.right,
    a.top + a.bottom - b.top - b.bottom,
  );
  return Math.hypot(across, down) + centres / 20;
}
