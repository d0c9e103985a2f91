import { useEffect, useState } from "preact/hooks";
import { codeOf } from "../../shared/api/http";
import type { Replay } from "../../shared/generated/wire";
import { type ErrorCode, errorText } from "../../shared/i18n";
import { Link } from "../../shared/ui/Link";
import { Loading, Message } from "../../shared/ui/Message";
import { useTitle } from "../../shared/ui/useTitle";
import { common } from "../../table/words";
import { fetchGame } from "./coach";
import { FromFile } from "./FromFile";
import { Review } from "./Review";
import { t } from "./words";

export default function ReviewPage({ id }: { id: string }) {
  useTitle(t().title);
  return id ? <FromGame game={id} /> : <FromFile />;
}

function FromGame({ game }: { game: string }) {
  const [found, setFound] = useState<Replay | ErrorCode | null>(null);
  const look = () => {
    setFound(null);
    fetchGame(game).then(setFound, (error) => setFound(codeOf(error)));
  };
  useEffect(look, [game]);
  if (found === null) return <Loading />;
  if (typeof found === "object" && found.hands.length) return <Review game={game} replay={found} />;
  const table = typeof found === "object" && found.table;
  const [title, text] =
    typeof found === "object"
      ? [t().noHands, t().noHandsWhy]
      : found === "not_found"
        ? [t().noGame, t().noGameWhy]
        : [t().title, found === "forbidden" ? t().sealed : errorText(found)];
  return (
    <Message title={title} text={text}>
      {found !== "not_found" && (
        <button type="button" class="button" onClick={look}>
          {common().retry}
        </button>
      )}
      <Link class="button brass" href={table ? `/t/${table}` : "/"}>
        {table ? t().toTable : common().home}
      </Link>
    </Message>
  );
}
