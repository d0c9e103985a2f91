// WebKit on Linux draws every glyph on the baseline, and the display face places its Arabic dots
// as glyphs of their own. Apple's WebKit draws text with other code.
if (navigator.vendor?.startsWith("Apple") && navigator.platform.startsWith("Linux")) {
  document.documentElement.style.setProperty("--font-display", "var(--font)");
}

export {};
