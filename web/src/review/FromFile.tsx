import { useEffect, useRef, useState } from "preact/hooks";
import { codeOf, Refusal } from "../api/http";
import { errorText } from "../i18n";
import { Icon } from "../ui";
import { Loading } from "../ui/Message";
import { Page } from "../ui/Page";
import type { Replay } from "../wire";
import { lastFile, openFile } from "./coach";
import "./FromFile.css";
import { reviewLink } from "./links";
import { linkTo, placeIn } from "./place";
import { Review } from "./Review";
import { t } from "./words";

/** An address that names a place is in the file last opened. A bare one asks for a file. */
export function FromFile() {
  const [shown, setShown] = useState<Replay | "asking" | null>(null);
  const [failure, setFailure] = useState<unknown>(null);
  const open = async (file: Blob, chosen: boolean) => {
    setFailure(null);
    try {
      const replay = await openFile(file);
      if (!replay.hands.length) throw EMPTY;
      if (chosen) history.pushState(null, "", linkTo("", replay, placeIn(replay, "")));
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
  useEffect(() => {
    follow();
    addEventListener("popstate", follow);
    return () => removeEventListener("popstate", follow);
  }, []);
  const another = () => {
    history.pushState(null, "", reviewLink(""));
    follow();
  };
  if (shown === null) return <Loading />;
  if (shown === "asking") return <Asking failure={failure} onFile={(file) => open(file, true)} />;
  return <Review game="" replay={shown} onAnother={another} />;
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
  const detail = failure instanceof Refusal && code === "bad_record" && failure.detail;
  return (
    <p class="record-complaint" role="alert">
      <b>{own || errorText(code)}</b>
      {detail && (
        <span lang="en" dir="ltr">
          {detail.charAt(0).toUpperCase() + detail.slice(1)}
        </span>
      )}
    </p>
  );
}
