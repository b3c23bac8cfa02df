/** Links to standard rules and books. */
import { ALL_CARDS } from '../../scenario-schema/format/names.ts';
import type { BookContext } from './context.ts';
import type { Reference } from './document.ts';
import type { RuleId } from './rules/standard-rule.ts';
import { ruleOfCard } from './sections/cards.ts';
import type { BookId } from './standard/ids.ts';
import type { MessageKey } from './wording.ts';

/** The section with which each book opens. */
const OPENINGS: Record<BookId, string> = {
  base: 'set-up',
  'first-game': 'goal',
  'five-six-players': 'about',
  seafarers: 'about',
  'cities-and-knights': 'about',
  glossary: 'terms-titles',
};

export function bookReference(id: BookId, { t }: BookContext): Reference {
  return { book: id, anchor: OPENINGS[id], title: t(id === 'base' ? 'books.base' : `books.${id}.title`) };
}

/** Within the same book. */
export function ruleReference(id: RuleId, { t, w, facts }: BookContext): Reference {
  const card = ALL_CARDS.find((each) => ruleOfCard(each) === id);
  const title = card ? t('scoring.card', { card: w.terms.card(card) }) : t(`rules.${id}.lead` as MessageKey, facts);
  return { anchor: id, title };
}
