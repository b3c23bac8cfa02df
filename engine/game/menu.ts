/** What a screen needs, beside a seat's view and its legal moves, to ask a person for a move. */
import type { Hand } from '../../scenario-schema/format/basics.ts';
import { ALL_PURCHASES, CARDS, GOODS, TRACKS, type Track } from '../../scenario-schema/format/names.ts';
import type { ScalarType } from '../../scenario-schema/language/types.ts';
import { candidatesIn } from '../core/choices.ts';
import { RuleFault, STEP_BUDGET } from '../core/fault.ts';
import { DEVELOPMENT_CARD, PIECE_COUNT, RESOURCE_COUNT } from '../core/ids.ts';
import type { Table } from '../core/table.ts';
import type { Action } from '../overlay/actions.ts';
import { describeHolder } from '../overlay/tokens.ts';
import { cardsOf, costOf, handOf } from '../rules/base/bank.ts';
import { tradeRateOf } from '../rules/base/bank-trade.ts';
import { PICK_CARDS } from '../rules/base/picks.ts';
import { commodityFor, improvementCost, levelOf } from '../rules/cities-and-knights/improvements.ts';
import { TOP_LEVEL } from '../rules/fixed-figures.ts';
import type { Game } from './game.ts';
import type { TokenHolder } from './log-types.ts';
import { candidateName, choiceTypeOf } from './move-names.ts';
import { tokenView } from './view.ts';
import type { TokenView } from './view-types.ts';

export interface Price {
  readonly cards: Hand;
  /** By kind. */
  readonly tokens?: Readonly<Record<string, number>>;
}

export interface Candidate {
  /** What a `choose` move names it by. */
  readonly choice: string | number;
  readonly type: ScalarType;
  /** Where it is on the board. */
  readonly place?: string;
  /** Of a token: what the seat knows of it, who or what holds it, and how many lie on top of it. */
  readonly token?: TokenView & { readonly holder: TokenHolder; readonly depth: number };
}

/** It holds nothing that the seat may not know. */
export interface Menu {
  readonly seat: number;
  /** Of all that this game sells, whether or not the seat can buy it now. */
  readonly prices: Readonly<Partial<Record<(typeof ALL_PURCHASES)[number], Price>>>;
  /** The next level of each track that has one. */
  readonly improvements: Readonly<Partial<Record<Track, Price>>>;
  /** By `overlay/rule`. */
  readonly actions: Readonly<Record<string, Price>>;
  /** The seat's best rate with the bank, for each good in play. */
  readonly rates: Hand;
  /** How many cards the seat is asked to discard, take or choose in a row. */
  readonly cardsAsked: number;
  /** Of the choice that the seat is asked to make. */
  readonly candidates: readonly Candidate[];
}

function isSold({ rules }: Table, item: number): boolean {
  if (item < PIECE_COUNT) return Boolean(rules.pieces[item]);
  if (item !== DEVELOPMENT_CARD) return Boolean(rules.sizes.knightly);
  return !rules.sizes.knightly && CARDS.some((card) => rules.settings.deck[card] > 0);
}

function actionPrice(table: Table, seat: number, { cardPrice, tokenPrice }: Action): Price {
  try {
    return { cards: handOf(cardPrice(table, seat)), tokens: tokenPrice(table, seat) };
  } catch (error) {
    // The fault is told when the action is judged.
    if (error instanceof RuleFault) return { cards: {} };
    throw error;
  }
}

function cardsAskedOf(table: Table, seat: number): number {
  const { top, tasks } = table;
  if (top.seat !== seat) return table.discardsOwed[seat];
  if (top.rule === PICK_CARDS) {
    const inBank = table.bank.subarray(0, RESOURCE_COUNT).reduce((sum, count) => sum + count, 0);
    return Math.min(top.a, inBank);
  }
  if (choiceTypeOf(table) !== 'resource') return table.discardsOwed[seat];
  // A module that wants several cards has put its question on the stack that often.
  const other = tasks.findLastIndex(
    (task) => task !== top && !(task.rule.name === `${top.rule.name}?` && task.seat === seat && task.a === top.a),
  );
  return tasks.length - 1 - other;
}

function depthOf(table: Table, token: number): number {
  let depth = 0;
  const holder = table.tokenHolder[token];
  for (let above = table.topToken[holder] ?? token; above !== token; above = table.tokenBelow[above]) depth += 1;
  return depth;
}

function candidatesOf(table: Table, seat: number): Candidate[] {
  const type = !table.outcome && table.top.seat === seat && choiceTypeOf(table);
  if (!type) return [];
  return candidatesIn(table.top).map((candidate) => {
    const choice = candidateName(table, candidate);
    if (type === 'token') {
      const holder = describeHolder(table, table.tokenHolder[candidate]);
      const token = { ...tokenView(table, candidate, seat), holder, depth: depthOf(table, candidate) };
      return { choice, type, token, ...(holder && 'place' in holder && { place: holder.place }) };
    }
    const onBoard = type === 'hex' || type === 'corner' || type === 'edge' || type === 'knight';
    return { choice, type, ...(onBoard && typeof choice === 'string' && { place: choice }) };
  });
}

export function menuOf(game: Game, seat: number): Menu {
  // On a copy, since a rule that is only looked at has not applied.
  const table = game.inspect((original) => original.clone());
  table.stepsLeft = STEP_BUDGET;
  table.lenient = true;
  const goods = GOODS.slice(0, table.goods);
  const prices = ALL_PURCHASES.flatMap((name, item) =>
    isSold(table, item) ? [[name, { cards: handOf(goods.map((_, good) => costOf(table, seat, item, good))) }]] : [],
  );
  const improvements = TRACKS.flatMap((name, track) =>
    table.rules.sizes.knightly && levelOf(table, seat, track) < TOP_LEVEL
      ? [[name, { cards: cardsOf(commodityFor(track), improvementCost(table, seat, track)) }]]
      : [],
  );
  const actions = table.rules.overlays.actions.map((action) => [action.rule.key, actionPrice(table, seat, action)]);
  return {
    seat,
    prices: Object.fromEntries(prices),
    improvements: Object.fromEntries(improvements),
    actions: Object.fromEntries(actions),
    rates: Object.fromEntries(goods.map((name, good) => [name, tradeRateOf(table, seat, good)])),
    cardsAsked: table.outcome ? 0 : cardsAskedOf(table, seat),
    candidates: candidatesOf(table, seat),
  };
}
