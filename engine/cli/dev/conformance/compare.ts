/** Plays one reference game through the public API, up to the first difference. */
import { isDeepStrictEqual } from 'node:util';
import { checkScenario, compile, deal, type Game, type GameView, RefusedMove } from '../../../index.ts';
import {
  BOUGHT,
  COUNTED,
  DECISIONS,
  missingField,
  movesOf,
  type ReferenceGame,
  type Step,
  scenarioText,
} from './reference-game.ts';

class Difference extends Error {}

function same(what: string, recorded: unknown, found: unknown): void {
  if (isDeepStrictEqual(recorded, found)) return;
  const [one, other] = [recorded, found].map((value) => JSON.stringify(value) ?? 'none');
  throw new Difference(`${what}: the record has ${one}, the engine ${other}`);
}

function dealBoard(reference: ReferenceGame): Game {
  const { scenario, problems } = checkScenario(scenarioText(reference));
  if (!scenario) throw new Difference(problems.map(({ message }) => message).join(' '));
  return deal(compile(scenario), 0, { scripted: true });
}

/** A record has a list for each piece that the seat can pay for, even an empty one. */
function compareLegal(game: Game, view: GameView, { seat, legal }: Step): void {
  same('whether there is a list of legal places', legal !== undefined, view.decision?.kind === 'main');
  if (!legal) return;
  const builds = game.legalMoves(seat).filter((move) => move.type === 'build');
  const { costs } = game.ruleset.settings;
  const { hand = {} } = view.seats[seat];
  const found: Record<string, string[]> = {};
  for (const piece of BOUGHT) {
    const places = builds.filter((move) => move.piece === piece).map(({ at }) => at);
    const canPay = COUNTED.every((resource) => (hand[resource] ?? 0) >= (costs[piece][resource] ?? 0));
    if (canPay || places.length > 0) found[piece] = places.sort();
  }
  for (const piece of new Set([...Object.keys(legal), ...Object.keys(found)]))
    same(`legal.${piece}`, legal[piece] && [...new Set(legal[piece])].sort(), found[piece]);
}

function compareAfter({ seats, holders }: GameView, after: Step['after']): void {
  const found: Step['after'] = {
    hands: seats.map(({ hand }) => COUNTED.map((resource) => hand?.[resource] ?? 0)),
    points: seats.map(({ points }) => points),
    roadLengths: seats.map(({ routeLength }) => routeLength),
    longestRoad: holders.longestRoute,
    largestArmy: holders.largestArmy,
  };
  for (const key of Object.keys(found) as (keyof Step['after'])[]) same(key, after[key], found[key]);
}

/** Takes the view before the step, and gives the one after it. */
function playStep(game: Game, before: GameView, step: Step): GameView {
  const missing = missingField(step);
  if (missing) throw new Difference(`the step has no "${missing}"`);
  const { kind, seats = [] } = before.decision ?? {};
  if (!kind) throw new Difference('the game is already over');
  if (!seats.includes(step.seat) || !DECISIONS[step.move].some((fitting) => fitting === kind))
    throw new Difference(`the engine is waiting for "${kind}" from seat ${seats.join(' or ')}`);
  compareLegal(game, before, step);
  for (const move of movesOf(step)) game.play(move, step.seat);
  const after = game.view('all');
  if (after.decision?.kind === 'steal') throw new Difference('the record robs nobody, but the engine has a victim');
  compareAfter(after, step.after);
  return after;
}

/** Where the engine first differs from the record, and how; `null` if it never does. Steps count from 1. */
export function compareGame(reference: ReferenceGame): string | null {
  let where = 'the board';
  try {
    const game = dealBoard(reference);
    let view = game.view('all');
    for (const [index, step] of reference.steps.entries()) {
      where = `step ${index + 1} (${step.move} by seat ${step.seat})`;
      view = playStep(game, view, step);
    }
    const { outcome } = game;
    same('winner', reference.winner, outcome?.kind === 'finished' ? outcome.winner : outcome);
    return null;
  } catch (error) {
    if (error instanceof RefusedMove) return `${where}: the engine refuses it. ${error.message}`;
    return `${where}: ${error instanceof Difference ? error.message : error}`;
  }
}
