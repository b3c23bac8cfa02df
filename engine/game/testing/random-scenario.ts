/** Scenarios on boards of any shape, with any table, settings and overlays. */
import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { embeddable } from '../../../scenario-schema/format/library.ts';
import { HARBORS, NUMBERS, RESOURCES } from '../../../scenario-schema/format/names.ts';
import { hexEdges } from '../../../scenario-schema/geometry/neighbors.ts';
import { checkScenario } from '../../setup/check-scenario.ts';
import { hexagon, libraryOverlay } from '../../testing/scenarios.ts';
import { BUSY_OVERLAY, MARSHAL_OVERLAY, PATRON_OVERLAY } from './busy-overlay.ts';

const TERRAINS = ['forest', 'hills', 'pasture', 'fields', 'mountains', 'gold', 'desert', 'sea', 'sea'];
const LIBRARY = readdirSync(new URL('../../../public/overlays', import.meta.url)).map((file) =>
  embeddable(libraryOverlay(file.replace('.json', ''))),
);

const between = (min, max) => fc.integer({ min, max });
const eachResource = (count) => Object.fromEntries(RESOURCES.map((resource) => [resource, count]));

const cells = fc.uniqueArray(
  fc.record({
    name: fc.constantFrom(...Object.keys(hexagon(3, {}))),
    terrain: fc.constantFrom(...TERRAINS),
    number: fc.constantFrom(...NUMBERS),
    laid: fc.constantFrom('fixed', 'fixed', 'dealt', 'dealt', 'dealt', 'fog', 'pile', 'numberFaceDown'),
    harborSide: between(0, 20),
    harbor: fc.constantFrom(...HARBORS, 'random'),
  }),
  { selector: ({ name }) => name, minLength: 12, maxLength: 32, size: 'max' },
);

const settings = fc.record(
  {
    victoryPoints: between(6, 20),
    costs: fc.constantFrom(
      {},
      { road: {}, ship: {} },
      { card: {} },
      { card: { ore: 1 }, settlement: { wool: 1 }, city: { grain: 1 } },
    ),
    pieces: fc.record({ road: between(2, 18), ship: between(0, 12), settlement: between(2, 6), city: between(1, 4) }),
    bank: fc.constantFrom(eachResource(25), eachResource(40)),
    deck: fc.record({ knight: between(0, 6), monopoly: between(1, 6), roadBuilding: between(0, 4) }),
    handLimit: between(2, 9),
    tradeRates: fc.record({ bank: between(1, 4), generic: between(1, 4), special: between(1, 3) }),
    tradeAfterBuilding: fc.boolean(),
    founding: fc.constantFrom({ rounds: [{ collect: true }] }, { rounds: [{}, { piece: 'city', reverse: true }] }),
    robber: fc.boolean(),
    pirateOnFrame: fc.boolean(),
    longestRoute: fc.record({ minimum: between(2, 5) }),
    dice: fc.constantFrom('dice', 'deck'),
  },
  { requiredKeys: ['costs', 'deck'] },
);

const FREE = { knight: {}, wall: {}, activation: {}, promotion: {} };
const knightlySettings = fc.record({
  victoryPoints: between(13, 30),
  citiesAndKnights: fc.record({
    costs: fc.constantFrom(FREE, FREE, { knight: { ore: 1 }, wall: { grain: 1 } }),
    knights: between(1, 3),
    walls: between(0, 3),
    commodities: between(8, 30),
    barbarianSteps: between(1, 5),
    progressLimit: between(1, 5),
  }),
  betweenTurns: fc.constantFrom('specialBuilding', 'pairedPlayers', 'none'),
});

function layoutOf(board, players, cardsEach) {
  const region = (fields) => ({ terrains: {}, numbers: {}, constraints: { redApart: false }, ...fields });
  const regions = {
    dealt: region(),
    fog: region({ faceDown: true }),
    pile: region({ faceDown: true, numbering: 'pile' }),
  };
  const layout = { players: [players], hexes: {}, regions, harbors: {} };
  for (const { name, terrain, number, laid, harborSide, harbor } of board) {
    const pays = terrain !== 'desert' && terrain !== 'sea';
    if (harborSide < 6) layout.harbors[hexEdges(name)[harborSide]] = harbor;
    if (laid in regions) {
      const { terrains, numbers } = regions[laid];
      layout.hexes[name] = { region: laid };
      terrains[terrain] = (terrains[terrain] ?? 0) + 1;
      if (pays) numbers[number] = (numbers[number] ?? 0) + 1;
    } else layout.hexes[name] = { terrain, ...(pays && { number, numberFaceDown: laid === 'numberFaceDown' }) };
  }
  return { ...layout, pieces: Array.from({ length: players }, () => ({ hand: eachResource(cardsEach) })) };
}

/** A library overlay joins only where it can be played: it may need another, or an area that this board lacks. */
function scenarioOf({ board, players, cardsEach, atSea, busy, library, knightly, ...fields }) {
  const withOverlays = (overlays) =>
    checkScenario(
      JSON.stringify({
        format: 1,
        id: 'random',
        title: 'Random',
        expansions: { ...(atSea && { seafarers: 'required' }), ...(knightly && { 'cities-and-knights': 'required' }) },
        layouts: [layoutOf(board, players, cardsEach)],
        overlays,
        settings: { ...fields.settings, ...knightly },
      }),
    ).scenario;
  const own = knightly
    ? [PATRON_OVERLAY, ...(busy ? [BUSY_OVERLAY, MARSHAL_OVERLAY] : [])]
    : busy
      ? [BUSY_OVERLAY]
      : [];
  const plain = withOverlays(own);
  return library.reduce(
    (scenario, next) => scenario && (withOverlays([...scenario.overlays, next]) ?? scenario),
    plain,
  );
}

const scenarios = (fields) =>
  fc
    .record({
      board: cells,
      players: between(2, 8),
      cardsEach: between(0, 2),
      atSea: fc.boolean(),
      busy: fc.boolean(),
      library: fc.subarray(LIBRARY, { maxLength: 3 }),
      settings,
      ...fields,
    })
    .map(scenarioOf)
    .filter((scenario) => scenario !== undefined);

export const randomScenario = scenarios({});

const knightly = { knightly: knightlySettings, players: between(2, 5) };
export const randomKnightlyScenario = scenarios(knightly);

/** With no overlay that moves or removes a piece. */
export const calmKnightlyScenario = scenarios({ ...knightly, busy: fc.constant(false), library: fc.constant([]) });
