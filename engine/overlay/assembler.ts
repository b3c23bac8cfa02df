/** Flattens nested effects into programs, so that a rule can stop at any prompt and go on from plain data. */
import type { CheckedEffect, Expr } from '../../scenario-schema/language/checked.ts';
import { itemType } from '../../scenario-schema/language/types.ts';
import { NONE } from '../board/grid.ts';
import { RuleFault, spend } from '../core/fault.ts';
import { MOST_TARGETS } from '../core/moves.ts';
import type { Table } from '../core/table.ts';
import type { List, Value } from '../core/tasks.ts';
import type { ControlName } from './effects.ts';
import { compileExpression, EMPTY, type Evaluator, readsVariable, type Vocabulary } from './evaluate.ts';
import { compilePlainEffect } from './fields.ts';
import { type Choice, defer, frameOf, type Instruction, MAKE_CHOICE, type Program, variablesFor } from './frames.ts';
import { distinct } from './lists.ts';

/** The candidates of a `choose`, as its chooser sees them. With `anyOne`, only as many as tell whether there is one. */
export function compileCandidates(
  { args, conditions, slot }: CheckedEffect,
  vocabulary: Vocabulary<Table>,
  anyOne = false,
): Evaluator<Table, List> {
  const list = compileExpression<Table, List>(args.choose, vocabulary);
  const chooser = compileExpression<Table, number>(args.by, vocabulary);
  const where = args.where && compileExpression<Table>(args.where, vocabulary);
  const preferences = (anyOne ? [] : conditions).map((condition) => compileExpression<Table>(condition, vocabulary));
  const ofHexes = args.choose.type === 'hex[]';
  return (table, variables) => {
    const seat = chooser(table, variables);
    if (seat === NONE) return EMPTY;
    const passing = (items: List, test: Evaluator<Table>): List => {
      const passed: number[] = [];
      for (const item of items) {
        variables[slot] = item;
        if (test(table, variables)) passed.push(item);
        if (anyOne && passed.length > 0) break;
      }
      return passed;
    };
    const { viewer } = table;
    table.viewer = seat;
    const listed = list(table, variables);
    spend(table, listed.length);
    let candidates = anyOne ? listed : distinct(listed);
    if (ofHexes) candidates = candidates.filter((hex) => hex !== table.grid.frame);
    if (where) candidates = passing(candidates, where);
    // Keeping the first conditions for as long as they leave a candidate is dropping the last until they do.
    for (const preference of preferences) {
      const preferred = passing(candidates, preference);
      if (preferred.length === 0) break;
      candidates = preferred;
    }
    table.viewer = viewer;
    if (!anyOne && candidates.length > MOST_TARGETS) throw new RuleFault(table.runningRule, 'steps');
    return candidates;
  };
}

/** A place in a program that jumps can name before it is known. */
interface Label {
  at: number;
}

export class Assembler {
  readonly programs: Program[] = [];
  readonly choices: Choice[] = [];

  constructor(readonly vocabulary: Vocabulary<Table>) {}

  /** `slots` counts the variables that the checker gave out; loops add their own. */
  assemble(
    rule: string,
    slots: number,
    effects: readonly CheckedEffect[],
    opening: readonly Instruction[] = [],
  ): Program {
    const program: Program = { id: this.programs.length, rule, code: [...opening], slots };
    this.programs.push(program);
    this.emit(program, effects);
    return program;
  }

  private compile<Result = Value>(expr: Expr): Evaluator<Table, Result> {
    return compileExpression<Table, Result>(expr, this.vocabulary);
  }

  private emit(program: Program, effects: readonly CheckedEffect[]): void {
    for (const effect of effects) {
      if (Object.hasOwn(this.controls, effect.name)) this.controls[effect.name as ControlName](program, effect);
      else program.code.push(compilePlainEffect(effect, this.vocabulary));
    }
  }

