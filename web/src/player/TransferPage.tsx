import { useEffect, useState } from "preact/hooks";
import { codeOf, request } from "../api/http";
import { type Identity, setMe } from "../api/identity";
import { myTables } from "../api/tables";
import { type ErrorCode, errorText } from "../i18n";
import { navigate } from "../router";
import { toast } from "../ui";
import { Loading, Message } from "../ui/Message";
import { t } from "./words";

const goHome = () => navigate("/", { replace: true });

/** `/me#KEY`: this browser becomes the player who made the link. */
export function TransferPage({ secret }: { secret: string }) {
  const [stage, setStage] = useState<"checking" | "asking" | "switching" | ErrorCode>("checking");
  useEffect(() => {
    const fail = (error: unknown) => setStage(codeOf(error));
    if (stage === "checking") {
      myTables().then((tables) => setStage(tables.length > 0 ? "asking" : "switching"), fail);
    }
    if (stage === "switching") {
      request<Identity>("POST", "/app/transfer", { key: secret }).then((identity) => {
        setMe(identity);
        goHome();
        toast(t().arrived);
      }, fail);
    }
  }, [secret, stage]);

  if (stage === "checking" || stage === "switching") return <Loading />;
  if (stage === "asking") {
    return (
      <Message title={t().replace} text={t().replaceHint}>
        <button type="button" class="button" onClick={goHome}>
          {t().keep}
        </button>
        <button type="button" class="button brass" onClick={() => setStage("switching")}>
          {t().switch}
        </button>
      </Message>
    );
  }
  const passing = ["offline", "unavailable", "rate_limited"].includes(stage);
  return (
    <Message title={t().failed} text={passing ? errorText(stage) : t().spent}>
      {passing && (
        <button type="button" class="button" onClick={() => setStage("checking")}>
          {t().retry}
        </button>
      )}
      <button type="button" class="button brass" onClick={goHome}>
        {t().home}
      </button>
    </Message>
  );
}
