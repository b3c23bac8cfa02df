import { useTranslations } from 'next-intl';
import type { Fact } from '../../../../engine/designing/expectations.ts';
import type { Wording } from '../../../../engine/rulebook/wording.ts';

/** An expectation as a sentence. */
export function useFactWords(w: Wording): (fact: Fact) => string {
  const t = useTranslations('designer.facts');
  const { terms } = w;
  return (fact) => {
    const seat = 'seat' in fact && fact.seat !== undefined ? terms.seat(fact.seat) : '';
    const place = 'place' in fact && fact.place ? w.place(fact.place) : '';
    switch (fact.about) {
      case 'hand':
        return t('hand', { seat, cards: terms.cards(fact.good, fact.count) });
      case 'award':
        return t('award', { seat, award: terms.award(fact.award), held: `${fact.held}` });
      case 'won':
        return t('won', { seat });
      case 'piece': {
        if (!fact.piece) return t('empty', { place });
        const { piece, strength = 1, active = false } = fact.piece;
        const name = terms.inSentence(piece === 'knight' ? terms.knight(strength) : terms.piece(piece));
        return t('piece', { place, seat: terms.seat(fact.piece.seat), piece: name, active: `${active}` });
      }
      case 'figure':
        return t('figure', { figure: fact.figure, place, onBoard: `${place !== ''}` });
      case 'terrain':
        return t('terrain', { place, terrain: terms.inSentence(terms.terrain(fact.terrain)) });
      case 'number':
        return t('number', { place, count: fact.count });
      case 'tokens':
        return t(seat ? 'tokensKept' : 'tokensOn', { seat, place, tokens: w.tokens(fact.kind, fact.count) });
      case 'counter':
        return `${[w.counter(fact.counter), seat, place].filter(Boolean).join(', ')}: ${fact.count}`;
      default:
        return t(fact.about, { seat, count: fact.count });
    }
  };
}
