/** The parts that the tabs' pages are made of. */
import type { ComponentChildren } from "preact";
import type { Fetched } from "../api/useFetched";
import { errorText, words } from "../i18n";
import { type Game, gameOptions } from "../rules";
import { choose, chosenGame } from "../setup/setup";
import { Choice, Icon } from "../ui";
import { Link } from "../ui/Link";
import "./panels.css";

const t = words({ game: "Game", retry: "Try again" }, { game: "اللعبة", retry: "حاول من جديد" });

type Parent = { children?: ComponentChildren };

/** The scrolling column. */
export function Panels({ busy, children }: Parent & { busy?: boolean }) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the arrows scroll only what has the focus.
    <main class="panels" aria-busy={busy} tabIndex={0}>
      <div>{children}</div>
    </main>
  );
}

type PanelProps = Parent & { title?: ComponentChildren; aside?: ComponentChildren; class?: string };

export function Panel({ title, aside, class: look = "paper", children }: PanelProps) {
  return (
    <section class={`panel ${look}`}>
      {title && (
        <header>
          <h2>{title}</h2>
          {aside && <small>{aside}</small>}
        </header>
      )}
      {children}
    </section>
  );
}

type RowProps = { icon: string; title: ComponentChildren; note?: ComponentChildren };

/** A way on, to a page or to a sheet. */
export function Row({ icon, title, note, to }: RowProps & { to: string | (() => void) }) {
  const inside = (
    <>
      <Icon name={icon} />
      <span>
        <b>{title}</b> {note && <small>{note}</small>}
      </span>
      <Icon name="next" />
    </>
  );
  return typeof to === "string" ? (
    <Link class="panel-row" href={to}>
      {inside}
    </Link>
  ) : (
    <button type="button" class="panel-row" onClick={to}>
      {inside}
    </button>
  );
}

export function GameChoice({ value = chosenGame(), onChange }: GameProps) {
  const change = (game: Game) => {
    choose({ game });
    onChange?.(game);
  };
  const options = gameOptions().map(({ value, label }) => ({ value, label }));
  return (
    <Choice layout="bare" label={t().game} options={options} value={value} onChange={change} />
  );
}

type GameProps = { value?: Game; onChange?: (game: Game) => void };

/** Says why an answer is missing or old. */
export function Trouble({ of: { error, again } }: { of: Fetched<unknown> }) {
  return (
    error && (
      <section class="panel paper" role="alert">
        <p>{errorText(error)}</p>
        <button type="button" class="button" onClick={again}>
          {t().retry}
        </button>
      </section>
    )
  );
}
