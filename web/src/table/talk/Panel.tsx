import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Said } from "../../shared/generated/wire";
import { isolated } from "../../shared/i18n";
import { useBackCloses } from "../../shared/router";
import { Icon, Toggle } from "../../shared/ui";
import { Compose } from "./Compose";
import { type Chat, isMine, useChat } from "./chat";
import { Line, speakerName } from "./Line";
import { isMuted, mute } from "./muted";
import "./Panel.css";
import { t } from "./words";

/** The chat for a side panel. Whenever that is in sight, there is no button and no drawer. */
export function TalkPanel() {
  const chat = useChat();
  return chat && <Docked chat={chat} />;
}

function Docked({ chat }: { chat: Chat }) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => {
      chat.docked.value = !!panel.current?.clientWidth;
      if (chat.docked.peek()) chat.drawer.value = false;
    });
    if (panel.current) observer.observe(panel.current);
    return () => {
      observer.disconnect();
      chat.docked.value = false;
    };
  }, [chat]);
  return (
    <section class="talk-panel talk-docked" aria-label={t().chat} ref={panel}>
      {chat.docked.value && <Contents chat={chat} />}
    </section>
  );
}

export function Drawer({ chat }: { chat: Chat }) {
  const panel = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const [opener, drawer] = [document.activeElement, panel.current];
    drawer?.focus();
    return () => {
      if (opener instanceof HTMLElement && drawer?.contains(document.activeElement)) opener.focus();
    };
  }, []);
  const close = () => {
    chat.drawer.value = false;
  };
  useBackCloses(close);
  return (
    <section
      class="talk-panel talk-drawer paper"
      aria-label={t().chat}
      ref={panel}
      tabIndex={-1}
      onKeyDown={(event) => event.key === "Escape" && close()}
    >
      <Contents chat={chat}>
        <button type="button" class="icon-button" aria-label={t().close} onClick={close}>
          <Icon name="close" />
        </button>
      </Contents>
    </section>
  );
}

function Contents({ chat, children }: { chat: Chat; children?: ComponentChildren }) {
  const [muting, setMuting] = useState(false);
  const lines = chat.lines.value;
  useLayoutEffect(() => chat.markRead(), [chat, lines]);
  return (
    <>
      <div class="talk-head">
        <h2>{t().chat}</h2>
        {chat.speakers.value.length > 0 && (
          <button type="button" class="talk-muting" onClick={() => setMuting(!muting)}>
            <Icon name={muting ? "chat" : "muted"} />
            {muting ? t().back : t().muting}
          </button>
        )}
        {children}
      </div>
      {muting ? <Speakers chat={chat} /> : <Lines chat={chat} />}
      {!muting && <Compose chat={chat} />}
    </>
  );
}

function Lines({ chat }: { chat: Chat }) {
  const [lines, state] = [chat.lines.value, chat.connection.state.value];
  const sideOf = ({ seat }: Said) =>
    seat === null ? undefined : seat % 2 === (state?.you ?? 0) % 2 ? "us" : "them";
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="talk-lines" aria-label={t().lines} tabIndex={0}>
      {lines.length === 0 && (
        <p class="field-hint">{state?.public ? t().quietInPublic : t().quiet}</p>
      )}
      <ol>
        {lines.map((line) => (
          <li key={line.id} data-mine={isMine(line)} data-side={sideOf(line)}>
            <Line line={line} />
          </li>
        ))}
      </ol>
    </section>
  );
}

function Speakers({ chat }: { chat: Chat }) {
  return (
    <div class="talk-speakers">
      {chat.speakers.value.map((line) => (
        <Toggle
          key={line.by}
          label={t().mute(isolated(speakerName(line)))}
          hint={line.seat === null ? t().watching : undefined}
          on={isMuted(line.by)}
          onChange={(on) => mute(line.by, on)}
        />
      ))}
      <p class="field-hint">{t().muteHint}</p>
    </div>
  );
}
