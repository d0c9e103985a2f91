/** Draws the home-screen icons and the link preview from our own art, and writes the manifests. */

import { readFileSync } from "node:fs";
import { initWasm, Resvg } from "@resvg/resvg-wasm";
import type { Plugin } from "vite";

const FELT = "#12483a";
const FELT_DEEP = "#0a2c24";
const TEXT = {
  en: {
    name: "Tarneeb",
    description: "Tarneeb, Egyptian Tarneeb, Syrian 41 and 400, with friends or bots.",
    pad: "Score pad",
  },
  ar: {
    name: "طرنيب",
    description: "طرنيب، سوري 41 و400، مع الأصحاب أو الروبوتات.",
    pad: "دفتر النقاط",
  },
};

const read = (path: string) => readFileSync(new URL(path, import.meta.url));
/** What lies inside one of our drawings. */
const art = (name: string) => `${read(`src/shared/art/${name}.svg`)}`.replace(/<\/?svg[^>]*>/g, "");

/** `logo` is the star's share of the side. Where a launcher cuts the corners, we leave them. */
function icon(size: number, logo: number, corner = 0): string {
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${size}" height="${size}" viewBox="0 0 100 100">
    <rect width="100" height="100" rx="${corner}" fill="${FELT}"/>
    <g transform="translate(${50 - 50 * logo} ${50 - 50 * logo}) scale(${logo})">${art("favicon")}</g>
  </svg>`;
}

/** The doorway of the home page. Some chat apps crop it to its middle square. */
function preview(): string {
  const arch = "M340 630V350C340 175 465 70 600 32c135 38 260 143 260 318v280";
  const suits = ["spades", "hearts", "clubs", "diamonds"].map(
    (suit, at) => `<g transform="rotate(${(at - 1.5) * 7} 600 1330)">
      <rect x="545" y="468" width="110" height="154" rx="10" fill="#fffcf4" stroke="#b9b09a"/>
      <use href="#suit-${suit}" x="566" y="492" width="68" height="68" color="${at % 2 ? "#b81f2a" : "#1b1d21"}"/>
    </g>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" width="1200" height="630">
    ${art("sprite")}
    <pattern id="lattice" x="24" width="64" height="64" patternUnits="userSpaceOnUse" patternTransform="scale(1.5)">${art("lattice")}</pattern>
    <pattern id="inlay" y="3" width="30" height="12" patternUnits="userSpaceOnUse" patternTransform="scale(2)">${art("inlay")}</pattern>
    <rect width="1200" height="630" fill="${FELT_DEEP}"/>
    <rect width="1200" height="630" fill="url(#lattice)"/>
    <path d="${arch}" fill="#155140" stroke="#a98a46" stroke-width="24"/>
    <path d="${arch}" fill="none" stroke="#0d2f27" stroke-width="20"/>
    <path d="${arch}" fill="none" stroke="#6a6d47" stroke-width="20" stroke-dasharray="31.6"/>
    <use href="#logo" x="558" y="88" width="84" height="84"/>
    <g font-family="Reem Kufi" font-weight="600" text-anchor="middle">
      <text x="600" y="300" font-size="128" fill="#f8f1e1">طرنيب</text>
      <text x="600" y="422" font-size="66" fill="#e6c27a">Tarneeb</text>
    </g>
    ${suits.join("")}
    <rect y="606" width="1200" height="24" fill="url(#inlay)"/>
  </svg>`;
}

function manifest(lang: keyof typeof TEXT): string {
  const { name, description, pad } = TEXT[lang];
  const listed = (file: string, size: number, purpose: string) => ({
    src: `/${file}-${size}.png`,
    sizes: `${size}x${size}`,
    type: "image/png",
    purpose,
  });
  return JSON.stringify({
    id: "/",
    name,
    short_name: name,
    description,
    lang,
    dir: lang === "ar" ? "rtl" : "ltr",
    start_url: "/",
    scope: "/",
    display: "standalone",
    background_color: FELT_DEEP,
    theme_color: FELT_DEEP,
    categories: ["games"],
    icons: [
      listed("icon", 192, "any"),
      listed("icon", 512, "any"),
      listed("maskable", 512, "maskable"),
    ],
    shortcuts: [{ name: pad, url: "/pad" }],
  });
}

export function icons(): Plugin {
  return {
    name: "icons",
    async generateBundle() {
      await initWasm(read("node_modules/@resvg/resvg-wasm/index_bg.wasm"));
      const fontBuffers = ["arabic", "latin"].map((script) =>
        read(`node_modules/@fontsource/reem-kufi/files/reem-kufi-${script}-600-normal.woff2`),
      );
      const png = (svg: string) => new Resvg(svg, { font: { fontBuffers } }).render().asPng();
      const files = {
        "icon-192.png": png(icon(192, 0.8, 22)),
        "icon-512.png": png(icon(512, 0.8, 22)),
        "maskable-512.png": png(icon(512, 0.66)),
        "apple-touch-icon.png": png(icon(180, 0.78)),
        "preview.png": png(preview()),
        "en.webmanifest": manifest("en"),
        "ar.webmanifest": manifest("ar"),
      };
      for (const [fileName, source] of Object.entries(files)) {
        this.emitFile({ type: "asset", fileName, source });
      }
    },
  };
}
