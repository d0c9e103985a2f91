import { useEffect, useState } from "preact/hooks";
import { Sheet, Toggle } from "../ui";
import type { State } from "../wire";
import type { Room } from "./room";
import { t } from "./words";

type Access = Pick<State, "public" | "hints" | "watching">;

export const accessSummary = (access: Access): string =>
  [
    access.public ? t().isPublic : t().isPrivate,
    access.hints && t().withHints,
    !access.watching && t().noWatching,
  ]
    .filter(Boolean)
    .join(" · ");

/** The host's switches. Each moves at once, and goes back if the table does not follow. */
export function AccessSheet({ room, onClose }: { room: Room; onClose: () => void }) {
  const { connection, state } = room;
  const [asked, setAsked] = useState<Partial<Access>>({});
  useEffect(
    () => connection.listen(({ type }) => (type === "error" || type === "welcome") && setAsked({})),
    [connection],
  );
  const toggle = (term: keyof Access, label: string, hint: string) => (
    <Toggle
      label={label}
      hint={hint}
      on={asked[term] ?? state[term]}
      onChange={(on) => {
        const sent = connection.send({ type: "configure", [term]: on });
        setAsked(sent ? { ...asked, [term]: on } : {});
      }}
    />
  );
  const done = (
    <button type="button" class="button brass" onClick={onClose}>
      {t().done}
    </button>
  );
  return (
    <Sheet title={t().accessTitle} onClose={onClose} footer={done}>
      <div class="fields">
        {toggle("public", t().public, t().publicHint)}
        {toggle("hints", t().hints, t().hintsHint)}
        {toggle("watching", t().allowWatching, t().watchingHint)}
      </div>
    </Sheet>
  );
}
