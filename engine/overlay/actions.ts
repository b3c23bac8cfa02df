/** The new moves that overlays add. */
import { GOODS } from '../../scenario-schema/format/names.ts';
import type { RuleOf } from '../../scenario-schema/format/rule.ts';
import type { CheckedEffect, Expr } from '../../scenario-schema/language/checked.ts';
import { NONE } from '../board/grid.ts';
import { bitsOf } from '../core/bits.ts';
import { VIA_RULE } from '../core/ids.ts';
import type { TurnMove } from '../core/modules.ts';
import { ACT, moveOf, targetOf } from '../core/moves.ts';
import type { Refusal } from '../core/reasons.ts';
import type { Table } from '../core/table.ts';
import type { List } from '../core/tasks.ts';
import { handOf, held, returnToBank } from '../rules/base/bank.ts';
import { canPlaceAny } from '../rules/base/building.ts';
import { victimsAmong } from '../rules/base/robber.ts';
import { compileCandidates } from './assembler.ts';
import { type CompiledRule, judge, PAST_NOTE } from './compiled-rule.ts';
import { compileExpression, type Evaluator, hasPart, type Vocabulary } from './evaluate.ts';
import { frameOf, variablesFor } from './frames.ts';
import { Memo, noteUntraced } from './memo.ts';
import { countAt, holderOf, moveTokens, tokensAt } from './tokens.ts';
import type { GameVocabulary } from './vocabulary.ts';

export interface Action {
  readonly rule: CompiledRule;
  refuse(table: Table, seat: number): Refusal;
  /** It sees the variables of the rule, with the seat first. */
  readonly pay: Evaluator<Table, void>;
  /** By resource: the cards that it would cost the seat now. */
  cardPrice(table: Table, seat: number): List;
  /** By kind: the tokens that it would cost. */
  tokenPrice(table: Table, seat: number): Record<string, number>;
}

const NO_CARDS: List = GOODS.map(() => 0);

/** The words whose value may differ with the seat that reads them. */
const PRIVATE_WORDS: readonly string[] = ['hand', 'cards', 'face', 'value', 'points', 'handLimit', 'tradeRate'];

function isPrivate(expr: Expr): boolean {
  return expr.op === 'member' && PRIVATE_WORDS.includes(expr.name);
}

/** Whether the first thing that the effects ask of a player could be done. What a die decides is not looked past. */
function compileFirstChoice(
  effects: readonly CheckedEffect[],
  vocabulary: Vocabulary<Table>,
): Evaluator<Table, boolean> {
  const end = effects.findIndex(({ name }) => ['rollDie', 'choose', 'build', 'steal'].includes(name));
  if (end === NONE || effects[end].name === 'rollDie') return () => true;
  const possible = compileChoice(effects[end], vocabulary);
  const lets = effects
    .slice(0, end)
    .filter(({ name }) => name === 'let')
    .map(({ slot, args }) => ({ slot, evaluate: compileExpression<Table>(args.be, vocabulary) }));
  return (table, variables) => {
    for (const { slot, evaluate } of lets) variables[slot] = evaluate(table, variables);
    return possible(table, variables);
  };
}

/** Whether a `choose`, a `build` or a `steal` has a candidate. */
function compileChoice(effect: CheckedEffect, vocabulary: Vocabulary<Table>): Evaluator<Table, boolean> {
  const { name, args, blocks } = effect;
  const field = <Result>(key: string): Evaluator<Table, Result> =>
    compileExpression<Table, Result>(args[key], vocabulary);
  const by = field<number>('by');
  if (name === 'choose') {
    const candidates = compileCandidates(effect, vocabulary, true);
    if (blocks.else.length > 0) return () => true;
    // What only another player can tell must not show in whether the action is on offer.
    const secret = [args.choose, args.where].some((expr) => expr && hasPart(expr, isPrivate));
    return (table, variables) => {
      const chooser = by(table, variables);
      return (secret && chooser !== NONE && chooser !== variables[0]) || candidates(table, variables).length > 0;
    };
  }
  const targets = field<List | number>(name);
  return (table, variables) => {
    noteUntraced();
    const seat = by(table, variables);
    const bits = bitsOf([targets(table, variables)].flat().filter((target) => target !== NONE));
    return (
      seat !== NONE &&
      (name === 'build' ? canPlaceAny(table, seat, bits, VIA_RULE) : victimsAmong(table, seat, bits) !== 0)
    );
  };
}

