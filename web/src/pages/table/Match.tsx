/** What a tournament's table shows around its play. */
import { useEffect } from "preact/hooks";
import { requestAsMe } from "../../shared/api/identity";
import { useFetched } from "../../shared/api/useFetched";
import type { CupPage, State } from "../../shared/generated/wire";
import { isolated, toTarget, words } from "../../shared/i18n";
import { span } from "../../shared/i18n/dates";
import { navigate } from "../../shared/router";
import { seatName } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { Loading, Message } from "../../shared/ui/Message";
import { useUnseen } from "../../shared/ui/taps";
import { useMySeat } from "../../shared/useMySeat";
import type { Frame } from "../../table/frame";
import type { Scene } from "../../table/scene";
import { ReviewLink } from "../../table/score/ReviewLink";

const FRESH_MS = 5000;

const t = words(
  {
    dealOf: (deal: number, all: number) => `${deal} of ${all}`,
    back: "Back to the tournament",
    standings: "Standings",
    review: "Review",
    waiting: (names: string[]) => `Waiting for ${names.join(", ")}`,
    starting: "The match is about to start",
    whenAll: "The match starts when all four are here.",
    after: {
      bot: (time: string) => `In ${time}, a bot plays for anyone who is not.`,
      forfeit: (time: string) => `In ${time}, it goes to the pair that has come.`,
    },
    stopped: "This match is over",
    stoppedWhy:
      "It ended by a forfeit, by the clock or by the organiser’s word. The tournament’s page has the result.",
  },
  {
    dealOf: (deal, all) => `${deal} من ${all}`,
    back: "عودة إلى البطولة",
    standings: "الترتيب",
    review: "المراجعة",
    waiting: (names) => `بانتظار ${names.join("، ")}`,
    starting: "المباراة على وشك البدء",
    whenAll: "تبدأ المباراة حين يحضر الأربعة.",
    after: {
      bot: (time) => `بعد ${time}، يلعب روبوت عن الغائب.`,
      forfeit: (time) => `بعد ${time}، تُحسب للفريق الحاضر.`,
    },
    stopped: "انتهت هذه المباراة",
    stoppedWhy: "انتهت بغياب أو بانتهاء الوقت أو بقرار المنظّم. النتيجة في صفحة البطولة.",
  },
);

const cupOf = ({ home }: State) => (home?.startsWith("/tournaments/") ? home : null);

/** Follows the tournament, so that its next round finds me here too. */
function useCup(state: State): CupPage | null {
  const cup = cupOf(state);
  const page = useFetched<CupPage>(cup && `/app${cup}`, () => FRESH_MS).value;
  useMySeat(page);
  return page;
}

export function frameOf(state: State): Frame | undefined {
  const cup = cupOf(state);
  if (!cup) return undefined;
  return {
    label: () =>
      state.deals ? t().dealOf(state.board?.deal ?? 1, state.deals) : toTarget(state.rules.target),
    back: () => t().back,
    onLeave: () => navigate(cup),
    Ending,
  };
}

function Ending({ scene: { state } }: { scene: Scene }) {
  useCup(state);
  return (
    <div class="what-next" data-unseen={useUnseen()}>
      <ReviewLink state={state} class="button">
        {t().review}
      </ReviewLink>
      <Link class="button brass go-on" href={state.home ?? "/"}>
        {t().standings}
      </Link>
    </div>
  );
}

/** Before the first deal, or after the match has been called off. */
export function Match({ state }: { state: State }) {
  const cup = cupOf(state);
  const page = useCup(state);
  const inLeague = !!page?.terms.days && state.you !== null && !state.stopped;
  useEffect(() => {
    if (inLeague) requestAsMe("POST", `/app${cup}/arrival`).catch(() => {});
  }, [inLeague]);
  if (!cup) return <Loading />;
  const absent = state.seats.flatMap((sitter, seat) =>
    sitter?.present ? [] : [isolated(seatName(state, seat))],
  );
  const limit = page?.grace_left ? page.terms.absent : null;
  const [title, text] = state.stopped
    ? [t().stopped, t().stoppedWhy]
    : [
        absent.length ? t().waiting(absent) : t().starting,
        `${t().whenAll} ${limit ? t().after[limit](span(page?.grace_left ?? 0)) : ""}`,
      ];
  return (
    <Message title={title} text={text}>
      <Link class={state.stopped ? "button brass" : "button"} href={cup}>
        {t().back}
      </Link>
    </Message>
  );
}
