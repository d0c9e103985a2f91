import "../shared/styles/index.css";
import "./polyfills";
import "./fonts";
import { effect } from "@preact/signals";
import { render } from "preact";
import { Home } from "../pages/home/Home";
import { RulesPage } from "../pages/rules/RulesPage";
import { TablePage } from "../pages/table/TablePage";
import { TransferPage } from "../pages/transfer/TransferPage";
import { keepFetchingOptions } from "../shared/api/options";
import { language } from "../shared/i18n";
import { path } from "../shared/router";
import { GAMES } from "../shared/rules";
import { oneOf } from "../shared/storage";
import { NotFound } from "../shared/ui/NotFound";
import { guardTaps } from "../shared/ui/taps";
import { followHeight } from "../shared/ui/useSize";
import { ErrorBoundary } from "./ErrorBoundary";
import { isSection, Section } from "./Section";
import { keepOfflinePlayUp } from "./upkeep";

function App() {
  const [address = "", secret] = path.value.split("#");
  const [, page, id = ""] = address.split("/");
  if (page === "t" && /^[\w-]+$/.test(id)) return <TablePage key={id} id={id} />;
  if (page === "rules") return <RulesPage game={oneOf(id, GAMES, "tarneeb")} />;
  if (page === "me" && secret) return <TransferPage key={secret} secret={secret} />;
  if (page === "") return <Home />;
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
  keepOfflinePlayUp();
  guardTaps();
  render(
    <ErrorBoundary>
      <App />
    </ErrorBoundary>,
    root,
  );
}
