import { language, setLanguage } from "../i18n";
import "./Bar.css";
import { Icon } from "./Icon";

/** Offers the other language, in that language. */
export function LanguageSwitch() {
  const other = language.value === "ar" ? "en" : "ar";
  return (
    <button type="button" class="button language-switch" onClick={() => setLanguage(other)}>
      <Icon name="globe" />
      <span lang={other}>{other === "ar" ? "العربية" : "English"}</span>
    </button>
  );
}
