import { CardFace } from "../../shared/cards/Card";
import { language } from "../../shared/i18n";
import "./Hero.css";

const HALF = "M175 9C88 34 11 112 11 226V400";
const ARCH = "M11 400V226C11 112 88 34 175 9c87 25 164 103 164 217v174";

/** A striped stone doorway, with the game's name and three cards in it. */
export function Hero() {
  const names = [
    <span key="en" lang="en">
      Tarneeb
    </span>,
    <span key="ar" lang="ar">
      طرنيب
    </span>,
  ];
  return (
    <div class="hero">
      <svg class="hero-arch" viewBox="0 0 350 400" aria-hidden="true">
        <radialGradient id="hero-light" cy=".6" r=".62">
          <stop stop-color="#1b5e4a" />
          <stop offset="1" stop-color="#11463a" />
        </radialGradient>
        <path d={ARCH} fill="url(#hero-light)" stroke="#a98a46" stroke-width="15.5" />
        <g fill="none" stroke-width="13.5">
          <path d={ARCH} stroke="#0d2f27" />
          <path d="M158 14.5 175 9l17 5.5" stroke="#6a6d47" />
          <g stroke="#6a6d47" stroke-dasharray="20.5" stroke-dashoffset="2">
            <path d={HALF} />
            <path d={HALF} transform="matrix(-1 0 0 1 350 0)" />
          </g>
        </g>
        <use href="#logo" x="149" y="46" width="52" height="52" />
      </svg>
      <h1>{language.value === "ar" ? names.reverse() : names}</h1>
      <div class="hero-cards">
        {["DQ", "SK", "HA"].map((card) => (
          <div key={card}>
            <CardFace card={card} />
          </div>
        ))}
      </div>
    </div>
  );
}
