/** The figures and switches of a Pioneers game as settings. */
import { DEFAULT_SETTINGS } from '../../format/default-settings.ts';
import { LIMITS } from '../../format/limits.ts';
import { RESOURCES } from '../../format/names.ts';
import { Settings } from '../../format/settings.ts';
import { canonicalJson } from '../../share/canonical-json.ts';
import {
  CARD_FIGURES,
  type Figure,
  figureOf,
  hasCoastOnFrame,
  PIECE_FIGURES,
  type PioneersGame,
  POINT_CARDS,
} from './game.ts';
import type { Notes } from './notes.ts';

interface Bounds {
  readonly minimum?: number;
  readonly maximum?: number;
}

const USUAL_PLAYERS = 4;
const { victoryPoints, pieces, bank, deck } = Settings.properties;

function within(value: number, bounds: Bounds | object, keyword: Figure, notes: Notes): number {
  const { minimum = 0, maximum = value } = bounds as Bounds;
  const used = Math.min(Math.max(value, minimum), maximum);
  if (used !== value) notes.warn('gameFigureChanged', keyword, { values: { keyword, found: value, used } });
  return used;
}

/** For a figure that makes no game when it is left out. */
function stated(game: PioneersGame, keyword: Figure, usual: number, notes: Notes): number {
  if (game.figures[keyword] === undefined)
    notes.warn('gameFigureAssumed', undefined, { values: { keyword, used: usual } });
  return game.figures[keyword] ?? usual;
}

export function importPlayers(game: PioneersGame, notes: Notes): number {
  const bounds = { minimum: LIMITS.minPlayers, maximum: LIMITS.maxPlayers };
  return within(stated(game, 'num-players', USUAL_PLAYERS, notes), bounds, 'num-players', notes);
}

export function needsSeafarers(game: PioneersGame): boolean {
  return figureOf(game, 'num-ships') > 0 || game.flags.has('use-pirate');
}

function noteLostRules(game: PioneersGame, notes: Notes): void {
  const count = (figure: Figure): number => figureOf(game, figure);
  const { flags } = game;
  if (count('num-bridges') > 0) notes.warn('gameBridges', 'num-bridges', { values: { count: count('num-bridges') } });
  if (count('num-city-walls') > 0)
    notes.warn('gameWalls', 'num-city-walls', { values: { count: count('num-city-walls') } });
  if (count('num-ships') > 0 && hasCoastOnFrame(game)) notes.warn('gameCoastOnFrame', 'num-ships');
  if (count('sevens-rule') !== 0) notes.warn('gameSevens', 'sevens-rule');
  if (flags.has('check-victory-at-end-of-turn')) notes.warn('gameLateVictory', 'check-victory-at-end-of-turn');
  if (game.pirate && !flags.has('use-pirate')) notes.warn('gamePirateUnused', game.pirate);
  const values = { decks: count('num-dice-decks'), left: count('num-removed-dice-cards') };
  if (flags.has('use-dice-deck') && (values.decks !== 1 || values.left !== 0)) {
    notes.warn('gameDiceDeck', 'use-dice-deck', { values });
  }
}

function withoutDefaults(settings: Settings): Settings {
  const differs = ([name, value]: [string, unknown]): boolean =>
    value !== undefined && canonicalJson(value) !== canonicalJson(DEFAULT_SETTINGS[name as keyof Settings]);
  return Object.fromEntries(Object.entries(settings).filter(differs));
}

export function importSettings(game: PioneersGame, players: number, notes: Notes): Settings {
  noteLostRules(game, notes);
  const { flags } = game;
  const figure = (keyword: Figure, bounds: object): number => within(figureOf(game, keyword), bounds, keyword, notes);
  const table = (keywords: Readonly<Record<string, Figure>>, bounds: object): Record<string, number> =>
    Object.fromEntries(Object.entries(keywords).map(([name, keyword]) => [name, figure(keyword, bounds)]));
  const pointCards = POINT_CARDS.reduce((sum, keyword) => sum + figure(keyword, deck.properties.victoryPoint), 0);
  const cardsEach = figure('resource-count', bank.properties.ore);
  const target = stated(game, 'victory-points', DEFAULT_SETTINGS.victoryPoints, notes);
  const atSea = needsSeafarers(game);
  return withoutDefaults({
    victoryPoints: within(target, victoryPoints, 'victory-points', notes),
    pieces: { ...table(PIECE_FIGURES, pieces.properties.road), ...(!atSea && { ship: DEFAULT_SETTINGS.pieces.ship }) },
    bank: Object.fromEntries(RESOURCES.map((resource) => [resource, cardsEach])),
    deck: {
      ...table(CARD_FIGURES, deck.properties.knight),
      victoryPoint: within(pointCards, deck.properties.victoryPoint, POINT_CARDS[0], notes),
    },
    playerTrades: flags.has('domestic-trade'),
    tradeAfterBuilding: !flags.has('strict-trade'),
    pirate: atSea ? flags.has('use-pirate') : undefined,
    pirateOnFrame: flags.has('use-pirate') ? false : undefined,
    dice: flags.has('use-dice-deck') ? 'deck' : 'dice',
    betweenTurns: players >= DEFAULT_SETTINGS.betweenTurnsFrom ? 'none' : undefined,
  });
}
