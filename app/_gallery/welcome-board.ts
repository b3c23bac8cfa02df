import type { BoardView } from '../../engine/game/view-types.ts';

/** A game in miniature, for the top of the gallery. */
export const WELCOME_BOARD: BoardView = {
  hexes: {
    '0,-1': { terrain: 'mountains', number: 10 },
    '1,-1': { terrain: 'forest', number: 6 },
    '3,-1': { terrain: 'gold', number: 4 },
    '-1,0': { terrain: 'pasture', number: 9 },
    '0,0': { terrain: 'fields', number: 5 },
    '1,0': { terrain: 'hills', number: 11 },
    '3,0': { faceDown: true },
    '-1,1': { terrain: 'forest', number: 3 },
    '0,1': { terrain: 'pasture', number: 8 },
  },
  harbors: { '-2,1,E': 'grain' },
  tokens: {},
  pieces: {
    '0,0,N': { piece: 'city', seat: 0 },
    '0,0,NE': { piece: 'road', seat: 0 },
    '1,0,S': { piece: 'settlement', seat: 3 },
    '1,0,SE': { piece: 'ship', seat: 3 },
    '1,1,NE': { piece: 'ship', seat: 3 },
    '-1,1,E': { piece: 'road', seat: 1 },
    '0,0,S': { piece: 'settlement', seat: 1 },
  },
  robber: null,
  pirate: null,
};
