import { betweenTurnsOf, deckSizeOf } from '../../scenario-schema/format/default-settings.ts';
import { type Layout, numberCountsOf } from '../../scenario-schema/format/layout.ts';
import { ALL_PIECES, ALL_PURCHASES, RESOURCES } from '../../scenario-schema/format/names.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { BETWEEN_TURNS } from '../../scenario-schema/format/settings.ts';
import { type TerrainTraits, terrainsOf } from '../../scenario-schema/format/terrains.ts';
import type { Path } from '../../scenario-schema/problems/finding.ts';
import { sumOf } from '../../scenario-schema/sum.ts';
import { type DealPlan, planDeal } from '../board/deal-plan.ts';
import { Grid, NONE } from '../board/grid.ts';
import { bitsOf } from '../core/bits.ts';
import { ALL_CARD_COUNT, ANY_RESOURCE, CARD_COUNT, COAST, LAND, ROBBABLE, WATER } from '../core/ids.ts';
import type { Lister, RuleModule, TurnMove } from '../core/modules.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Sizes } from '../core/state.ts';
import { type Catalog, catalogOf } from '../overlay/catalog.ts';
import { compileOverlays, type Overlays } from '../overlay/overlays.ts';
import { gameVocabulary } from '../overlay/vocabulary.ts';
import { countsOf } from '../rules/base/bank.ts';
import { ROLLS } from '../rules/base/dice.ts';
import { baseModule } from '../rules/base/module.ts';
import { MIGHTY } from '../rules/cities-and-knights/knights.ts';
import { CITIES_AND_KNIGHTS } from '../rules/cities-and-knights/module.ts';
import { DISCOVERY } from '../rules/seafarers/discovery.ts';
import { seafarersModule } from '../rules/seafarers/module.ts';
import { type Figures, figuresOf, type Setup } from './figures.ts';
import { SetupError } from './setup-error.ts';

/** Room for a position or a rule to make a longer pile of numbers than the layout deals. */
const SPARE_NUMBERS = 20;

/** A short file can ask for huge tables: many counters on every edge, or regions full of spare hexes. */
const MOST_ENTRIES = 1_000_000;

function limitSize(what: 'regions' | 'counters', count: number, path: Path): void {
  if (count > MOST_ENTRIES)
    throw new SetupError([{ code: 'tablesTooLarge', path, values: { what, count, limit: MOST_ENTRIES } }]);
}

function dealtCountOf({ regions = {} }: Layout): number {
  return sumOf(
    Object.values(regions).flatMap((region) => [
      ...Object.values(region.terrains ?? {}),
      ...numberCountsOf(region).values(),
    ]),
  );
}

function counterCountOf({ counters }: Catalog): number {
  return sumOf(counters.map(({ length }) => length));
}

function traitBits({ roads, ships, coast, robber }: TerrainTraits): number {
  return (roads ? LAND : 0) | (ships ? WATER : 0) | (coast ? COAST : 0) | (robber ? ROBBABLE : 0);
}

function productId({ produces }: TerrainTraits): number {
  return produces === 'nothing' ? NONE : produces === 'any' ? ANY_RESOURCE : RESOURCES.indexOf(produces);
}

function sizesOf(
  { players, settings, expansions }: Figures,
  { grid, regions }: DealPlan,
  catalog: Catalog,
  overlays: Overlays,
): Sizes {
  const piles = regions.filter(({ numbering }) => numbering === 'pile');
  const knightly = expansions.includes('cities-and-knights');
  return {
    seats: players,
    hexes: grid.hexCount + 1,
    corners: grid.cornerCount,
    edges: grid.edgeCount,
    // A starting city that a rule has reduced is back in stock, to be placed again.
    buildings: settings.pieces.settlement + settings.pieces.city + settings.founding.rounds.length,
    routes: settings.pieces.road + settings.pieces.ship,
    deck: deckSizeOf(settings),
    regions: regions.length,
    numberPile: Math.max(
      0,
      ...piles.map(({ numbers, hexes }) => Math.max(numbers.length, hexes.length) + SPARE_NUMBERS),
    ),
    diceDeck: settings.dice === 'deck' ? ROLLS : 0,
    tokens: catalog.kindOf.length,
    holders: catalog.holderCount,
    counters: counterCountOf(catalog),
    actions: overlays.actions.length,
    cardKinds: knightly ? ALL_CARD_COUNT : CARD_COUNT,
    knightly,
    knights: knightly ? MIGHTY * settings.citiesAndKnights.knights : 0,
  };
}

