/** Fixes for what stands on a board: harbors, tokens, pieces, the robber and the pirate. */
import type { TokenReference } from '../../../../scenario-schema/format/basics.ts';
import { edgeCorners, hexEdges, hexesAt } from '../../../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace } from '../../../../scenario-schema/geometry/places.ts';
import { pointOf } from '../../../../scenario-schema/geometry/points.ts';
import { Board } from '../../../../scenario-schema/read/board.ts';
import { itemsAt, valueAt } from '../../../../scenario-schema/read/json-value.ts';
import { faceCountOf } from '../../edits/overlays.ts';
import { kindOf, setHarbor } from '../../edits/placements.ts';
import { addCount, mostBy, prune, setPlace } from '../../edits/records.ts';
import { fitTokens, tokenTotals } from '../../edits/token-tables.ts';
import { type Case, editing, type Fix, type Fixers, layoutAt, oncePerLayout } from './fix.ts';

/** The edges that are a coast in every deal, and share no corner with a harbor. */
const freeCoastOf = oncePerLayout(({ scenario, path }) => {
  const board = new Board(scenario, Number(path[1]));
  const isAlways = (name: string, trait: 'roads' | 'coast'): boolean => {
    const hex = board.hexes.get(name);
    const terrains = hex && board.possibleTerrains(hex);
    return terrains ? terrains.length > 0 && terrains.every((terrain) => terrain[trait]) : trait === 'coast';
  };
  const taken = new Set(
    Object.keys(board.layout.harbors ?? {})
      .map(canonicalPlace)
      .flatMap(edgeCorners),
  );
  return [...board.hexes.keys()]
    .filter((hex) => isAlways(hex, 'roads'))
    .flatMap((hex) =>
      hexEdges(hex).filter((edge) => hexesAt(edge).some((other) => other !== hex && isAlways(other, 'coast'))),
    )
    .filter((edge) => !edgeCorners(edge).some((corner) => taken.has(corner)));
});

function moveToCoast(found: Case): Fix[] {
  const coast = freeCoastOf(found);
  const key = String(found.path[3]);
  const fix = editing('moveHarbor', (scenario) => {
    const { harbors = {} } = layoutAt(scenario, found.path);
    const from = pointOf(canonicalPlace(key));
    const nearest = mostBy(coast, (edge) => -Math.hypot(pointOf(edge).x - from.x, pointOf(edge).y - from.y));
    setPlace(harbors, nearest ?? key, harbors[key]);
    delete harbors[key];
  });
  return coast.length > 0 ? [fix] : [];
}

function takeOff({ path }: Case): Fix[] {
  const [section, , part, key] = path;
  if (section !== 'layouts') return [];
  const fix = editing('takeOff', (scenario) => {
    const layout = layoutAt(scenario, path);
    if (part === 'harbors') setHarbor(layout, canonicalPlace(String(key)), undefined);
    else if (part === 'robber' || part === 'pirate') delete layout[part];
    else if (typeof path.at(-1) === 'number')
      (itemsAt(scenario, path.slice(0, -1)) as unknown[]).splice(Number(path.at(-1)), 1);
    else delete layout.tokens?.[key];
    if (part !== 'tokens') return;
    prune(layout.tokens ?? {}, String(key));
    prune(layout, 'tokens');
  });
  return [fix];
}

/** Not where a count is an expression, which may come to something else at each table. */
function addTokens({ scenario, path }: Case): Fix[] {
  if (path[0] !== 'layouts' || path[2] !== 'tokens') return [];
  const kind = kindOf(valueAt(scenario, path) as TokenReference);
  const overlays = scenario.overlays ?? [];
  const at = overlays.findIndex(({ tokens }) => tokens?.[kind]);
  const counts = new Map<string, number>();
  for (const face of Object.keys(overlays[at]?.tokens?.[kind].faces ?? {})) {
    const count = faceCountOf(scenario, overlays[at], { kind, face });
    if (typeof count !== 'number') return [];
    counts.set(face, count);
  }
  const totals = tokenTotals(layoutAt(scenario, path), kind, counts);
  const fix = editing('fitTable', (file) => {
    if (file.overlays) fitTokens({ scenario: file, overlay: file.overlays[at], kind }, totals);
  });
  return totals.lacking.size > 0 ? [fix] : [];
}

const moveOrTakeOff = (found: Case): Fix[] => [
  ...(found.path[2] === 'harbors' ? moveToCoast(found) : []),
  ...takeOff(found),
];

export const PLACEMENT_FIXERS: Fixers = {
  harborInland: moveOrTakeOff,
  harborAtSea: moveOrTakeOff,
  offBoard: moveOrTakeOff,
  startsOnWrongTerrain: takeOff,
  mayStartOnWrongTerrain: takeOff,
  startsFaceDown: takeOff,
  tokensRunOut: (found) => [...addTokens(found), ...takeOff(found)],
  tokenOutOfReach: takeOff,
  placeUnfit: takeOff,
  tooFewHarbors: ({ path, problem: { values } }) => [
    editing('fitTable', (scenario) =>
      addCount(layoutAt(scenario, path).harborTable ?? {}, 'generic', Number(values.needed) - Number(values.listed)),
    ),
  ],
};
