/** A table that plays one position of a review out against bots. */

import { useState } from "preact/hooks";
import { Icon } from "../../shared/ui";
import { useUnseen } from "../../shared/ui/taps";
import type { Moves } from "../moves";
import "../score/WhatNext.css";
import type { Dealt } from "../seats";
import { t } from "./words";

/** The note stays until my first move. */
export function usePracticeNote({ view, you }: Dealt): boolean {
  const mine = [...view.calls, ...view.plays].filter(([seat]) => seat === you).length;
  const [atFirst] = useState(mine);
  return mine === atFirst;
}

export const PracticeNote = () => <p class="slip paper practice-note">{t().note}</p>;

export function PracticeEnd({ moves, onReview }: { moves: Moves; onReview: () => void }) {
  return (
    <div class="what-next" data-unseen={useUnseen()}>
      <button type="button" class="button" onClick={onReview}>
        <Icon name="graph" />
        {t().back}
      </button>
      <button
        type="button"
        class="button brass go-on"
        onClick={() => moves.tell({ type: "rematch" })}
      >
        {t().again}
      </button>
    </div>
  );
}
