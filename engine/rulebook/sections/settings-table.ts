/** The settings that differ from the normal game. */

import {
  betweenTurnsOf,
  defaultSettingsFor,
  settingsInPlay,
} from '../../../scenario-schema/format/default-settings.ts';
import {
  AWARDS,
  CARDS,
  KNIGHTLY_PURCHASES,
  PIECES,
  PURCHASES,
  RESOURCES,
} from '../../../scenario-schema/format/names.ts';
import type { ResolvedSettings } from '../../../scenario-schema/format/settings.ts';
import { type Maybe, table } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Block } from '../document.ts';
import { priceOf } from './building.ts';

type Row = readonly [label: string, value: string];

function knightlyRows(figures: ResolvedSettings['citiesAndKnights'], book: BookContext): Row[] {
  const { t, w } = book;
  return [
    ...KNIGHTLY_PURCHASES.map(
      (item): Row => [t('settings.cost', { item: w.terms.piece(item) }), priceOf(figures.costs[item], book)],
    ),
    [t('settings.pieces', { piece: w.terms.piece('wall') }), `${figures.walls}`],
    ...(['knights', 'commodities', 'barbarianSteps', 'progressLimit'] as const).map(
      (key): Row => [t(`settings.${key}`), `${figures[key]}`],
    ),
  ];
}

/** Every setting that has a meaning at this table, worded. */
function rowsOf(settings: ResolvedSettings, book: BookContext): Record<keyof ResolvedSettings, Row[]> {
  const { t, w, ships } = book;
  const { terms } = w;
  const flag = (key: 'playerTrades' | 'tradeAfterBuilding' | 'robber' | 'pirate' | 'pirateOnFrame'): Row[] => [
    [t(`settings.${key}`), t(settings[key] ? 'on' : 'off')],
  ];
  const inPlay = (item: string): boolean => (ships || item !== 'ship') && !(book.knightly && item === 'card');
  const [longestRoute, largestArmy] = AWARDS.map((award): Row[] => {
    const { enabled, points, minimum } = settings[award];
    return [[terms.award(award), enabled ? t('settings.award', { points, minimum }) : t('settings.notInPlay')]];
  });
  const rounds = settings.founding.rounds.map(({ piece = 'settlement', reverse = false, collect = false }, index) =>
    t('settings.round', { round: index + 1, piece: terms.piece(piece), reverse, collect }),
  );
  const { bank } = settings;
  const bankIsEven = RESOURCES.every((resource) => bank[resource] === bank.lumber);
  const areas = settings.founding.areas.map((area) => w.area(area));
  return {
    victoryPoints: [[t('settings.victoryPoints'), `${settings.victoryPoints}`]],
    founding: [
      [t('settings.rounds'), rounds.join(t('settings.roundsJoint')) || t('none')],
      [t('settings.areas'), w.list(areas, 'disjunction') || t('settings.anywhere')],
    ],
    costs: PURCHASES.filter(inPlay).map((item) => [
      t('settings.cost', { item: terms.piece(item) }),
      priceOf(settings.costs[item], book),
    ]),
    pieces: PIECES.filter(inPlay).map((piece) => [
      t('settings.pieces', { piece: terms.piece(piece) }),
      `${settings.pieces[piece]}`,
    ]),
    bank: [[t('settings.bank'), bankIsEven ? t('settings.ofEach', { count: bank.lumber }) : terms.hand(bank)]],
    deck: CARDS.map((card) => [t('settings.deck', { card: terms.card(card) }), `${settings.deck[card]}`]),
    handLimit: [[t('settings.handLimit'), `${settings.handLimit}`]],
    tradeRates: (['bank', 'generic', 'special'] as const).map((place) => [
      t('settings.tradeRate', { place }),
      t('settings.rate', { rate: settings.tradeRates[place] }),
    ]),
    playerTrades: flag('playerTrades'),
    tradeAfterBuilding: flag('tradeAfterBuilding'),
    robber: flag('robber'),
    pirate: ships ? flag('pirate') : [],
    pirateOnFrame: book.pirate ? flag('pirateOnFrame') : [],
    longestRoute,
    largestArmy,
    betweenTurns: [[t('settings.betweenTurns'), t(`betweenTurns.${betweenTurnsOf(settings, book.figures.players)}`)]],
    // The row above shows what it comes to at this table.
    betweenTurnsFrom: [],
    citiesAndKnights: book.knightly ? knightlyRows(settings.citiesAndKnights, book) : [],
    dice: [[t('settings.dice'), t('settings.diceValue', { dice: settings.dice })]],
  };
}

/** Each setting whose value here is not the one in `others`: its label, this value and that one. */
export function settingsDifferingFrom(others: ResolvedSettings, book: BookContext): [string, string, string][] {
  const here = Object.values(rowsOf(book.settings, book)).flat();
  const there = Object.values(rowsOf(others, book)).flat();
  return here.flatMap(([label, value], index) => (value === there[index][1] ? [] : [[label, value, there[index][1]]]));
}

export function settingsTable(book: BookContext): Maybe<Block> {
  const { t } = book;
  const head = [t('differences.what'), t('differences.here'), t('differences.normally')];
  const { expansions } = book.figures;
  return table(head, settingsDifferingFrom(settingsInPlay(defaultSettingsFor(expansions), expansions), book));
}
