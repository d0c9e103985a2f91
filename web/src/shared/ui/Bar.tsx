import type { ComponentChildren } from "preact";
import { words } from "../i18n";
import "./Bar.css";
import { Icon } from "./Icon";
import { Link } from "./Link";

const t = words({ home: "Home" }, { home: "الرئيسية" });

/** The walnut rail across the top of a page: the way home, a title and one control. */
export function Bar({ title, children }: { title: string; children: ComponentChildren }) {
  return (
    <header class="page-bar walnut">
      <div class="page-bar-row">
        <Link class="icon-button" label={t().home} href="/">
          <Icon name="previous" />
        </Link>
        <h1>{title}</h1>
        {children}
      </div>
      <div class="inlay" />
    </header>
  );
}
