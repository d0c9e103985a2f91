import type { State } from "../../../shared/generated/wire";
import { Sheet } from "../../../shared/ui";
import { TermSwitch } from "../../../table/terms";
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

export function AccessSheet({ room, onClose }: { room: Room; onClose: () => void }) {
  const { connection, state } = room;
  const table = { connection, state };
  const done = (
    <button type="button" class="button brass" onClick={onClose}>
      {t().done}
    </button>
  );
  return (
    <Sheet title={t().accessTitle} onClose={onClose} footer={done}>
      <div class="fields">
        <TermSwitch {...table} term="public" />
        <TermSwitch {...table} term="hints" />
        <TermSwitch {...table} term="watching" />
        {!state.public && <TermSwitch {...table} term="joining" />}
      </div>
    </Sheet>
  );
}