function modulesOf({ settings, expansions }: Figures, plan: DealPlan, overlays: Overlays): RuleModule[] {
  const atSea = expansions.includes('seafarers');
  return [
    baseModule(settings),
    ...(atSea ? [seafarersModule(settings)] : []),
    ...(atSea || plan.hidden.some(Boolean) ? [DISCOVERY] : []),
    ...(expansions.includes('cities-and-knights') ? [CITIES_AND_KNIGHTS] : []),
    overlays.module,
  ];
}

function byKey<T>(items: readonly T[], key: (item: T) => number): (T | undefined)[] {
  return Array.from({ length: Math.max(...items.map(key)) + 1 }, (_, index) =>
    items.find((item) => key(item) === index),
  );
}

/** Makes a scenario ready for one table. It must have been read without an error. Throws a `SetupError`. */
export function compile(scenario: Scenario, setup: Setup = {}): Ruleset {
  return compileFigures(figuresOf(scenario, setup));
}

export function compileFigures(figures: Figures): Ruleset {
  const { scenario, layout, players, expansions, settings, names } = figures;
  const grid = new Grid(Object.keys(layout.hexes));
  const terrains = terrainsOf(scenario.overlays);
  limitSize('regions', dealtCountOf(layout), ['layouts', figures.layoutIndex, 'regions']);
  const plan = planDeal(layout, grid, terrains);
  const catalog = catalogOf(figures, plan);
  limitSize('counters', counterCountOf(catalog), ['overlays']);
  const overlays = compileOverlays(figures, gameVocabulary(figures, grid));
  const modules = modulesOf(figures, plan, overlays);
  const moves = [...new Map(modules.flatMap((module) => module.moves ?? []).map((move) => [move.type, move])).values()];
  const listersOf = (isDue: (move: TurnMove) => boolean): Lister[] =>
    moves.filter(isDue).flatMap(({ list }) => list ?? []);
  const pieces = modules.flatMap((module) => module.pieces ?? []);
  const { costs, knights, walls } = settings.citiesAndKnights;
  const prices = { ...settings.costs, ...costs };
  const owned = { ...settings.pieces, knight: knights, wall: walls };
  const foundingAreas = settings.founding.areas.map((area) => catalog.inArea[names.idOf('area', area)]);
  const { on, forbid, adjust, replace } = overlays.hooks;
  // Nothing is spread in: V8 would keep all the fields that follow outside the object.
  return {
    on,
    forbid,
    adjust,
    replace,
    figures,
    players,
    expansions,
    settings,
    grid,
    sizes: sizesOf(figures, plan, catalog, overlays),
    plan,
    catalog,
    overlays,
    terrains,
    traits: Int32Array.from(terrains, traitBits),
    products: Int32Array.from(terrains, productId),
    terrainRolls: bitsOf(terrains.flatMap(({ numbers = [] }) => numbers)),
    costs: Int32Array.from(ALL_PURCHASES.flatMap((item) => countsOf(prices[item]))),
    neededGoods: Int32Array.from(ALL_PURCHASES, (item) =>
      adjust.cost ? 0 : countsOf(prices[item]).reduce((bits, count, good) => bits | (Math.sign(count) << good), 0),
    ),
    pieceLimits: Int32Array.from(ALL_PIECES, (name, id) =>
      pieces.some(({ piece }) => piece === id) ? owned[name] : 0,
    ),
    foundingHexes: Uint8Array.from(plan.terrain, (_, hex) =>
      Number(foundingAreas.length === 0 || foundingAreas.some((area) => area[hex])),
    ),
    turnMoves: byKey(moves, ({ type }) => type),
    listersBeforeRoll: listersOf(({ phase }) => phase !== 'main'),
    listersAfterRoll: listersOf(({ phase }) => phase !== 'roll'),
    typesAfterRoll: moves.flatMap(({ phase, list, type }) => (list && phase !== 'roll' ? [type] : [])),
    listersInSpecialBuilding: listersOf(({ inSpecialBuilding }) => inSpecialBuilding === true),
    phaseAfterTurn: BETWEEN_TURNS.indexOf(betweenTurnsOf(settings, players)),
    pieces: byKey(pieces, ({ piece }) => piece),
    extension: modules.find((module) => module.extension)?.extension,
    bandits: modules.flatMap((module) => module.bandits ?? []),
    afterPlacement: modules.flatMap((module) => module.afterPlacement ?? []),
    tasks: new Map(modules.flatMap((module) => module.tasks ?? []).map((task) => [task.name, task])),
  };
}
