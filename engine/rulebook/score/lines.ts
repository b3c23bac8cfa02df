/** What scores at one table. The table of points and the score sheet are both written from this. */
import { AWARDS, TRACKS } from '../../../scenario-schema/format/names.ts';
import type { CheckedRule } from '../../../scenario-schema/language/checked.ts';
import type { QuantityName } from '../../../scenario-schema/language/triggers.ts';
import { tokenCountsOf } from '../../analysis/boxes/parts.ts';
import { CITY_POINTS, METROPOLIS_POINTS, SETTLEMENT_POINTS } from '../../rules/fixed-figures.ts';
import { present } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Cell } from '../document.ts';
import { countedIn, pointsByCount } from './rule-points.ts';
import type { ScoreLine, ScoreSheet } from './sheet.ts';

export const SCORES: readonly QuantityName[] = ['points', 'buildingPoints'];

/** How far a line goes when no rule limits it, and the longest line that is worked out at all. */
const UNLIMITED = 40;
const LONGEST = 120;

export interface StandardSource {
  readonly id: string;
  readonly cell: Cell;
  readonly each: number;
  /** For one player, unless it is `shared` by all. */
  readonly most: number;
  readonly shared?: boolean;
}

function shared(id: string, text: string, each: number = 1, most: number = 1): StandardSource {
  return { id, cell: { text }, each, most, shared: true };
}

function knightlySources({ t, w }: BookContext): StandardSource[] {
  return [
    shared('metropolis', t('scoring.metropolis'), METROPOLIS_POINTS, TRACKS.length),
    { id: 'defender', cell: { text: t('scoring.defender') }, each: 1, most: UNLIMITED },
    ...(['printer', 'constitution'] as const).map((card) =>
      shared(card, t('scoring.card', { card: w.terms.card(card) })),
    ),
    shared('merchant', t('scoring.merchant')),
  ];
}

export function standardSources(book: BookContext): StandardSource[] {
  const { t, w, settings } = book;
  const { pieces, deck } = settings;
  const building = (piece: 'settlement' | 'city', each: number, most: number): StandardSource => ({
    id: piece,
    cell: { text: w.terms.piece(piece), figure: { piece } },
    each,
    most,
  });
  return present([
    // A city that is reduced counts as a settlement, even when its owner has none left.
    building('settlement', SETTLEMENT_POINTS, pieces.settlement + pieces.city),
    building('city', CITY_POINTS, pieces.city),
    ...AWARDS.map((award) => settings[award].enabled && shared(award, w.terms.award(award), settings[award].points)),
    ...(book.knightly ? knightlySources(book) : []),
    deck.victoryPoint > 0 &&
      shared('victoryPoint', t('scoring.card', { card: w.terms.card('victoryPoint') }), 1, deck.victoryPoint),
  ]);
}

function standardLine({ id, cell, each, most, shared }: StandardSource): ScoreLine {
  const points = Array.from({ length: most + 1 }, (_, count) => count * each);
  return { id, text: cell.text, points, ...(shared && { stock: most }) };
}

/** A rule that no single count decides is left to the players, who enter what it gives. */
function ownLine(rule: CheckedRule, book: BookContext): ScoreLine {
  const { w, figures } = book;
  const line = { id: rule.key, text: w.rule(rule.key), help: w.ruleText(rule.key), ...book.foreign(rule.source.text) };
  const counted = countedIn(rule, figures);
  if (!counted) return line;
  const { of, id } = counted;
  const stock = of === 'token' ? (tokenCountsOf(figures).get(id) ?? 0) : undefined;
  const isShown = of === 'token' || figures.scenario.overlays?.some(({ counters }) => counters?.[id]?.title);
  const most = stock ?? UNLIMITED;
  const points = isShown && most <= LONGEST && pointsByCount(rule, counted, most, figures);
  if (!points) return line;
  return of === 'token'
    ? { ...line, text: w.terms.token(id), points, stock }
    : { ...line, text: w.counter(id), points };
}

export function writeScoreSheet(book: BookContext): ScoreSheet {
  const { players, program, ruleKeys, settings } = book.figures;
  const own = program.overlays
    .flatMap(({ rules }) => rules)
    .filter(({ key, source }) => 'adjust' in source && SCORES.includes(source.adjust) && ruleKeys.includes(key));
  return {
    seats: Array.from({ length: players }, (_, seat) => book.w.terms.seat(seat)),
    target: settings.victoryPoints,
    lines: [...standardSources(book).map(standardLine), ...own.map((rule) => ownLine(rule, book))],
  };
}
