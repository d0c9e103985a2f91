import { useEffect, useState } from "preact/hooks";
import { codeOf } from "../../shared/api/http";
import { refreshMe } from "../../shared/api/identity";
import type { TransferPreview } from "../../shared/generated/wire";
import { type ErrorCode, errorText } from "../../shared/i18n";
import { t } from "../../shared/player/words";
import { navigate } from "../../shared/router";
import { toast } from "../../shared/ui";
import { Loading, Message } from "../../shared/ui/Message";
import { TransferQuestion } from "./TransferQuestion";
import { preview, take } from "./transfer";

const goHome = () => navigate("/", { replace: true });

/** `/me#KEY`: this browser becomes the player who made the link, and keeps what it had. */
export function TransferPage({ secret }: { secret: string }) {
  const [stage, setStage] = useState<TransferPreview | ErrorCode | null>(null);
  // Once I have agreed, trying again does not ask again: only the answer may have been lost.
  const [agreed, setAgreed] = useState(false);
  const fail = (error: unknown) => setStage(codeOf(error));
  const go = async (news: string) => {
    await take(secret);
    goHome();
    toast(news);
  };
  const join = () => {
    setAgreed(true);
    setStage(null);
    go(t().joined).catch(fail);
  };
  const look = async () => {
    setStage(null);
    const found = await preview(secret);
    if (!found.already && !found.joining) return go(t().arrived);
    if (found.already) void refreshMe();
    setStage(found);
  };
  useEffect(() => void look().catch(fail), [secret]);

  const home = (
    <button type="button" class="button brass" onClick={goHome}>
      {t().home}
    </button>
  );
  if (stage === null) return <Loading />;
  if (typeof stage === "object") {
    return stage.joining && !stage.already ? (
      <TransferQuestion name={stage.name} joining={stage.joining} onYes={join} onNo={goHome} />
    ) : (
      <Message title={t().already} text={t().alreadyHint}>
        {home}
      </Message>
    );
  }
  const passing = ["offline", "unavailable", "rate_limited"].includes(stage);
  const final = stage === "barred" ? t().barred : t().spent;
  return (
    <Message title={t().failed} text={passing ? errorText(stage) : final}>
      {passing && (
        <button type="button" class="button" onClick={agreed ? join : () => look().catch(fail)}>
          {t().retry}
        </button>
      )}
      {home}
    </Message>
  );
}
