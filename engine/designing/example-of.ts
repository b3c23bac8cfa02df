/** The last moves of a game as an example, which is played once to make sure that it goes the same way. */
import type { Example, ExampleStep, Position } from '../../scenario-schema/format/example.ts';
import type { Move } from '../../scenario-schema/format/move.ts';
import { candidatesIn } from '../core/choices.ts';
import { frameView, playExample } from '../examples/run-example.ts';
import { deal, type Game, type WhyRefused } from '../game/game.ts';
import type { LogEntry } from '../game/log-types.ts';
import { placesOfTokenCandidates } from '../game/move-names.ts';
import type { GameView } from '../game/view-types.ts';
import { SetupError } from '../setup/setup-error.ts';
import { type Expectation, expectationsOf } from './expectations.ts';
import { isAtRest, isSame, positionOf } from './position-of.ts';
import { trialFor } from './readings.ts';

/** An example is read on a rules page, so it stays short. */
const MOST_EXAMPLE_MOVES = 40;

/** A move that was tried after `at` steps of the game. */
export interface Attempt {
  readonly at: number;
  readonly seat: number;
  readonly move: Move;
}

export interface ExampleStart {
  /** In steps of the game. */
  readonly at: number;
  readonly turnNumber: number;
  readonly seat: number;
  readonly phase: NonNullable<Position['phase']>;
  /** How many moves follow it. */
  readonly moves: number;
}

export interface MetRefusal extends Attempt {
  readonly why: WhyRefused;
  /** How many of the example's moves come before it. */
  readonly after: number;
  readonly step: ExampleStep;
}

/** All that an example could say. */
export interface ExampleSketch {
  readonly example: Omit<Example, 'title'>;
  readonly refusals: readonly MetRefusal[];
  readonly expectations: readonly Expectation[];
}

function dealtAgain(game: Game): Game {
  return deal(game.ruleset, game.seed, { position: game.record().position, scripted: true });
}

/** Earliest first. An example has no changes by hand, so it starts after the last, a set roll aside. */
export function exampleStarts(game: Game): ExampleStart[] {
  const { moves: steps } = game.record();
  const earliest = steps.findLastIndex((step) => 'change' in step && step.change.type !== 'nextRoll') + 1;
  const again = dealtAgain(game);
  const starts: ExampleStart[] = [];
  let moves = steps.filter((step) => 'move' in step).length;
  for (let at = 0; at <= steps.length; at++) {
    const { turnNumber, turn: seat, rolled } = again.inspect((table) => table);
    const founding = at === 0 && turnNumber === 0 && !again.over;
    if (
      at >= earliest &&
      moves <= MOST_EXAMPLE_MOVES &&
      starts.at(-1)?.moves !== moves &&
      (founding || isAtRest(again))
    )
      starts.push({ at, turnNumber, seat, phase: founding ? 'founding' : rolled ? 'main' : 'roll', moves });
    if (at === steps.length) break;
    again.take(steps[at]);
    if ('move' in steps[at]) moves -= 1;
  }
  return starts;
}

function withChanceNamed(move: Move, log: readonly LogEntry[]): Move {
  for (const entry of log) {
    if (move.type === 'roll' && entry.type === 'rolled')
      return { type: 'roll', dice: [...entry.dice], ...(entry.event && { event: entry.event }) };
    if (move.type === 'steal' && entry.type === 'stole' && entry.resource) return { ...move, resource: entry.resource };
  }
  return move;
}

/** A position numbers its tokens afresh, so a chosen one is named by its place wherever that is enough. */
function withTokenPlaced(game: Game, move: Move): Move {
  if (move.type !== 'choose') return move;
  return game.inspect((table) => {
    const places = placesOfTokenCandidates(table);
    const index = candidatesIn(table.top).indexOf(Number(move.choice));
    const place = places[index];
    return place !== undefined && places.indexOf(place) === index ? { ...move, choice: place } : move;
  });
}

/** The cards that were drawn and the dice that rules rolled, which a position lays ready. */
function chanceIn(log: readonly LogEntry[]): Position {
  const deck = log.flatMap((entry) => (entry.type === 'cardDrawn' && entry.card) || []);
  const ruleDice = log.flatMap((entry) => (entry.type === 'dieRolled' ? entry.value : []));
  return { ...(deck.length > 0 && { deck }), ...(ruleDice.length > 0 && { ruleDice }) };
}

