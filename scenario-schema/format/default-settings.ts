/** The standard game's figures. Apart from the schema, so that a page can use them without loading it. */
import type { Expansion } from './names.ts';
import type { BetweenTurns, FoundingRound, ResolvedSettings } from './settings.ts';

export const DEFAULT_SETTINGS: ResolvedSettings = {
  victoryPoints: 10,
  costs: {
    road: { lumber: 1, brick: 1 },
    ship: { lumber: 1, wool: 1 },
    settlement: { lumber: 1, brick: 1, wool: 1, grain: 1 },
    city: { grain: 2, ore: 3 },
    card: { wool: 1, grain: 1, ore: 1 },
  },
  pieces: { road: 15, ship: 15, settlement: 5, city: 4 },
  bank: { lumber: 19, brick: 19, wool: 19, grain: 19, ore: 19 },
  deck: { knight: 14, roadBuilding: 2, yearOfPlenty: 2, monopoly: 2, victoryPoint: 5 },
  handLimit: 7,
  tradeRates: { bank: 4, generic: 3, special: 2 },
  playerTrades: true,
  tradeAfterBuilding: true,
  founding: { rounds: [{}, { reverse: true, collect: true }], areas: [] },
  robber: true,
  pirate: true,
  pirateOnFrame: true,
  longestRoute: { enabled: true, points: 2, minimum: 5 },
  largestArmy: { enabled: true, points: 2, minimum: 3 },
  dice: 'dice',
  citiesAndKnights: {
    costs: {
      knight: { wool: 1, ore: 1 },
      wall: { brick: 2 },
      activation: { grain: 1 },
      promotion: { wool: 1, ore: 1 },
    },
    knights: 2,
    walls: 3,
    commodities: 12,
    barbarianSteps: 7,
    progressLimit: 4,
  },
  betweenTurns: 'specialBuilding',
  betweenTurnsFrom: 5,
};

/** What follows each turn when this many play. */
export function betweenTurnsOf(settings: ResolvedSettings, players: number): BetweenTurns {
  return players >= settings.betweenTurnsFrom ? settings.betweenTurns : 'none';
}

export function deckSizeOf({ deck }: ResolvedSettings): number {
  return Object.values(deck).reduce((sum, count) => sum + count, 0);
}

/** What a file need not say, for a game with these expansions. */
export function defaultSettingsFor(expansions: readonly Expansion[]): ResolvedSettings {
  return expansions.includes('cities-and-knights') ? { ...DEFAULT_SETTINGS, victoryPoints: 13 } : DEFAULT_SETTINGS;
}

/** The settings as these expansions leave them: what is not in play is switched off. */
export function settingsInPlay(settings: ResolvedSettings, expansions: readonly Expansion[]): ResolvedSettings {
  const pirate = settings.pirate && expansions.includes('seafarers');
  if (!expansions.includes('cities-and-knights')) return { ...settings, pirate };
  const rounds = settings.founding.rounds.map(
    (round, index): FoundingRound => (index === 1 ? { piece: 'city', ...round } : round),
  );
  return {
    ...settings,
    pirate,
    founding: { ...settings.founding, rounds },
    deck: { knight: 0, roadBuilding: 0, yearOfPlenty: 0, monopoly: 0, victoryPoint: 0 },
    largestArmy: { ...settings.largestArmy, enabled: false },
  };
}
