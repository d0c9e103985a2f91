import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { language } from "./i18n";
import { path } from "./router";
import { TablePage } from "./TablePage";

effect(() => {
  document.documentElement.lang = language.value;
  document.documentElement.dir = language.value === "ar" ? "rtl" : "ltr";
});

function App() {
  const [, page, id] = path.value.split("/");
  return page === "t" && id ? <TablePage key={id} id={id} /> : null;
}

render(<App />, document.getElementById("app") as HTMLElement);
