/** Development and progress cards. */
import { type AnyCard, CARDS, PROGRESS_DECKS, TRACKS, type Track } from '../../../scenario-schema/format/names.ts';
import { bullets, type Maybe, section } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Passage, Section } from '../document.ts';
import type messages from '../messages/en.json';
import { ANY_CARD } from '../rules/hooks.ts';
import type { RuleId } from '../rules/standard-rule.ts';
import { passageOf, topicLists, topicSection } from '../topics.ts';

type Renamed = keyof typeof messages.cards.sixthEdition;
const RENAMED: readonly Renamed[] = [
  ...(['alchemist', 'engineer', 'inventor', 'printer', 'smith', 'masterMerchant'] as const),
  ...(['bishop', 'deserter', 'diplomat', 'saboteur', 'spy', 'warlord'] as const),
];

export function ruleOfCard(card: AnyCard): RuleId {
  return `card-${card.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`)}` as RuleId;
}

function sixthEditionName(card: AnyCard, { t }: BookContext): Maybe<string> {
  const renamed = RENAMED.find((each) => each === card);
  return renamed && t(`cards.sixthEdition.${renamed}`);
}

function cardPassage(card: AnyCard, count: number, book: BookContext): Passage {
  const { t, w } = book;
  const passage = passageOf(ruleOfCard(card), book, {
    lead: t('cards.lead', { card: w.terms.card(card), count }),
    forbid: ['playCard', 'target'],
    when: ['cardPlayed'],
    on: { card: [card] },
    beyond: ANY_CARD,
  });
  const name = sixthEditionName(card, book);
  if (!name) return passage;
  const renamed: Passage = { text: t('cards.renamed', { name }), marks: ['editions'] };
  return { ...passage, notes: [...(passage.notes ?? []), renamed] };
}

export function developmentCards(book: BookContext): Maybe<Section> {
  const { deck } = book.settings;
  const [main, fine] = topicLists('development-cards', book);
  const cards = bullets(CARDS.map((card) => deck[card] > 0 && cardPassage(card, deck[card], book)));
  return section('development-cards', book.t('topics.development-cards'), [main, cards, fine]);
}

function progressDeck(track: Track, book: BookContext): Maybe<Section> {
  const cards = Object.entries(PROGRESS_DECKS[track]) as [AnyCard, number][];
  return section(`progress-${track}`, book.t(`topics.progress-${track}`), [
    bullets(cards.map(([card, count]) => cardPassage(card, count, book))),
  ]);
}

export function progressCards(book: BookContext): Maybe<Section> {
  const decks = TRACKS.map((track) => progressDeck(track, book));
  return topicSection('progress-cards', book, [], decks);
}