export function compileAction(rule: CompiledRule, index: number, vocabulary: GameVocabulary): Action {
  const { checked } = rule;
  const { phase = 'main' } = checked.source as RuleOf<'action'>;
  const perTurn = checked.perTurn && compileExpression<Table, number>(checked.perTurn, vocabulary);
  const possible = compileFirstChoice(checked.effects, vocabulary);
  const prices = Object.entries(checked.cost).map(([name, expr]) => ({
    // A kind of token may share its name with a commodity.
    resource: vocabulary.name('kind', name) === NONE ? vocabulary.name('resource', name) : NONE,
    kind: vocabulary.name('kind', name),
    amount: compileExpression<Table, number>(expr, vocabulary),
  }));
  const cardPrice: Evaluator<Table, number[]> = (table, variables) => {
    rule.holds(table, variables);
    return GOODS.map((_, each) =>
      Math.max(0, prices.find(({ resource }) => resource === each)?.amount(table, variables) ?? 0),
    );
  };
  const tokenPrice: Evaluator<Table, Record<string, number>> = (table, variables) => {
    rule.holds(table, variables);
    const { kinds } = table.rules.catalog;
    const inTokens = prices.filter(({ resource }) => resource === NONE);
    return Object.fromEntries(
      inTokens.map(({ kind, amount }) => [kinds[kind].id, Math.max(0, amount(table, variables))]),
    );
  };
  const refuse: Evaluator<Table, Refusal> = (table, variables) => {
    const seat = variables[0] as number;
    if (perTurn || prices.length > 0) noteUntraced();
    if (!rule.holds(table, variables) || (perTurn && table.actionUses[index] >= perTurn(table, variables)))
      return rule.key;
    for (const { resource, kind, amount } of prices) {
      const owned =
        resource === NONE ? countAt(table, holderOf(table, 'seat', seat), kind) : held(table, seat, resource);
      if (owned < amount(table, variables)) return 'cannotPay';
    }
    return possible(table, variables) ? null : rule.key;
  };
  const refusals = new Memo(vocabulary.memory, (table, seat) =>
    judge(table, rule.key, seat, refuse, variablesFor(rule.program.slots, [seat])),
  );
  return {
    rule,
    refuse(table, seat): Refusal {
      if (phase !== 'any' && table.rolled !== (phase === 'main')) return table.rolled ? 'alreadyRolled' : 'rollFirst';
      return refusals.get(table, seat, seat);
    },
    cardPrice: (table, seat) =>
      prices.length === 0
        ? NO_CARDS
        : judge(table, rule.key, seat, cardPrice, variablesFor(rule.program.slots, [seat])),
    tokenPrice: (table, seat) => judge(table, rule.key, seat, tokenPrice, variablesFor(rule.program.slots, [seat])),
    pay(table, variables): void {
      const seat = variables[0] as number;
      rule.holds(table, variables);
      const counts = prices.map(({ amount }) => Math.max(0, amount(table, variables)));
      const cards = GOODS.map(() => 0);
      for (const [position, { resource, kind }] of prices.entries()) {
        if (resource === NONE) {
          moveTokens(
            table,
            tokensAt(table, holderOf(table, 'seat', seat), kind, counts[position]),
            table.rules.catalog.kinds[kind].pile,
            true,
          );
        } else {
          returnToBank(table, seat, resource, counts[position]);
          cards[resource] = counts[position];
        }
      }
      if (cards.some(Boolean)) table.log?.push({ type: 'lost', seat, cards: handOf(cards), why: 'rule' });
    },
  };
}

function refuseAction(table: Table, seat: number, index: number): Refusal {
  return table.rules.overlays.actions[index].refuse(table, seat);
}

export const TAKE_ACTION: TurnMove = {
  type: ACT,
  phase: 'any',
  list(table, seat, moves): void {
    for (let index = 0; index < table.actionUses.length; index++)
      if (refuseAction(table, seat, index) === null) moves.push(moveOf(ACT, index));
  },
  refuse: (table, seat, move) => refuseAction(table, seat, targetOf(move)),
  play(table, seat, move): void {
    const { rule, pay } = table.rules.overlays.actions[targetOf(move)];
    const variables = variablesFor(rule.program.slots, [seat]);
    table.actionUses[targetOf(move)] += 1;
    rule.note(table, variables);
    table.tasks.push(frameOf(rule.program, variables, PAST_NOTE));
    judge(table, rule.key, seat, pay, variables);
  },
};
