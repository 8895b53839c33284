// Mana Mana on boardgame.io: the same rules, hidden hands and deck, and the last eight moves.

const { INVALID_MOVE } = require("boardgame.io/core");
const { Server } = require("boardgame.io/server");
const { PostgresStore } = require("bgio-postgres");

const COLOURS = ["red", "orange", "yellow", "green", "blue", "purple"];
const PAYOUT = [0, 0, 1, 2, 3, 4, 6];

const count = (cards, colour) => cards.filter((card) => card === colour).length;
const score = ({ mana, rows }) => Object.values(rows).reduce((sum, row) => sum + PAYOUT[row], mana);

function remove(cards, colour, many) {
  for (let left = many; left > 0; left--) cards.splice(cards.indexOf(colour), 1);
}

function canTake(G, seat, colour, many) {
  const { hand, mana } = G.players[seat];
  return many >= 1 && count(G.display, colour) >= many && hand.length + many <= 10 && mana >= many - 1;
}

function canLay(G, seat, colour, many, at) {
  if (!G.players[at] || !(many >= 1) || count(G.players[seat].hand, colour) < many) return false;
  const length = G.players[at].rows[colour] ?? 0;
  return (length === 0) === (at === seat) && length + many <= 6;
}

function endTurn(G, deed) {
  const seats = G.players.length;
  if (G.turnsLeft !== null) G.turnsLeft--;
  else if (G.deck.length < 5) G.turnsLeft = 2 * seats - 1 - deed.seat;
  G.passes = deed.kind === "pass" ? G.passes + 1 : 0;
  G.recent = [...G.recent.slice(-7), deed];
}

function take({ G, playerID }, colour, many) {
  const seat = Number(playerID);
  if (!canTake(G, seat, colour, many)) return INVALID_MOVE;
  remove(G.display, colour, many);
  G.display.push(...G.deck.splice(0, many));
  G.players[seat].hand.push(...Array(many).fill(colour));
  G.players[seat].mana -= many - 1;
  endTurn(G, { seat, kind: "take", colour, many });
}

function lay({ G, playerID }, colour, many, at) {
  const seat = Number(playerID);
  if (!canLay(G, seat, colour, many, at)) return INVALID_MOVE;
  const { rows } = G.players[at];
  rows[colour] = (rows[colour] ?? 0) + many;
  remove(G.players[seat].hand, colour, many);
  G.players[seat].mana += PAYOUT[rows[colour]];
  endTurn(G, { seat, kind: "lay", colour, many, at });
}

function pass({ G, playerID }) {
  const seat = Number(playerID);
  const playable = (colour) => canTake(G, seat, colour, 1) || G.players.some((_, at) => canLay(G, seat, colour, 1, at));
  if (COLOURS.some(playable)) return INVALID_MOVE;
  endTurn(G, { seat, kind: "pass" });
}

const game = {
  name: "mana-mana",
  disableUndo: true,
  setup({ ctx, random }) {
    const deck = random.Shuffle(COLOURS.flatMap((colour) => Array(12).fill(colour)));
    const players = ctx.playOrder.map(() => ({ hand: [], rows: {}, mana: 0 }));
    return { display: deck.splice(0, 5), deck, players, passes: 0, turnsLeft: null, recent: [] };
  },
  moves: { take: { move: take, client: false }, lay, pass },
  turn: { minMoves: 1, maxMoves: 1 },
  endIf: ({ G }) => (G.turnsLeft === 0 || G.passes === G.players.length) && { scores: G.players.map(score) },
  playerView: ({ G, playerID }) => ({
    ...G,
    deck: G.deck.length,
    players: G.players.map((player, seat) => (String(seat) === playerID ? player : { ...player, hand: player.hand.length })),
  }),
};

const [port, databaseUrl] = process.argv.slice(2);
const db = databaseUrl ? new PostgresStore(databaseUrl, { logging: false }) : undefined;
const server = Server({ games: [game], db, origins: [] });
// `run` takes no host, and would listen beyond this machine.
const listen = server.app.listen.bind(server.app);
server.app.listen = (at, ready) => listen(at, "127.0.0.1", ready);
server.run(Number(port));
