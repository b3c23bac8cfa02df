/** A game as programs and people use it: JSON moves and place names over the integer table. */
import type { Text } from '../../scenario-schema/format/basics.ts';
import type { Change, ChangeType } from '../../scenario-schema/format/change.ts';
import type { Position, Seed } from '../../scenario-schema/format/example.ts';
import type { Move } from '../../scenario-schema/format/move.ts';
import { AWARDS } from '../../scenario-schema/format/names.ts';
import { type GameRecord, RECORD_VERSION, type RecordStep } from '../../scenario-schema/format/record.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import { wordFinding } from '../../scenario-schema/problems/messages.ts';
import { validateChange } from '../../scenario-schema/read/validate-change.ts';
import { validateMove } from '../../scenario-schema/read/validate-move.ts';
import { NONE } from '../board/grid.ts';
import { type Bot, chooseMove } from '../bots/bot.ts';
import { RuleFault } from '../core/fault.ts';
import { deciderOf, listMoves, playMove, refusalOf, stopOnFault } from '../core/flow.ts';
import { IntList, ROLL, typeOf } from '../core/moves.ts';
import { REASONS, type Reason, type Refusal } from '../core/reasons.ts';
import type { Ruleset } from '../core/ruleset.ts';
import { Table } from '../core/table.ts';
import { allowsChange, withChange } from '../designing/apply-change.ts';
import { RefusedChange } from '../designing/change-fault.ts';
import { type NextRoll, nextRollIn, rollOperand } from '../designing/next-roll.ts';
import { fillEachLanguage } from '../setup/option-text.ts';
import { startGame } from '../setup/start.ts';
import type { LogEntry } from './log-types.ts';
import { logbookFor } from './logbook.ts';
import { decodeMove, type EncodedMove, encodeMove, namesChance } from './move-names.ts';
import { type Snapshot, snapshotOf, tableFrom } from './snapshot.ts';
import { ENGINE_VERSION } from './version.ts';
import { viewOf } from './view.ts';
import type { GameView, Outcome, Viewer } from './view-types.ts';

export interface DealOptions {
  /** Laid over the dealt board, in place of founding. */
  readonly position?: Position;
  /** Lets moves name how their chance turns out, as examples and records do. */
  readonly scripted?: boolean;
}

export interface WhyRefused {
  /** A standard reason, or `rule` when an overlay refuses. */
  readonly reason: Reason | 'rule';
  /** `overlay/rule`. */
  readonly rule?: string;
  /** The reason for people: the rule's own text, or an English sentence. */
  readonly text: Text;
}

export class RefusedMove extends Error {
  override readonly name = 'RefusedMove';

  constructor(readonly why: WhyRefused) {
    super(textIn(why.text, 'en'));
  }
}

export interface SavedGame extends DealOptions {
  readonly engine: string;
  readonly seed: Seed;
  readonly moves: readonly RecordStep[];
  readonly table: Snapshot;
}

const listed = new IntList();

function standardReason(reason: Reason): WhyRefused {
  return { reason, text: REASONS[reason] };
}

export class Game {
  private constructor(
    private readonly table: Table,
    readonly seed: Seed,
    private readonly options: DealOptions,
    private readonly moves: RecordStep[],
  ) {}

  static deal(ruleset: Ruleset, seed: Seed, options: DealOptions = {}): Game {
    const table = new Table(ruleset);
    startGame(table, seed, options.position);
    return new Game(table, seed, options, []);
  }

  /** `ruleset` must be compiled from the scenario and set-up that the game was saved with. */
  static restore(ruleset: Ruleset, { seed, position, scripted, moves, table }: SavedGame): Game {
    return new Game(tableFrom(ruleset, table), seed, { position, scripted }, [...moves]);
  }

  get ruleset(): Ruleset {
    return this.table.rules;
  }

  get outcome(): Outcome | null {
    return this.table.outcome;
  }

  get over(): boolean {
    return this.table.outcome !== null;
  }

  /** What a change by hand has set for the next roll. */
  get nextRoll(): NextRoll {
    return nextRollIn(this.moves);
  }

  /** Who must decide next. When several discard at once, the first of them; the view lists all. */
  get decider(): number | null {
    return this.over ? null : deciderOf(this.table);
  }

  /** Cards are discarded and picked one at a time, and offers to other players are not listed. */
  legalMoves(seat: number = deciderOf(this.table)): Move[] {
    listMoves(this.table, seat, listed);
    return listed.toArray().map((code) => decodeMove(code, this.table, seat));
  }

  /** `null` if the move is allowed. */
  whyRefused(move: Move, seat: number = deciderOf(this.table)): WhyRefused | null {
    try {
      const judged = this.judge(move, seat);
      return Array.isArray(judged) ? null : judged;
    } catch (error) {
      if (!(error instanceof RuleFault)) throw error;
      return { ...standardReason('ruleError'), rule: error.rule };
    }
  }

  /** Plays a move and tells what happened, secrets included. A refused move throws a `RefusedMove` and changes nothing. */
  play(move: Move, seat: number = deciderOf(this.table)): LogEntry[] {
    return this.logging(() => {
      const { nextRoll } = this;
      const judged = this.judgeAndRecord(move, seat);
      for (const { code, operand } of judged) {
        if (this.over) break;
        this.table.operand = operand;
        this.carryOut(seat, code, nextRoll);
      }
    });
  }

  /** Lets a bot make one move for whoever must decide. */
  playBot(bot: Bot): LogEntry[] {
    const { table } = this;
    const seat = deciderOf(table);
    if (seat === NONE) throw new RefusedMove(standardReason('gameOver'));
    return this.logging(() => {
      const code = chooseMove(table, seat, bot);
      if (code === NONE) return;
      const { nextRoll } = this;
      this.moves.push({ seat, move: decodeMove(code, table, seat) });
      this.carryOut(seat, code, nextRoll);
    });
  }

