/** What the standard rules depend on at one table. Their messages can ask for any of it. */
import { harborPoolOf } from '../../../scenario-schema/format/layout.ts';
import { HARBORS, type Harbor } from '../../../scenario-schema/format/names.ts';
import type { EffectName } from '../../../scenario-schema/language/effects.ts';
import * as fixed from '../../rules/fixed-figures.ts';
import type { BookContext } from '../context.ts';
import { hasEffect } from '../rule-reach.ts';
import type { MessageValues } from '../wording.ts';

export type Condition =
  | 'knightly'
  | 'ships'
  | 'robber'
  | 'pirate'
  | 'robbing'
  | 'pirateOnFrame'
  | 'gold'
  | 'faceDown'
  | 'numberPiles'
  | 'deck'
  | 'knightCards'
  | 'monopolyCards'
  | 'mixed'
  | 'playerTrades'
  | 'harbors'
  | 'genericHarbors'
  | 'specialHarbors'
  | 'founding'
  | 'cardsAfterFirstRound'
  | 'startingCity'
  | 'areas'
  | 'actions'
  | 'cardRewards'
  | 'route'
  | 'army'
  | 'specialBuilding'
  | 'pairedPlayers';

/** Whether a rule or a token at this table has the effect. A standard book allows for any. */
function mayDo(effect: EffectName, { only, rules, figures, w }: BookContext): boolean {
  const faces = figures.faces.flatMap(({ kind, id }) => w.tokenTable(kind)?.faces[id] ?? []);
  return only !== undefined || [...rules.map(({ rule }) => rule), ...faces].some((each) => hasEffect(each, [effect]));
}

function possibleHarbors(book: BookContext): readonly Harbor[] {
  if (mayDo('grantHarbor', book)) return HARBORS;
  const { layout } = book.figures;
  const laid = [...new Set(Object.values(layout.harbors ?? {}))];
  return laid.flatMap((kind) => (kind === 'random' ? harborPoolOf(layout) : kind));
}

export function conditionsOf(book: BookContext): Record<Condition, boolean> {
  const { settings, figures } = book;
  const { rounds, areas } = settings.founding;
  const harbors = possibleHarbors(book);
  return {
    knightly: book.knightly,
    ships: book.ships,
    robber: settings.robber,
    pirate: book.pirate,
    robbing: book.bandits !== 'none',
    pirateOnFrame: settings.pirateOnFrame,
    gold: book.terrains.some(({ id }) => id === 'gold'),
    faceDown: book.hexes.some((hex) => hex.faceDown),
    numberPiles: Object.values(figures.layout.regions ?? {}).some((region) => region.numbering === 'pile'),
    deck: book.deckSize > 0,
    knightCards: settings.deck.knight > 0,
    monopolyCards: settings.deck.monopoly > 0,
    mixed: settings.tradeAfterBuilding,
    playerTrades: settings.playerTrades,
    harbors: harbors.length > 0,
    genericHarbors: harbors.includes('generic'),
    specialHarbors: harbors.some((kind) => kind !== 'generic'),
    founding: rounds.length > 0,
    cardsAfterFirstRound: rounds.findIndex(({ collect }) => collect) > 0,
    startingCity: rounds[1]?.piece === 'city' && rounds[1].collect === true,
    areas: areas.length > 0,
    actions: book.rules.some(({ rule }) => 'action' in rule),
    cardRewards: mayDo('drawCard', book),
    route: settings.longestRoute.enabled,
    army: settings.largestArmy.enabled,
    specialBuilding: book.betweenTurns === 'specialBuilding',
    pairedPlayers: book.betweenTurns === 'pairedPlayers',
  };
}

export function quotedFigures(book: BookContext): MessageValues {
  const { settings, w } = book;
  const { tradeRates, longestRoute, largestArmy } = settings;
  const { costs, knights, barbarianSteps, progressLimit } = settings.citiesAndKnights;
  return {
    bandits: book.bandits,
    dice: settings.dice,
    points: settings.victoryPoints,
    handLimit: settings.handLimit,
    areaNames: w.list(
      settings.founding.areas.map((area) => w.area(area)),
      'disjunction',
    ),
    bankRate: tradeRates.bank,
    genericRate: tradeRates.generic,
    specialRate: tradeRates.special,
    routeMinimum: longestRoute.minimum,
    routePoints: longestRoute.points,
    armyMinimum: largestArmy.minimum,
    armyPoints: largestArmy.points,
    pairedDistance: fixed.pairedDistance(book.figures.players),
    knights,
    steps: barbarianSteps,
    progressLimit,
    roadCost: w.terms.hand(settings.costs.road),
    shipCost: w.terms.hand(settings.costs.ship),
    settlementCost: w.terms.hand(settings.costs.settlement),
    cityCost: w.terms.hand(settings.costs.city),
    cardCost: w.terms.hand(settings.costs.card),
    wallCost: w.terms.hand(costs.wall),
    knightCost: w.terms.hand(costs.knight),
    activationCost: w.terms.hand(costs.activation),
    promotionCost: w.terms.hand(costs.promotion),
    medicineCost: w.terms.hand(fixed.MEDICINE_COST),
    abilityLevel: fixed.ABILITY_LEVEL,
    metropolisLevel: fixed.METROPOLIS_LEVEL,
    topLevel: fixed.TOP_LEVEL,
    metropolisPoints: fixed.METROPOLIS_POINTS,
    wallCards: fixed.CARDS_PER_WALL,
    favoredRate: fixed.FAVORED_RATE,
    harvestCards: fixed.HARVEST_CARDS,
    masterMerchantCards: fixed.MASTER_MERCHANT_CARDS,
    resourceMonopolyCards: fixed.RESOURCE_MONOPOLY_CARDS,
    tradeMonopolyCards: fixed.TRADE_MONOPOLY_CARDS,
    weddingGifts: fixed.WEDDING_GIFTS,
  };
}