  /** Emits `do`, then `else`, and tells where the second starts. */
  private emitBranches(program: Program, { blocks }: CheckedEffect): number {
    const end: Label = { at: 0 };
    this.emit(program, blocks.do);
    if (blocks.else.length > 0) {
      program.code.push((_table, frame) => {
        frame.a = end.at;
      });
    }
    const otherwise = program.code.length;
    this.emit(program, blocks.else);
    end.at = program.code.length;
    return otherwise;
  }

  /** Runs `do` for as long as `advance`, which is told the number of rounds so far, says so. */
  private emitLoop(
    program: Program,
    { blocks }: CheckedEffect,
    source: Evaluator<Table>,
    advance: (values: Value[], source: Value, round: number) => boolean,
  ): void {
    const [sourceSlot, roundSlot] = [program.slots++, program.slots++];
    const end: Label = { at: 0 };
    const start = program.code.push((table, { values }) => {
      values[sourceSlot] = source(table, values);
      values[roundSlot] = 0;
    });
    program.code.push((_table, frame) => {
      const round = frame.values[roundSlot] as number;
      frame.values[roundSlot] = round + 1;
      if (!advance(frame.values, frame.values[sourceSlot], round)) frame.a = end.at;
    });
    this.emit(program, blocks.do);
    end.at = program.code.push((_table, frame) => {
      frame.a = start;
    });
  }

  private readonly controls: Readonly<Record<ControlName, (program: Program, effect: CheckedEffect) => void>> = {
    let: (program, { args, slot }) => {
      const value = this.compile(args.be);
      program.code.push((table, { values }) => {
        values[slot] = value(table, values);
      });
    },
    rollDie: (program, { args, slot }) => {
      const sides = this.compile<number>(args.rollDie);
      program.code.push((table, { values }) => {
        const most = Math.max(1, sides(table, values));
        const [named, ...later] = table.namedDice;
        const value = named === undefined ? 1 + table.chance.below(most) : Math.min(named, most);
        table.namedDice = later;
        values[slot] = value;
        table.log?.push({ type: 'dieRolled', value });
      });
    },
    announce: ({ code, rule }, { prompt = '' }) => {
      code.push((table) => table.log?.push({ type: 'announced', rule, text: prompt }));
    },
    if: (program, effect) => {
      const test = this.compile(effect.args.if);
      const otherwise: Label = { at: 0 };
      program.code.push((table, frame) => {
        if (!test(table, frame.values)) frame.a = otherwise.at;
      });
      otherwise.at = this.emitBranches(program, effect);
    },
    forEach: (program, effect) => {
      this.emitLoop(program, effect, this.compile(effect.args.forEach), (values, list, round) => {
        if (round >= (list as List).length) return false;
        values[effect.slot] = (list as List)[round];
        return true;
      });
    },
    repeat: (program, effect) => {
      this.emitLoop(
        program,
        effect,
        this.compile(effect.args.repeat),
        (_values, times, round) => round < (times as number),
      );
    },
    later: (program, { blocks }) => {
      const deferred = this.assemble(program.rule, program.slots, blocks.later);
      program.code.push((table, { values }) => defer(table, frameOf(deferred, variablesFor(deferred.slots, values))));
    },
    choose: (program, effect) => {
      const { args, slot, prompt, labels } = effect;
      const choice: Choice = {
        rule: program.rule,
        type: itemType(args.choose.type),
        slot,
        leadsKnight: effect.blocks.do.some((each) => each.name === 'moveKnight' && readsVariable(each.args.to, slot)),
        prompt,
        labels,
        otherwise: 0,
      };
      const id = this.choices.push(choice) - 1;
      const findCandidates = compileCandidates(effect, this.vocabulary);
      const chooser = this.compile<number>(args.by);
      const isOptional = this.compile(args.optional);
      program.code.push((table, frame) => {
        const { values } = frame;
        const candidates = findCandidates(table, values);
        const optional = isOptional(table, values);
        if (candidates.length === 0) frame.a = choice.otherwise;
        else if (candidates.length === 1 && !optional) values[slot] = candidates[0];
        else table.push(MAKE_CHOICE, chooser(table, values), optional ? 1 : 0, id, [candidates]);
      });
      choice.otherwise = this.emitBranches(program, effect);
    },
  };
}
