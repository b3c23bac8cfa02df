/** Plays an example, and holds it to what it says. */
import { checkExpression } from '../../scenario-schema/check/expression.ts';
import { knownNamesOf } from '../../scenario-schema/check/known-names.ts';
import { Scope } from '../../scenario-schema/check/scope.ts';
import type { Example, ExampleStep } from '../../scenario-schema/format/example.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import type { Expr } from '../../scenario-schema/language/checked.ts';
import type { Finding, Wordable } from '../../scenario-schema/problems/finding.ts';
import { wordFinding } from '../../scenario-schema/problems/messages.ts';
import { RuleFault, STEP_BUDGET } from '../core/fault.ts';
import { deciderOf } from '../core/flow.ts';
import { ALL_SEEING } from '../core/ids.ts';
import type { Ruleset } from '../core/ruleset.ts';
import type { Table } from '../core/table.ts';
import type { Value } from '../core/tasks.ts';
import { deal, type Game, type WhyRefused } from '../game/game.ts';
import type { LogEntry } from '../game/log-types.ts';
import { openSeatViews } from '../game/view.ts';
import type { GameView } from '../game/view-types.ts';
import { judge } from '../overlay/compiled-rule.ts';
import { allPartsOf, compileExpression } from '../overlay/evaluate.ts';
import { compile } from '../setup/compile.ts';
import { SetupError } from '../setup/setup-error.ts';

export interface ExampleFrame {
  /** Hands are shown; what is face down is not. */
  readonly view: GameView;
  readonly log: readonly LogEntry[];
  /** Why the step's refused move is refused, and who tried it. */
  readonly refusal?: WhyRefused & { readonly seat: number };
}

export interface ExampleResult {
  /** Steps count from 1; 0 is the position. */
  readonly failure?: { readonly step: number; readonly message: string; readonly cause: Wordable };
  /** The position, then the game after each step that held. */
  readonly frames: readonly ExampleFrame[];
}

/** The message is English, and may say more than the fault that other languages word. */
class Failure extends Error {
  constructor(
    readonly fault: Wordable,
    message = wordFinding(fault),
  ) {
    super(message);
  }
}

function faultAt(where: string, cause: Wordable): Wordable {
  return where ? { code: 'faultAt', values: { where, reason: wordFinding(cause) }, cause } : cause;
}

function evaluate(game: Game, expr: Expr): Value {
  return game.inspect((table) => {
    table.stepsLeft = STEP_BUDGET;
    return judge(table, 'expect', ALL_SEEING, compileExpression<Table>(expr, table.rules.overlays.vocabulary), []);
  });
}

/** A seat that is not there has no points and may make no move, so a step about it would hold whatever happened. */
function expectSeated({ ruleset: { players } }: Game, seat: number, where = ''): void {
  if (seat >= players) throw new Failure(faultAt(where, { code: 'noSuchSeat', values: { seat, players } }));
}

function seatsNamedIn(expr: Expr): number[] {
  return allPartsOf(expr).flatMap((part) =>
    part.op === 'global' && part.name === 'seat' && part.args[0].op === 'integer' ? part.args[0].value : [],
  );
}

function expect(game: Game, source: string, scope: Scope): void {
  const expr = checkExpression(source, ['boolean'], scope, []);
  if (!expr)
    throw new Failure(faultAt(source, scope.findings[0]), `${source}: ${scope.findings.map(wordFinding).join(' ')}`);
  for (const seat of seatsNamedIn(expr)) expectSeated(game, seat, source);
  if (evaluate(game, expr)) return;
  const left = expr.op === 'binary' && expr.left.type === 'number' ? String(evaluate(game, expr.left)) : 'none';
  throw new Failure({ code: 'stepUntrue', values: { source, left } });
}

function refusal(move: object | undefined, { reason, rule = reason, text }: WhyRefused, wanted = 'none'): Failure {
  const fault = { code: 'stepRefused', values: { move: JSON.stringify(move), rule, wanted } } as const;
  return new Failure(
    fault,
    wordFinding({ ...fault, values: { ...fault.values, rule: `${rule} (${textIn(text, 'en')})` } }),
  );
}

function expectRefusal(game: Game, { refused, because, seat }: ExampleStep): ExampleFrame['refusal'] {
  if (!refused && because !== undefined) throw new Failure({ code: 'stepWithoutMove' });
  if (!refused) return undefined;
  const why = game.whyRefused(refused, seat);
  if (!why) throw new Failure({ code: 'stepAllowed', values: { move: JSON.stringify(refused) } });
  const names = [why.reason, why.rule, why.rule?.split('/')[1]];
  if (why.reason === 'ruleError' || (because !== undefined && !names.includes(because))) {
    throw refusal(refused, why, because);
  }
  return { ...why, seat: seat ?? Math.max(0, game.inspect(deciderOf)) };
}

function expectNoFault({ outcome }: Game): void {
  if (outcome?.kind === 'ruleError') throw new RuleFault(outcome.rule, outcome.cause);
}

function playStep(game: Game, step: ExampleStep, scope: Scope): ExampleFrame {
  if (step.seat !== undefined) expectSeated(game, step.seat);
  const refused = expectRefusal(game, step);
  const why = step.move && game.whyRefused(step.move, step.seat);
  if (why) throw refusal(step.move, why);
  const log = step.move ? game.play(step.move, step.seat) : [];
  expectNoFault(game);
  for (const source of step.expect ?? []) expect(game, source, scope);
  return { view: frameView(game), log, ...(refused && { refusal: refused }) };
}

function setupFault(finding: Finding): Wordable {
  return faultAt([finding.path.join('/'), finding.place].filter(Boolean).join(', '), finding);
}

function failureOf(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof RuleFault)
    return new Failure({ code: 'ruleFault', values: { rule: error.rule, cause: error.cause } });
  if (!(error instanceof SetupError)) throw error;
  const faults = error.findings.map(setupFault);
  return new Failure(faults[0], faults.map(wordFinding).join(' '));
}

export function frameView(game: Game): GameView {
  return { ...game.view('public'), seats: game.inspect(openSeatViews) };
}

/** `rulesetOf` may throw a `SetupError`, which is then the example's failure. */
export function playExample(example: Example, rulesetOf: () => Ruleset): ExampleResult {
  const frames: ExampleFrame[] = [];
  try {
    const ruleset = rulesetOf();
    const game = deal(ruleset, example.seed ?? 0, { position: example.position ?? {}, scripted: true });
    expectNoFault(game);
    frames.push({ view: frameView(game), log: [] });
    const scope = Scope.root(knownNamesOf(ruleset.figures.scenario), []).forRule({});
    for (const step of example.steps) frames.push(playStep(game, step, scope));
    return { frames };
  } catch (error) {
    const { message, fault } = failureOf(error);
    return { failure: { step: frames.length, message, cause: fault }, frames };
  }
}

export function runExample(scenario: Scenario, example: Example): ExampleResult {
  const setup = { players: example.players, with: example.with, options: example.options };
  return playExample(example, () => compile(scenario, setup));
}
