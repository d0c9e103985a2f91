import { useEffect, useRef, useState } from "preact/hooks";
import type { PadEdit } from "../../shared/generated/wire";
import { type ErrorCode, errorText } from "../../shared/i18n";
import { homeOf } from "../../shared/pads/home";
import { isMine, type Kept, kept, newId } from "../../shared/pads/kept";
import { gameName } from "../../shared/rules/games";
import { Choice, Icon } from "../../shared/ui";
import { Link } from "../../shared/ui/Link";
import { Loading, Message } from "../../shared/ui/Message";
import { Page } from "../../shared/ui/Page";
import { useTitle } from "../../shared/ui/useTitle";
import { type Game, gamesOf, inPlay, lastEdit, setUp, type Terms } from "./games";
import { HandSheet } from "./HandSheet";
import { EraseSheet, type MenuItem, MenuSheet, ShareSheet } from "./Menu";
import { ScoreTable } from "./ScoreTable";
import { Standing, Winners } from "./Standing";
import { useSync } from "./sync";
import { TermsSheet } from "./TermsSheet";
import { Trouble } from "./Trouble";
import { aside, dropAside, dropUnfinished, type Place, putAside, unfinished } from "./unfinished";
import { t } from "./words";

export function PadPage({ id }: { id: string }) {
  const [trouble, make] = useSync(id);
  const [chosen, choose] = useState("");
  const pad = kept(id);
  const games = gamesOf(pad);
  const game = games.find((game) => game.id === chosen) ?? games.at(-1);
  useTitle(t().title);
  if (game) return <OpenPad {...{ pad, games, game, trouble, make, choose }} />;
  if (!trouble) return <Loading />;
  const missing = trouble === "not_found";
  return (
    <Message
      title={missing ? t().missing : t().title}
      text={missing ? t().missingWhy : errorText(trouble)}
    >
      <Link class="button brass" href="/pad">
        {t().allPads}
      </Link>
    </Message>
  );
}

type Props = {
  pad: Kept;
  games: Game[];
  game: Game;
  trouble: ErrorCode | null;
  make: (edit: PadEdit) => void;
  /** With no game chosen, the page moves on to each new one. */
  choose: (game: string) => void;
};

function OpenPad({ pad, games, game, trouble, make, choose }: Props) {
  const [sheet, open] = useState<MenuItem | "menu" | null>(null);
  const [entry, setEntry] = useState(() => unfinished(pad.id, games));
  const [undos, setUndos] = useState<string[]>([]);
  const main = useRef<HTMLElement>(null);
  const mine = isMine(pad);
  const won = game.winner !== null;
  useEffect(() => {
    main.current?.scrollTo(0, main.current.scrollHeight);
  }, [game.id, game.hands.at(-1)?.id, won]);

  const close = () => open(null);
  const setPlace = (place: Place | null) => {
    putAside(pad.id, games);
    dropUnfinished(pad.id);
    const begun = aside(pad.id, game);
    setEntry(place && (begun?.place.hand === place.hand ? begun : { place }));
  };
  const show = (id: string) => choose(id === games.at(-1)?.id ? "" : id);
  const edit = (made: PadEdit) => {
    make(made);
    dropUnfinished(pad.id);
    if (made.type === "write") dropAside(pad.id, made.hand);
    setUndos([]);
    setPlace(null);
    close();
  };
  const begin = (terms: Terms) => {
    edit(setUp(newId(), newId(), terms));
    choose("");
  };
  const last = lastEdit(pad);
  const undo = () => {
    if (!last) return;
    const id = newId();
    make({ type: "undo", id, edit: last.id });
    setUndos([...undos, id]);
    show(last.game);
  };
  const redo = () => {
    make({ type: "undo", id: newId(), edit: undos.at(-1) as string });
    setUndos(undos.slice(0, -1));
  };
  const next = { ...game, dealer: game.next_dealer };
  const playing = inPlay(game);
  const begun = aside(pad.id, game);
  const addHand = begun ? t().finishHand : playing ? t().addTricks : t().addHand;
  const onward = () => {
    if (!won) setPlace(begun?.place ?? { game: game.id, hand: playing?.id ?? newId() });
    else if (game === games.at(-1)) begin(next);
    else choose("");
  };
  const placed = entry && games.find(({ id }) => id === entry.place.game);
  const title = `${gameName(game.rules)} · ${t().firstTo(game.rules.target)}`;
  const tools = (
    <div class="scorepad-tools">
      {(["share", "menu"] as const).map((tool) => (
        <button
          key={tool}
          type="button"
          class="icon-button"
          aria-label={t()[tool]}
          onClick={() => open(tool)}
        >
          <Icon name={tool} />
        </button>
      ))}
    </div>
  );
  return (
    <Page class="scorepad" title={title} back={homeOf(pad.id)} tools={tools}>
      {trouble && <Trouble pad={pad} code={trouble} />}
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a follower's sheet scrolls and has no buttons. */}
      <main class="felt" ref={main} tabIndex={0}>
        <article class="scorepad-paper paper">
          {games.length > 1 && (
            <Choice
              layout="bare"
              label={t().game}
              options={games.map(({ id }, at) => ({ value: id, label: t().gameNumber(at + 1) }))}
              value={game.id}
              onChange={show}
            />
          )}
          <ScoreTable
            game={game}
            onCorrect={mine ? (hand) => setPlace({ game: game.id, hand }) : undefined}
          />
        </article>
        {mine && game.hands.length === 1 && <p class="scorepad-aside">{t().tapToCorrect}</p>}
        <Winners game={game} />
      </main>
      <div class="inlay" />
      <footer class="scorepad-foot walnut">
        <Standing game={game} />
        {!mine && <p class="scorepad-aside">{t().readOnly}</p>}
        {mine && (
          <div class="scorepad-buttons">
            <button type="button" class="button" disabled={!last} onClick={undo}>
              <Icon name="undo" />
              {t().undo}
            </button>
            {undos.length > 0 && (
              <button type="button" class="button" onClick={redo}>
                {t().redo}
              </button>
            )}
            <button type="button" class="button brass" onClick={onward}>
              {won ? t().nextGame : addHand}
            </button>
          </div>
        )}
      </footer>
      {placed && (
        <HandSheet
          key={entry.place.hand}
          pad={pad.id}
          game={placed}
          {...entry}
          onMove={setPlace}
          onWrite={edit}
        />
      )}
      {sheet === "menu" && <MenuSheet games={games} mine={mine} onOpen={open} />}
      {sheet === "share" && <ShareSheet pad={pad.id} onClose={close} />}
      {sheet === "erase" && <EraseSheet pad={pad.id} onClose={close} />}
      {sheet === "newGame" && (
        <TermsSheet
          title={t().newGame}
          action={t().start}
          from={next}
          onDone={begin}
          onClose={close}
        />
      )}
      {sheet === "terms" && (
        <TermsSheet
          title={t().terms}
          action={t().save}
          from={game}
          onDone={(terms) => edit(setUp(newId(), game.id, terms))}
          onClose={close}
        />
      )}
    </Page>
  );
}
