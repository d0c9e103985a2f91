import { Sheet } from "../../shared/ui";
import { t as bar } from "../bar/words";
import { t as felt } from "../felt/words";
import "./access.css";
import { t } from "./words";

export function KeysSheet({ onClose }: { onClose: () => void }) {
  const { help } = t();
  const rows = [
    ["← →", help.move],
    ["Home End", help.ends],
    ["Enter", help.press],
    ["S", t().readTable],
    ["R", t().readCards],
    ["L", felt().lastTrick],
    ["A", help.auction],
    ["H", help.hint],
    ["C", help.chat],
    ["M", bar().menu],
    ["Tab", help.tab],
    ["Esc", help.close],
  ] as const;
  return (
    <Sheet title={t().keys} onClose={onClose}>
      <dl class="keys">
        {rows.map(([keys, does]) => (
          <div key={keys}>
            <dt dir="ltr">
              {keys.split(" ").map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
      <p class="field-hint">{t().reader}</p>
    </Sheet>
  );
}