  /** While a player is asked something, only the next roll can be set, and founding skipped with `turn`. */
  allowsChange(type: ChangeType): boolean {
    return allowsChange(this.table, type);
  }

  /** Makes a change by hand, and records it. A refused one throws a `RefusedChange` and changes nothing. */
  change(asked: Change): LogEntry[] {
    const [fault] = validateChange(asked);
    if (fault) throw new RefusedChange('malformed', wordFinding(fault));
    const change = structuredClone(asked);
    const changed = withChange(this.table, change);
    const awards = AWARDS.flatMap((award, index): LogEntry[] => {
      const seat = changed.holder[index];
      const moved = change.type !== 'award' && seat !== this.table.holder[index];
      return moved ? [{ type: 'awardMoved', award, seat: seat === NONE ? null : seat }] : [];
    });
    this.table.copyFrom(changed);
    this.moves.push({ change });
    return [{ type: 'changed', change }, ...awards];
  }

  /** Takes one step of a record, of either kind. */
  take(step: RecordStep): LogEntry[] {
    return 'change' in step ? this.change(step.change) : this.play(step.move, step.seat);
  }

  /** The steps of the record from this one on, without copying those before. */
  stepsFrom(index: number): RecordStep[] {
    return this.moves.slice(index);
  }

  view(viewer: Viewer): GameView {
    if (viewer !== 'all' && viewer !== 'public' && !this.isSeat(viewer))
      throw new RangeError(`This game has no seat ${viewer}.`);
    return viewOf(this.table, viewer);
  }

  /** Works something out on the integer form, which it must leave as it is. */
  inspect<Result>(read: (table: Table) => Result): Result {
    return read(this.table);
  }

  clone(): Game {
    return new Game(this.table.clone(), this.seed, this.options, [...this.moves]);
  }

  /** Plain JSON, with everything hidden in it. */
  save(): SavedGame {
    return {
      engine: ENGINE_VERSION,
      seed: this.seed,
      ...this.options,
      moves: [...this.moves],
      table: snapshotOf(this.table),
    };
  }

  record(): GameRecord {
    const { scenario, setup, players } = this.ruleset.figures;
    const { position } = this.options;
    return {
      record: RECORD_VERSION,
      engine: ENGINE_VERSION,
      scenario,
      players,
      with: [...(setup.with ?? [])],
      options: setup.options ?? {},
      seed: this.seed,
      ...(position && { position }),
      moves: [...this.moves],
    };
  }

  private isSeat(seat: number): boolean {
    return Number.isInteger(seat) && seat >= 0 && seat < this.table.seats;
  }

  private carryOut(seat: number, code: number, nextRoll: NextRoll): void {
    const { table } = this;
    if (typeOf(code) === ROLL) table.operand = rollOperand(table, nextRoll, table.operand);
    playMove(table, seat, code);
  }

  private logging(act: () => void): LogEntry[] {
    const log: LogEntry[] = [];
    this.table.log = logbookFor(this.table, log);
    try {
      act();
    } catch (error) {
      stopOnFault(this.table, error);
    } finally {
      this.table.log = null;
    }
    return log;
  }

  private explain(refusal: NonNullable<Refusal>): WhyRefused {
    const rule = this.ruleset.overlays.rules.find(({ key }) => key === refusal);
    if (!rule) return standardReason(refusal as Reason);
    const { text, title, id } = rule.checked.source;
    return {
      reason: 'rule',
      rule: refusal,
      text: fillEachLanguage(text ?? title ?? id, refusal.split('/')[0], this.ruleset.figures),
    };
  }

  /** A move whose judging stops the game is recorded too, so that a replay ends in the same way. */
  private judgeAndRecord(move: Move, seat: number): EncodedMove[] {
    try {
      const judged = this.judge(move, seat);
      if (!Array.isArray(judged)) throw new RefusedMove(judged);
      this.moves.push({ seat, move: structuredClone(move) });
      return judged;
    } catch (error) {
      if (error instanceof RuleFault) this.moves.push({ seat, move: structuredClone(move) });
      throw error;
    }
  }

  /** The move in integers, or why it is refused. A move of several parts is tried on a copy, so it is all or nothing. */
  private judge(move: Move, seat: number): EncodedMove[] | WhyRefused {
    if (this.over) return standardReason('gameOver');
    const [fault] = validateMove(move);
    if (fault) return { reason: 'malformed', text: `${REASONS.malformed} ${wordFinding(fault)}` };
    if (!this.isSeat(seat)) return standardReason('notYourDecision');
    if (namesChance(move) && !this.options.scripted) return standardReason('chanceNamed');
    const parts = encodeMove(move, this.table, seat);
    if (typeof parts === 'string') return standardReason(parts);

    const trial = parts.length > 1 ? this.table.clone() : this.table;
    for (const [index, { code, operand }] of parts.entries()) {
      trial.operand = operand;
      try {
        const refusal = refusalOf(trial, seat, code);
        if (refusal) return this.explain(refusal);
      } finally {
        trial.operand = null;
      }
      if (index < parts.length - 1) playMove(trial, seat, code);
      if (trial.outcome) break;
    }
    return parts;
  }
}

/** Deals the board for a seed, and runs the game up to its first decision. Throws a `SetupError`. */
export function deal(ruleset: Ruleset, seed: Seed, options?: DealOptions): Game {
  return Game.deal(ruleset, seed, options);
}
