import { effect } from "@preact/signals";
import { language } from "../shared/i18n";

// The icon on the home screen is named in the language in use.
effect(() => {
  document
    .querySelector("link[rel=manifest]")
    ?.setAttribute("href", `/${language.value}.webmanifest`);
  document
    .querySelector("meta[name=apple-mobile-web-app-title]")
    ?.setAttribute("content", language.value === "ar" ? "طرنيب" : "Tarneeb");
});

// Plain HTTP has no service workers, and a private window may refuse one. Play needs none.
addEventListener("load", () => {
  if (import.meta.env.PROD) navigator.serviceWorker?.register("/worker.js").catch(() => {});
});
