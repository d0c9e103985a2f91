// The load benchmark's peer: four seats, hidden hands and trick play, stored only in memory.
const { INVALID_MOVE, PlayerView } = require("boardgame.io/core");
const { Origins, Server } = require("boardgame.io/server");

const RANKS = "23456789TJQKA";
const DECK = [..."SHDC"].flatMap((suit) => [...RANKS].map((rank) => suit + rank));

function deal(random) {
  const deck = random.Shuffle(DECK);
  return Object.fromEntries([0, 1, 2, 3].map((seat) => [seat, deck.slice(13 * seat, 13 * seat + 13)]));
}

function play({ G, playerID, events, random }, card) {
  const hand = G.players[playerID];
  const led = G.plays[G.plays.length - (G.plays.length % 4)]?.[1][0];
  if (!hand.includes(card) || (card[0] !== led && hand.some((held) => held[0] === led))) {
    return INVALID_MOVE;
  }
  hand.splice(hand.indexOf(card), 1);
  G.plays.push([Number(playerID), card]);
  let next = (Number(playerID) + 1) % 4;
  if (G.plays.length % 4 === 0) {
    const power = ([, c]) => RANKS.indexOf(c[1]) + (c[0] === "H" ? 200 : c[0] === led ? 100 : 0);
    next = G.plays.slice(-4).reduce((best, other) => (power(other) > power(best) ? other : best))[0];
    G.tricks[next] += 1;
  }
  if (G.plays.length === 52) Object.assign(G, { players: deal(random), plays: [] });
  events.endTurn({ next: String(next) });
}

const game = {
  name: "tricks",
  setup: ({ random }) => ({ players: deal(random), plays: [], tricks: [0, 0, 0, 0] }),
  playerView: PlayerView.STRIP_SECRETS,
  moves: { play: { move: play, client: false } },
  disableUndo: true,
};

const server = Server({ games: [game], origins: [Origins.LOCALHOST] });
// It offers no choice of interface, and a benchmark must not listen beyond this machine.
const listen = server.app.server.listen.bind(server.app.server);
server.app.server.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
