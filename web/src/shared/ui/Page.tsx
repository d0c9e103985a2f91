import type { ComponentChildren } from "preact";
import { Bar } from "./Bar";
import { LanguageSwitch } from "./LanguageSwitch";
import "./Page.css";

type Props = {
  class: string;
  title: string;
  /** Where the bar's arrow leads, if not home. */
  back?: string;
  /** In the bar, in place of the language switch. */
  tools?: ComponentChildren;
  children: ComponentChildren;
};

/** A bar above a page. Of the children, `main` scrolls and the rest stay in sight. */
export function Page({ class: look, title, back, tools, children }: Props) {
  return (
    <div class={`page-frame ${look}`}>
      <Bar title={title} back={back}>
        {tools ?? <LanguageSwitch />}
      </Bar>
      {children}
    </div>
  );
}
