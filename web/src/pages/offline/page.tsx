import { useEffect, useState } from "preact/hooks";
import { thisBuild } from "../../shared/api/reach";
import { bytesMissing, download, failure, progress, remove } from "../../shared/offline/download";
import { canStore, storedBuild, wish } from "../../shared/offline/store";
import { offlineWords } from "../../shared/offline/words";
import { navigate } from "../../shared/router";
import { openOffline } from "../../shared/setup/start";
import { Panel, Panels, Row } from "../../shared/tabs/panels";
import { Icon } from "../../shared/ui";
import { Confirm } from "../../shared/ui/Confirm";
import { Page } from "../../shared/ui/Page";
import { useTask } from "../../shared/ui/useTask";
import { useTitle } from "../../shared/ui/useTitle";
import "./offline.css";
import { Unsent } from "./Unsent";
import { t } from "./words";

const RETRY_MS = 3000;

const megabytes = (bytes: number) => (Math.ceil(bytes / 100_000) / 10).toFixed(1);

export default function Offline() {
  useTitle(offlineWords().title);
  return (
    <Page class="offline-page" title={offlineWords().title}>
      <Panels>
        {canStore() ? <Download /> : <Panel title={t().cannot}>{t().needsHttps}</Panel>}
        <Unsent />
        <Row icon="score-pad" title={t().pad} note={t().padNote} to="/pad" />
      </Panels>
    </Page>
  );
}

/** The stored build, and the bytes that the server's has beyond it: null if it cannot be asked. */
function useStanding() {
  const [build, setBuild] = useState<string | null>();
  const [missing, setMissing] = useState<number | null>();
  const fetching = !!progress.value;
  useEffect(() => {
    const look = () => {
      void storedBuild().then(setBuild);
      bytesMissing().then(setMissing, () => setMissing(null));
    };
    look();
    const timer = missing === null ? setInterval(look, RETRY_MS) : undefined;
    return () => clearInterval(timer);
  }, [fetching, wish.value, missing === null]);
  return { build, missing, forget: () => setBuild(null) };
}

function Download() {
  const { build, missing, forget } = useStanding();
  const [removing, setRemoving] = useState(false);
  const [busy, run] = useTask();
  const [now, failed] = [progress.value, failure.value];
  if (build === undefined) return null;
  const begin = () => {
    if (failed === "outdated") return location.reload();
    // A browser may otherwise clear it when it wants room. It is free to say no.
    void navigator.storage?.persist?.().catch(() => {});
    void download();
  };
  const play = async () => navigate(`/t/${await openOffline()}`);
  const evicted = !build && wish.value === "ready";
  const behind = !!build && build !== thisBuild();
  const wanted = !build || behind;
  const label = build ? t().update : wish.value === "fetching" ? t().resume : t().download;
  return (
    <Panel title={build ? t().ready : t().headline}>
      <p>{build ? t().readyText : t().about}</p>
      <small>{t().limits}</small>
      <div role="status">
        {failed && <p class="field-error">{t().failures[failed]}</p>}
        {!failed && !now && evicted && <p class="field-error">{t().evicted}</p>}
        {!failed && !now && behind && <p>{t().behind}</p>}
        {!failed && wanted && missing === null && <p class="field-error">{t().needsLine}</p>}
        {build && <span class="visually-hidden">{t().ready}</span>}
      </div>
      {now && (
        <label class="offline-progress">
          <progress max={now.total || 1} value={now.done} />
          {now.total && now.done > now.total - 1
            ? t().checking
            : t().fetched(megabytes(now.done), megabytes(now.total))}
        </label>
      )}
      {!now && wanted && (
        <button type="button" class="button brass" disabled={missing == null} onClick={begin}>
          <Icon name="download" />
          {missing ? t().sized(label, megabytes(missing)) : label}
        </button>
      )}
      {!now && !wanted && (
        <button type="button" class="button brass" aria-busy={busy} onClick={() => run(play)}>
          <Icon name="play" />
          {t().play}
        </button>
      )}
      {(build || wish.value === "fetching") && (
        <button type="button" class="button" onClick={() => setRemoving(true)}>
          {build ? t().remove : t().cancel}
        </button>
      )}
      {removing && (
        <Confirm
          title={build ? t().remove : t().cancel}
          text={t().removeText}
          yes={t().removeYes}
          act={() => remove().then(forget)}
          onClose={() => setRemoving(false)}
        />
      )}
    </Panel>
  );
}
