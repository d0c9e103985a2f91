import { tabName } from "../../shared/tabs/Tabs";
import { Link } from "../../shared/ui/Link";
import { Message } from "../../shared/ui/Message";
import { useTitle } from "../../shared/ui/useTitle";
import type { Ending } from "../connection/connection";
import { t } from "./words";

export function TurnedAway({ why }: { why: Exclude<Ending, "not_found"> }) {
  const [title = "", text] = t()[why];
  useTitle(title);
  return (
    <Message title={title} text={text}>
      <Link class="button brass" href="/">
        {t().home}
      </Link>
      {why !== "barred" && (
        <Link class="button" href={why === "forbidden" ? "/today" : "/lobby"}>
          {why === "forbidden" ? tabName("today") : t().findTable}
        </Link>
      )}
    </Message>
  );
}
