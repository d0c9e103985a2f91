import type { ComponentChildren } from "preact";
import { words } from "../i18n";
import "./Bar.css";
import { Icon } from "./Icon";
import { Link } from "./Link";

const t = words({ home: "Home", back: "Back" }, { home: "الرئيسية", back: "رجوع" });

type Props = { title: string; back?: string; children: ComponentChildren };

/** The walnut rail across the top of a page: the way back, a title and one control. */
export function Bar({ title, back, children }: Props) {
  return (
    <header class="page-bar walnut">
      <div class="page-bar-row">
        <Link class="icon-button" label={back ? t().back : t().home} href={back ?? "/"}>
          <Icon name="previous" />
        </Link>
        <h1>{title}</h1>
        {children}
      </div>
      <div class="inlay" />
    </header>
  );
}
