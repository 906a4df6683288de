// boardgame.io with its in-memory store, and the least game that has the shape of each of ours:
// two players, a secret each, and a view for each. A finished game starts again in the same match,
// which spares the peer the cost of a new one. Undo is off, for the same reason.

const { Server } = require("boardgame.io/server");

const TURN = { minMoves: 1, maxMoves: 1 };

function deal(G, random) {
  const cards = random.Shuffle(Array.from({ length: 44 }, (_, card) => card % 11));
  G.piles = [cards.slice(0, 22), cards.slice(22)];
  G.won = [0, 0];
  G.showing = [null, null];
  return G;
}

const hotshots = {
  name: "hotshots",
  disableUndo: true,
  turn: TURN,
  setup: ({ random }) => deal({}, random),
  moves: {
    play({ G, playerID, random }) {
      G.showing[playerID] = G.piles[playerID].pop();
      if (G.showing.includes(null)) return;
      G.won[G.showing[0] > G.showing[1] ? 0 : 1] += 2;
      G.showing = [null, null];
      if (!G.piles[0].length) deal(G, random);
    },
  },
  playerView: ({ G }) => ({ ...G, piles: G.piles.map((pile) => pile.length) }),
};

const ZONES = Array.from({ length: 42 }, (_, zone) => zone);

function hide(G, random) {
  G.hidden = [0, 1].map(() => random.Shuffle(ZONES).slice(0, 13));
  G.called = [[], []];
  return G;
}

const impactZone = {
  name: "impact-zone",
  disableUndo: true,
  turn: TURN,
  setup: ({ random }) => hide({}, random),
  moves: {
    play({ G, playerID, random }) {
      const zone = G.called[playerID].length;
      G.called[playerID].push([zone, G.hidden[1 - playerID].indexOf(zone)]);
      if (zone === 34) hide(G, random);
    },
  },
  playerView: ({ G, playerID }) => ({ ...G, hidden: G.hidden[playerID] }),
};

const server = Server({ games: [hotshots, impactZone], origins: [] });
// Its own `run` would listen on every address.
const listen = server.app.listen.bind(server.app);
server.app.listen = (port, ready) => listen(port, "127.0.0.1", ready);
server.run(Number(process.argv[2]));
