import type { Settings } from '../../../../scenario-schema/format/settings.ts';

/** A value for every setting. A setting without one does not compile. */
export const SETTING_SAMPLES: Required<Settings> = {
  victoryPoints: 'players == 3 ? 13 : 12',
  costs: { city: { grain: 2, ore: 2, brick: 1 } },
  pieces: { city: 8 },
  bank: { ore: 12 },
  deck: { monopoly: 0 },
  handLimit: 9,
  tradeRates: { bank: 3, generic: 2 },
  playerTrades: 'players > 2',
  tradeAfterBuilding: false,
  founding: { rounds: [{}, { reverse: true, piece: 'city', collect: true }], areas: ['home'] },
  robber: false,
  pirate: false,
  pirateOnFrame: false,
  longestRoute: { points: 1, minimum: 7 },
  largestArmy: { enabled: false },
  dice: 'deck',
  citiesAndKnights: { barbarianSteps: 9, costs: { wall: { brick: 1, ore: 1 } } },
  betweenTurns: 'pairedPlayers',
  betweenTurnsFrom: 4,
};
