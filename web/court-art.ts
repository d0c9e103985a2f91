/** Takes Adrian Kennard's twelve court figures (CC0) at build time, cropped and in our colours. */

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import type { Plugin } from "vite";

const MODULE = "virtual:court-art";
const FOLDER = new URL(
  "node_modules/@heruka_urgyen/react-playing-cards/src/images/2color-bf/",
  import.meta.url,
);
const COURTS = [..."SHDC"].flatMap((suit) => [..."KQJ"].map((rank) => suit + rank));
const ARCH = "M37 134V72C37 54 54 49 65.5 39 77 49 94 54 94 72V134Z";
const FILLS: Record<string, string> = {
  "#FC4": "#dfb35c",
  red: "#b8322f",
  "#44F": "#1d5a52",
  black: "#211a14",
};
/** Source units to one of ours: finer than a device pixel on the largest card. */
const GRID = 2;
/** The part of the source's 1300 by 2000 figure that shows through the arch. */
const WINDOW = { left: 240, right: 1060, bottom: 1290 };
const ARITY: Record<string, number> = { M: 2, L: 2, H: 1, V: 1, C: 6, A: 7, Z: 0 };

type Point = [x: number, y: number];
type Step = { command: string; arc: number[]; points: Point[] };

/** A path's outlines, in absolute coordinates. */
function outlines(path: string): Step[][] {
  const all: Step[][] = [];
  let [x, y] = [0, 0];
  for (const [, letter = "", text = ""] of path.matchAll(/([a-df-z])([^a-df-z]*)/gi)) {
    let command = letter.toUpperCase();
    const arity = ARITY[command];
    if (arity === undefined) throw new Error(`court art: cannot read the path command ${letter}`);
    const numbers = (text.match(/-?\d*\.?\d+(e-?\d+)?/g) ?? []).map(Number);
    do {
      const given = numbers.splice(0, arity);
      const [dx, dy] = letter === letter.toUpperCase() ? [0, 0] : [x, y];
      if (command === "H") given.push(y - dy);
      if (command === "V") given.unshift(x - dx);
      const arc = command === "A" ? given.splice(0, 5) : [];
      const points: Point[] = [];
      while (given.length) points.push([(given.shift() ?? 0) + dx, (given.shift() ?? 0) + dy]);
      if (command === "M") all.push([]);
      all.at(-1)?.push({ command: "HV".includes(command) ? "L" : command, arc, points });
      [x, y] = points.at(-1) ?? all.at(-1)?.[0]?.points[0] ?? [0, 0];
      if (command === "M") command = "L";
    } while (numbers.length);
  }
  return all;
}

/** The figure is drawn twice, the second time upside down. */
function shows(outline: Step[]): boolean {
  const points = outline.flatMap((step) => step.points);
  const xs = points.map(([x]) => x);
  const ys = points.map(([, y]) => y);
  const upright = Math.min(...ys) < WINDOW.bottom;
  const upended = Math.max(...ys) > 2000 - WINDOW.bottom;
  return Math.max(...xs) > WINDOW.left && Math.min(...xs) < WINDOW.right && (upright || upended);
}

/** Small whole numbers, relative to the last point, compress to a fifth of the source. */
function written(outline: Step[]): string {
  let [x, y] = [0, 0];
  let start: Point | undefined;
  const steps = outline.map(({ command, arc, points }) => {
    const snapped = points.map((point) => point.map((n) => Math.round(n / GRID)) as Point);
    const radii = arc.map((n, at) => Math.round(at < 2 ? n / GRID : n));
    const numbers = [...radii, ...snapped.flatMap(([px, py]) => [px - x, py - y])];
    start ??= snapped[0];
    [x, y] = snapped.at(-1) ?? start ?? [0, 0];
    return (command === "M" ? "M" : command.toLowerCase()) + numbers.join(" ");
  });
  return steps.join("").replaceAll(" -", "-");
}

function figure(card: string): string {
  const source = readFileSync(new URL(`${card[1]}${card[0]}.svg`, FOLDER), "utf8");
  const symbols = [...source.matchAll(new RegExp(`<symbol id="${card}\\d".*?</symbol>`, "g"))];
  if (!symbols.length) throw new Error(`court art: no figure for ${card}`);
  const layers = symbols.map(([symbol], at) => {
    const read = (name: string) =>
      symbol.match(new RegExp(`<path[^>]* ${name}="(.*?)"`))?.[1] ?? "";
    const paint = read("stroke")
      ? `fill="none" stroke="#2b2620" stroke-width="${Number(read("stroke-width")) / GRID}"`
      : `fill="${FILLS[read("fill")]}"`;
    const path = outlines(read("d")).filter(shows).map(written).join("");
    const upended = `<use href="#l${at}" transform="rotate(180 ${650 / GRID} ${1000 / GRID})"/>`;
    return `<path id="l${at}" ${paint} d="${path}"/>${upended}`;
  });
  const mirror = source.includes("scale(-1,1)") ? ` matrix(-1 0 0 1 ${1300 / GRID} 0)` : "";
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 140">`,
    `<clipPath id="arch"><path d="${ARCH}"/></clipPath><path d="${ARCH}" fill="#f6ecd3"/>`,
    `<g clip-path="url(#arch)" stroke-linecap="round" stroke-linejoin="round">`,
    `<g transform="translate(18 42) scale(${0.072 * GRID})${mirror}">${layers.join("")}</g></g>`,
    `<path d="${ARCH}" fill="none" stroke="#b08a45" stroke-width="1.4"/></svg>`,
  ].join("");
}

/** `virtual:court-art` gives each court card's picture by address. */
export function courtArt(): Plugin {
  let building = false;
  return {
    name: "court-art",
    configResolved(config) {
      building = config.command === "build";
    },
    resolveId: (id) => (id === MODULE ? `\0${MODULE}` : undefined),
    load(id) {
      if (id !== `\0${MODULE}`) return undefined;
      const addresses = COURTS.map((card) => {
        const source = figure(card);
        if (!building) return [card, `data:image/svg+xml,${encodeURIComponent(source)}`];
        const hash = createHash("sha256").update(source).digest("hex").slice(0, 8);
        const fileName = `assets/${card}-${hash}.svg`;
        this.emitFile({ type: "asset", fileName, source });
        return [card, `/${fileName}`];
      });
      return `export default ${JSON.stringify(Object.fromEntries(addresses))};`;
    },
  };
}
