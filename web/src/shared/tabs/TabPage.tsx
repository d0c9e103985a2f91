import type { ComponentChildren } from "preact";
import { LanguageSwitch } from "../ui/LanguageSwitch";
import { Link } from "../ui/Link";
import "../ui/Bar.css";
import "../ui/Page.css";
import { words } from "../i18n";
import { Icon } from "../ui";
import { useTitle } from "../ui/useTitle";
import "./TabPage.css";
import { type Tab, Tabs } from "./Tabs";

const t = words({ back: "Back" }, { back: "رجوع" });

type Props = {
  tab: Tab;
  class: string;
  title: string;
  /** Where an arrow before the title leads, on a page below the tab's first. */
  back?: string;
  /** In the bar, in place of the language switch. */
  tools?: ComponentChildren;
  children: ComponentChildren;
};

/** A page between a bar and the tabs. Of the children, `main` scrolls. */
export function TabPage({ tab, class: look, title, back, tools, children }: Props) {
  useTitle(title);
  return (
    <div class={`page-frame ${look}`}>
      <header class="page-bar tab-bar walnut">
        <div class="page-bar-row">
          {back && (
            <Link class="icon-button" label={t().back} href={back}>
              <Icon name="previous" />
            </Link>
          )}
          <h1>
            <bdi>{title}</bdi>
          </h1>
          {tools || <LanguageSwitch />}
        </div>
        <div class="inlay" />
      </header>
      {children}
      <Tabs current={tab} />
    </div>
  );
}
