import { useEffect, useRef, useState } from "preact/hooks";
import { codeOf, Refusal } from "../../shared/api/http";
import type { Replay } from "../../shared/generated/wire";
import { errorText, language } from "../../shared/i18n";
import { navigate, travels } from "../../shared/router";
import { Icon } from "../../shared/ui";
import { Loading } from "../../shared/ui/Message";
import { Page } from "../../shared/ui/Page";
import { lastFile, openFile } from "./coach";
import { gamesIn, MOST_BYTES, type SavedGame } from "./download";
import "./FromFile.css";
import { reviewLink } from "../../shared/reviewLinks";
import { linkTo, placeIn } from "./place";
import { Review } from "./Review";
import { SavedGames } from "./SavedGames";
import { arabicFault, t } from "./words";

/** An address that names a place is in the file last opened. A bare one asks for a file. */
export function FromFile() {
  const [shown, setShown] = useState<Replay | "asking" | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const [games, setGames] = useState<SavedGame[] | null>(null);
  const open = async (file: Blob, chosen: boolean) => {
    setFailure(null);
    setGames(null);
    try {
      if (file.size > MOST_BYTES) throw new Refusal("too_large");
      const saved = await gamesIn(file);
      if (saved?.length === 0) throw EMPTY;
      if (saved) return setGames(saved);
      const replay = await openFile(file);
      if (!replay.hands.length) throw EMPTY;
      if (chosen) navigate(linkTo("", replay, placeIn(replay, "")));
      setShown(replay);
    } catch (error) {
      setFailure(error);
      setShown("asking");
    }
  };
  const follow = () => {
    const file = location.pathname === reviewLink("") && location.search && lastFile();
    setShown(file ? null : "asking");
    if (file) open(file, false);
  };
  useEffect(follow, [travels.value]);
  const another = () => {
    navigate(reviewLink(""));
    follow();
  };
  if (shown === null) return <Loading />;
  if (shown !== "asking") return <Review game="" replay={shown} onAnother={another} />;
  const choose = ({ record }: SavedGame) => open(new Blob([JSON.stringify(record)]), true);
  return (
    <>
      <Asking failure={failure} onFile={(file) => open(file, true)} />
      {games && <SavedGames games={games} onChoose={choose} onClose={() => setGames(null)} />}
    </>
  );
}

const EMPTY = new Refusal("bad_record");

function Asking({ failure, onFile }: { failure: unknown; onFile: (file: Blob) => Promise<void> }) {
  const input = useRef<HTMLInputElement>(null);
  const [busy, setBusy] = useState(false);
  const take = async (file: Blob | undefined) => {
    if (!file || busy) return;
    setBusy(true);
    await onFile(file);
    setBusy(false);
    // Or choosing the same file, once mended, would not count as a change.
    if (input.current) input.current.value = "";
  };
  return (
    <Page class="record-page" title={t().title}>
      <main
        class="felt"
        onDragOver={(event) => event.preventDefault()}
        onDrop={(event) => {
          event.preventDefault();
          take(event.dataTransfer?.files[0]);
        }}
      >
        <section class="paper">
          <Icon name="upload" />
          <h2>{t().openRecord}</h2>
          <p>{t().openRecordWhy}</p>
          <input
            ref={input}
            type="file"
            hidden
            onChange={(event) => take(event.currentTarget.files?.[0])}
          />
          <button
            type="button"
            class="button brass"
            aria-busy={busy}
            onClick={() => input.current?.click()}
          >
            {busy ? t().opening : t().chooseFile}
          </button>
          {failure !== null && <Complaint failure={failure} />}
          <small>{t().notKept}</small>
        </section>
      </main>
    </Page>
  );
}

function Complaint({ failure }: { failure: unknown }) {
  const code = codeOf(failure);
  const own = failure === EMPTY ? t().emptyRecord : code === "too_large" && t().bigRecord;
  const { fault, message = "" } = (failure instanceof Refusal && failure.problem) || {};
  // The server's own message says more, but only in English.
  const english = message.charAt(0).toUpperCase() + message.slice(1);
  const detail = fault && (language.value === "en" ? english : arabicFault(fault));
  return (
    <p class="record-complaint" role="alert">
      <b>{own || errorText(code)}</b>
      {detail && <span>{detail}</span>}
    </p>
  );
}
