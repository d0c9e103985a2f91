import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { Connection } from "../connection/connection";
import { Bubbles } from "./Bubbles";
import { Chat, ChatContext, isMine } from "./chat";
import { Line } from "./Line";
import { Drawer } from "./Panel";
import "./Talk.css";

/** Below these the table's own layouts have no more felt to give up. */
const LEAST_WIDTH = 900;
const LEAST_HEIGHT = 640;

type Props = { connection: Connection; children: ComponentChildren };

/** A table's page with its chat. The open chat takes room from the page, and covers none of it. */
export function Talk({ connection, children }: Props) {
  const chat = useMemo(() => new Chat(connection), [connection]);
  useLayoutEffect(() => connection.listen((message) => chat.hear(message)), [connection, chat]);
  const open = chat.drawer.value && chat.company.value;
  const stage = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => (open && stage.current ? keepFitted(stage.current) : undefined), [open]);
  return (
    <ChatContext.Provider value={chat}>
      <div class="talk" data-open={open}>
        <div class="talk-stage" ref={stage}>
          <div class="talk-page">{children}</div>
        </div>
        {open ? <Drawer chat={chat} /> : <Bubbles chat={chat} />}
        <Voice chat={chat} />
      </div>
    </ChatContext.Provider>
  );
}

function keepFitted(stage: HTMLElement): () => void {
  const observer = new ResizeObserver(() => {
    const across = stage.clientWidth / Math.min(innerWidth, LEAST_WIDTH);
    const down = stage.clientHeight / Math.min(innerHeight, LEAST_HEIGHT);
    stage.style.setProperty("--fit", String(Math.min(1, across, down)));
  });
  observer.observe(stage);
  return () => observer.disconnect();
}

/** For screen readers: the others' lines as they come, after whatever is being read. */
function Voice({ chat }: { chat: Chat }) {
  return (
    <div class="talk-voice visually-hidden" aria-live="polite">
      {chat.fresh.value
        .filter((line) => !isMine(line))
        .map((line) => (
          <div key={line.id}>
            <Line line={line} />
          </div>
        ))}
    </div>
  );
}
