import { useState } from "preact/hooks";
import { me } from "../../shared/api/identity";
import { useFetched } from "../../shared/api/useFetched";
import type { Keys, MyRating } from "../../shared/generated/wire";
import { SettingsSheet } from "../../shared/settings-sheet/SettingsSheet";
import { chosenGame } from "../../shared/setup/setup";
import { GameChoice, Panels, Row, Trouble } from "../../shared/tabs/panels";
import { TabPage } from "../../shared/tabs/TabPage";
import { Avatar, Icon } from "../../shared/ui";
import { Cards } from "./Cards";
import { CostsPanel } from "./CostsPanel";
import { DevicesSheet } from "./DevicesSheet";
import { KeepSheet } from "./KeepSheet";
import { isKept } from "./keys";
import "./me.css";
import { Rating } from "./Rating";
import { SignInSheet } from "./SignInSheet";
import { t } from "./words";

/** A game that has just ended takes a moment to be rated. */
const FRESH_MS = 10_000;

export default function Me() {
  const [sheet, open] = useState<"settings" | "keep" | "devices" | "signIn" | null>(null);
  const game = chosenGame();
  const rating = useFetched<MyRating>(`/app/ratings/${game}`, () => FRESH_MS);
  const keys = useFetched<Keys>(me.value && "/app/me/keys");
  const kept = isKept(keys.value);
  const close = () => open(null);
  const settings = (
    <button
      type="button"
      class="icon-button"
      aria-label={t().settings}
      onClick={() => open("settings")}
    >
      <Icon name="settings" />
    </button>
  );
  return (
    <TabPage tab="me" class="me-page" title={t().title} tools={settings}>
      <Panels busy={!rating.value && !rating.error}>
        <section class="me-who">
          <Avatar seat={0} side="us" />
          <button type="button" onClick={() => open("settings")}>
            <b>
              <bdi>{me.value?.name || t().guest}</bdi>
            </b>{" "}
            <small>
              {kept
                ? t().kept
                : (!me.value || keys.value) && t().known(keys.value?.devices.length ?? 1)}
            </small>
          </button>
          <button
            type="button"
            class={kept ? "button" : "button brass"}
            onClick={() => open("keep")}
          >
            <Icon name={kept ? "key" : "shield"} />
            {kept ? t().myKeys : t().keep}
          </button>
        </section>
        <GameChoice />
        <Trouble of={rating} />
        {rating.value && (
          <>
            <Rating rating={rating.value} />
            <Cards cards={rating.value.cards} />
            <CostsPanel game={game} />
          </>
        )}
        {(rating.value || rating.error) && (
          <>
            <Row icon="clock" title={t().games} note={t().gamesNote} to="/games" />
            {me.value && <Row icon="device" title={t().devices} to={() => open("devices")} />}
            <Row icon="key" title={t().signIn} note={t().signInNote} to={() => open("signIn")} />
          </>
        )}
      </Panels>
      {sheet === "settings" && <SettingsSheet onClose={close} />}
      {sheet === "keep" && <KeepSheet keys={keys} onClose={close} />}
      {sheet === "devices" && <DevicesSheet keys={keys} onClose={close} />}
      {sheet === "signIn" && <SignInSheet onClose={close} />}
    </TabPage>
  );
}
