/** What the pages that lead to puzzles need to know of them. */
import { readAsMe } from "./api/useFetched";
import type { Cost } from "./generated/wire";
import { words } from "./i18n";
import { askEngine, serverOr } from "./offline/local";
import { solving } from "./offline/puzzles";
import { navigate } from "./router";
import type { Game } from "./rules/games";

export type Theme = Cost["theme"];
export const THEMES: Theme[] = ["bidding", "leads", "declaring", "defence"];

/** Which puzzles to go through. With `own`, my mistakes come first. */
export type Run = { theme?: Theme; own?: boolean };

const names = words<Record<Theme, string>>(
  { bidding: "Bidding", leads: "Leads", declaring: "Declaring", defence: "Defence" },
  { bidding: "الطلب", leads: "الفتح", declaring: "تحقيق الطلب", defence: "الدفاع" },
);

const questions = words<Record<Theme, string>>(
  {
    bidding: "What do you call?",
    leads: "What do you lead?",
    declaring: "You have a bid to make. Which card?",
    defence: "You are defending. Which card?",
  },
  {
    bidding: "ماذا تطلب؟",
    leads: "بأي ورقة تفتح؟",
    declaring: "عليك طلب تحقّقه. أي ورقة تلعب؟",
    defence: "أنت تدافع. أي ورقة تلعب؟",
  },
);

export const themeName = (theme: Theme): string => names()[theme];
export const questionOf = (theme: Theme): string => questions()[theme];

/** `after` is the puzzle on show, whose place in the history the next one takes. */
export async function nextPuzzle(game: Game, { theme, own }: Run, after = ""): Promise<void> {
  const query = new URLSearchParams({
    ...(theme && { theme }),
    ...(own && { own: "1" }),
  }).toString();
  const { level, tried } = solving.peek();
  const { id } = await serverOr<{ id: string }>(
    () => readAsMe(`/app/puzzles/next/${game}?after=${after}&${query}`),
    () => askEngine({ type: "next_puzzle", game, theme: theme ?? null, after, tried, level }),
  );
  navigate(`/puzzles/${id}${query && `?${query}`}`, { replace: !!after });
}
