import "./styles/index.css";
import "./app/polyfills";
import "./app/fonts";
import { effect } from "@preact/signals";
import { render } from "preact";
import { keepFetchingOptions } from "./api/options";
import { Home } from "./home/Home";
import { myRules } from "./home/setup";
import { language } from "./i18n";
import { NotFound } from "./NotFound";
import { TransferPage } from "./player";
import { path } from "./router";
import { GAMES, RulesPage } from "./rules";
import { Safety } from "./Safety";
import { isSection, Section } from "./Section";
import { oneOf } from "./storage";
import { TablePage } from "./TablePage";
import { guardTaps } from "./ui/taps";
import { followHeight } from "./ui/useSize";

function App() {
  const [address = "", secret] = path.value.split("#");
  const [, page, id = ""] = address.split("/");
  if (page === "t" && /^[\w-]+$/.test(id)) return <TablePage key={id} id={id} />;
  if (page === "rules") return <RulesPage game={oneOf(id, GAMES, "tarneeb")} rulesOf={myRules} />;
  if (page === "me" && secret) return <TransferPage key={secret} secret={secret} />;
  if (page === "" || page === "me") return <Home />;
  if (page && isSection(page)) return <Section key={page} name={page} id={id} />;
  return <NotFound what={page === "t" ? "table" : "page"} />;
}

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dir = language.value === "ar" ? "rtl" : "ltr";
  document.title = language.value === "ar" ? "طرنيب" : "Tarneeb";
});
// In a browser that is too old, public/too-old.js has removed this.
const root = document.getElementById("app");
if (root) {
  followHeight();
  keepFetchingOptions();
  guardTaps();
  render(
    <Safety>
      <App />
    </Safety>,
    root,
  );
}
