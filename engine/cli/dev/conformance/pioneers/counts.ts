/** Compares an imported map with counts that were taken from its file by other means. */
import { figureOf, type PioneersGame } from '../../../../../scenario-schema/convert/pioneers/game.ts';
import type { Scenario } from '../../../../../scenario-schema/format/scenario.ts';
import { hexCorners } from '../../../../../scenario-schema/geometry/neighbors.ts';
import type { Problem } from '../../../../../scenario-schema/problems/finding.ts';
import { canonicalJson } from '../../../../../scenario-schema/share/canonical-json.ts';
import { describeDeal } from '../../../../game/dealt.ts';
import { deal } from '../../../../game/game.ts';
import { compile } from '../../../../setup/compile.ts';

type Counts = Record<string, number>;

export interface ExpectedMap {
  readonly file: string;
  readonly [count: string]: unknown;
}

export interface ImportedMap {
  readonly game: PioneersGame;
  readonly scenario: Scenario;
  /** Of the conversion, and of checking the scenario. */
  readonly problems: readonly Problem[];
}

function tally(items: readonly (string | number | undefined)[]): Counts {
  const counts: Counts = {};
  for (const item of items) if (item !== undefined) counts[item] = (counts[item] ?? 0) + 1;
  return counts;
}

function withoutZeros(value: unknown): unknown {
  return typeof value === 'object' && value
    ? Object.fromEntries(Object.entries(value).filter(([, count]) => count !== 0))
    : value;
}

/** Whatever a scenario can hold is counted on its dealt board, and the rest in what the conversion reported. */
function countsOf({ game, scenario, problems }: ImportedMap): Record<string, unknown> {
  const ruleset = compile(scenario);
  const { hexes, harbors, victoryPoints } = describeDeal(deal(ruleset, 0));
  const { pieces, bank } = ruleset.settings;
  const reported = (code: Problem['code']): Problem[] => problems.filter((problem) => problem.code === code);
  const lost = (code: Problem['code']): unknown => reported(code)[0]?.values.count ?? 0;
  return {
    title: scenario.title,
    players: ruleset.players,
    victoryPoints,
    terrain: tally(Object.values(hexes).map(({ terrain }) => terrain)),
    tokens: tally(Object.values(hexes).map(({ number }) => number)),
    harbours: tally(Object.values(harbors)),
    pieces: {
      roads: pieces.road,
      ships: ruleset.expansions.includes('seafarers') ? pieces.ship : 0,
      settlements: pieces.settlement,
      cities: pieces.city,
      bridges: lost('gameBridges'),
      cityWalls: lost('gameWalls'),
    },
    bankPerResource: bank.ore,
    randomTerrain: Object.values(ruleset.figures.layout.hexes).some(({ terrain }) => terrain === undefined),
    chitListLength: game.lists.chits?.length,
    harboursNotFacingLand: reported('harborAtSea').length,
    noSetupCorners: game.closedCorners.size,
    tokensOnSea: tally(reported('gameChitAtSea').map(({ values }) => values.number)),
  };
}

export function differentCounts(expected: ExpectedMap, imported: ImportedMap): string[] {
  const found: Record<string, unknown> = { file: expected.file, ...countsOf(imported) };
  return Object.entries(expected).flatMap(([name, value]) => {
    const [ours, theirs] = [found[name], value].map((each) => canonicalJson(withoutZeros(each)));
    return ours === theirs ? [] : `${name} is ${ours}, not ${theirs}`;
  });
}

/** The first settlement may go on every corner of land but the closed ones. */
export function differentStarts({ game, scenario }: ImportedMap): string[] {
  if (figureOf(game, 'num-settlements') === 0) return [];
  const land = [...game.cells].flatMap(([hex, { terrain }]) => (terrain === 'sea' ? [] : hex));
  const open = new Set(land.flatMap(hexCorners).filter((corner) => !game.closedCorners.has(corner)));
  const offered = deal(compile(scenario), 0)
    .legalMoves()
    .flatMap((move) => (move.type === 'build' ? move.at : []));
  const isSame = offered.length === open.size && offered.every((corner) => open.has(corner));
  return isSame ? [] : [`players may start on ${offered.length} corners, not on the ${open.size} open ones`];
}
