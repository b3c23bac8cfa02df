/** What is counted over a playtest's games: whole numbers that add up in any order, in room that does not grow. */
import type { Plan } from './plan.ts';
import type { OddGame, StallCause, Unfinished } from './report-types.ts';

/** Longer games, and those with more changes of lead, share the last bar. */
export const MOST_TURNS_TOLD_APART = 2000;
export const MOST_LEAD_CHANGES_TOLD_APART = 20;

interface Counts {
  games: number;
  finished: number;
  moves: number;
  /** By seat. */
  readonly wins: number[];
  readonly unfinished: Unfinished;
  readonly stalls: Record<StallCause, number>;
  /** By the rule at fault: the games that it stopped. */
  readonly errors: Record<string, number>;

  // Of the finished games.
  turns: number;
  turnsSquared: number;
  readonly byTurns: number[];

  // Of the games with a winner.
  leadChanges: number;
  leadChangesSquared: number;
  readonly byLeadChanges: number[];
  halfwayLeaders: number;
  halfwayLeaderWins: number;
  /** By source, the standard ones and then the rules: the winners' points, and the winners who had any. */
  readonly points: number[];
  readonly pointHolders: number[];

  /** The games that got past founding, over which the rest is counted. */
  founded: number;
  /** By seat, then good. */
  readonly earned: number[];
  /** By good. */
  readonly missing: number[];
  // By corner.
  readonly starts: number[];
  readonly winningStarts: number[];
  readonly buildings: number[];
  // By hex.
  readonly land: number[];
  readonly unusedLand: number[];
  readonly sunkLand: number[];
  // By area.
  readonly areaDealt: number[];
  readonly areaReached: number[];

  /** By rule: the games in which it applied. */
  readonly applied: number[];
  // By face.
  readonly faceTimes: number[];
  readonly faceGames: number[];
}

export interface Tally extends Counts {
  readonly plan: Plan;
  /** The oddest game of each sort. */
  readonly odd: Record<string, OddGame>;
}

function oddness(game: OddGame): number {
  if (game.kind === 'longest') return game.turns;
  if (game.kind === 'shortest') return -game.turns;
  return 'value' in game ? game.value : 0;
}

function sortOf(game: OddGame): string {
  if (game.kind === 'ruleError') return `${game.kind} ${game.rule}`;
  return game.kind === 'stalled' ? `${game.kind} ${game.cause}` : game.kind;
}

/** Of two games that are as odd, the earlier is kept, so the order in which they come does not matter. */
export function keepIfOdder(odd: Tally['odd'], game: OddGame): void {
  const sort = sortOf(game);
  const kept = odd[sort];
  if (!kept || (oddness(game) - oddness(kept) || kept.index - game.index) > 0) odd[sort] = game;
}

type Summable = number | number[] | { [key: string]: Summable };

function add(a: Summable = 0, b: Summable = 0): Summable {
  if (typeof a === 'number') return a + (b as number);
  if (Array.isArray(a)) return a.map((count, index) => count + (b as number[])[index]);
  const other = b as typeof a;
  return Object.fromEntries(Object.keys({ ...a, ...other }).map((key) => [key, add(a[key], other[key])]));
}

/** Both must be of one ruleset and plan. Neither is changed. */
export function addTallies({ plan, odd, ...a }: Tally, { plan: _, odd: otherOdd, ...b }: Tally): Tally {
  const oddest = { ...odd };
  for (const game of Object.values(otherOdd)) keepIfOdder(oddest, game);
  return { ...(add(a as unknown as Summable, b as unknown as Summable) as unknown as Counts), plan, odd: oddest };
}