/** Without the dice of an earlier turn, which a position does not keep. */
export function lastingPart({ dice, knightly, ...view }: GameView): unknown {
  return { ...view, knightly: knightly && { ...knightly, eventDie: null } };
}

/** A piece that is only lifted is tried on its own place. An example reads better with a place that it might go to. */
function withDestination(game: Game, seat: number, move: Move): Move {
  if ((move.type !== 'moveShip' && move.type !== 'moveKnight') || move.from !== move.to) return move;
  const piece = move.type === 'moveShip' ? 'ship' : 'knight';
  const reason = game.whyRefused(move, seat)?.reason;
  const others = trialFor(game, seat)
    .legalMoves(seat)
    .flatMap((other) => (other.type === 'build' && other.piece === piece ? { ...move, to: other.at } : []));
  return others.find((other) => game.whyRefused(other, seat)?.reason === reason) ?? move;
}

function refusalsAt(game: Game, attempts: readonly Attempt[], after: number): MetRefusal[] {
  return attempts.flatMap((attempt) => {
    const { seat } = attempt;
    const move = withDestination(game, seat, attempt.move);
    const why = game.whyRefused(move, seat);
    if (!why) return [];
    const step = { ...(seat !== game.decider && { seat }), refused: move, because: why.rule ?? why.reason };
    return [{ ...attempt, move, why, after, step }];
  });
}

/** The sketch with these of its refusals and expectations. */
export function finishExample(
  { example }: ExampleSketch,
  title: Example['title'],
  refusals: readonly MetRefusal[],
  expectations: readonly Expectation[],
): Example {
  const refusedAfter = (count: number): ExampleStep[] =>
    refusals.filter(({ after }) => after === count).map(({ step }) => step);
  const steps = [...refusedAfter(0), ...example.steps.flatMap((step, index) => [step, ...refusedAfter(index + 1)])];
  const expect = expectations.map(({ expression }) => expression);
  if (expect.length > 0) steps.push({ ...steps.pop(), expect });
  return { title, ...example, steps };
}

function sketchFrom(game: Game, from: number, attempts: readonly Attempt[]): ExampleSketch {
  const { moves: record, players, seed, with: expansions, options, position: first } = game.record();
  const again = dealtAgain(game);
  for (const step of record.slice(0, from)) again.take(step);
  const position: Position = isAtRest(again) ? positionOf(again) : { ...first, phase: 'founding' };
  const start = frameView(again);
  const [steps, refusals, log]: [ExampleStep[], MetRefusal[], LogEntry[]] = [[], [], []];
  for (let at = from; at <= record.length; at++) {
    const tried = attempts.filter((attempt) => attempt.at === at);
    refusals.push(...refusalsAt(again, tried, steps.length));
    const step = record.at(at);
    if (!step) break;
    const { decider } = again;
    const move = 'move' in step ? withTokenPlaced(again, step.move) : undefined;
    const entries = again.take(step);
    log.push(...entries);
    if (move && 'seat' in step)
      steps.push({ ...(step.seat !== decider && { seat: step.seat }), move: withChanceNamed(move, entries) });
  }
  const example = {
    players,
    seed,
    ...(expansions.length > 0 && { with: expansions }),
    ...(Object.keys(options).length > 0 && { options }),
    position: { ...position, ...chanceIn(log) },
    steps,
  };
  return { example, refusals, expectations: expectationsOf(start, frameView(again)) };
}

/**
 * The game from one of its `exampleStarts` on, or `null` if an example would go differently from there: a position does
 * not hold what was done earlier in a turn, and no step names how a rule's shuffle or theft turns out.
 */
export function sketchExample(game: Game, from: number, attempts: readonly Attempt[] = []): ExampleSketch | null {
  let sketch: ExampleSketch;
  try {
    sketch = sketchFrom(game, from, attempts);
  } catch (error) {
    if (error instanceof SetupError) return null;
    throw error;
  }
  const play = (refusals: readonly MetRefusal[]): ReturnType<typeof playExample> =>
    playExample(finishExample(sketch, '', refusals, []), () => game.ruleset);
  const { failure, frames } = play([]);
  if (failure || !isSame(lastingPart(frames[frames.length - 1].view), lastingPart(frameView(game)))) return null;
  return { ...sketch, refusals: sketch.refusals.filter((refusal) => !play([refusal]).failure) };
}
