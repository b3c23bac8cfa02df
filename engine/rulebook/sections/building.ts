/** Spending cards: trade, pieces and development cards. */
import type { Hand } from '../../../scenario-schema/format/basics.ts';
import { CARDS, type Card, PIECES, SOURCES } from '../../../scenario-schema/format/names.ts';
import type { StepName } from '../../../scenario-schema/language/triggers.ts';
import { bullets, type Maybe, paragraph, section, table } from '../blocks.ts';
import type { BookContext } from '../context.ts';
import type { Cell, Passage, Section } from '../document.ts';

const CARD_STEPS: Record<Card, StepName | undefined> = {
  knight: 'knightCard',
  roadBuilding: 'roadBuildingCard',
  yearOfPlenty: 'yearOfPlentyCard',
  monopoly: 'monopolyCard',
  victoryPoint: undefined,
};

export function priceOf(cost: Hand, { t, w }: BookContext): string {
  return Object.values(cost).some((count) => count > 0) ? w.terms.hand(cost) : t('building.free');
}

export function deckSize({ settings }: BookContext): number {
  return CARDS.reduce((sum, card) => sum + settings.deck[card], 0);
}

export function trade(book: BookContext): Maybe<Section> {
  const { t, settings } = book;
  const rate = (place: 'bank' | 'generic' | 'special'): Passage => {
    const values = { rate: settings.tradeRates[place] };
    return { lead: t(`trade.${place}Lead`, values), text: t(`trade.${place}`, values) };
  };
  const players = { lead: t('trade.playersLead'), text: t('trade.players', { allowed: settings.playerTrades }) };
  return section('trade', t('trade.title'), [
    bullets([
      book.standard(rate('bank'), { adjust: ['tradeRate'], forbid: ['bankTrade'] }),
      rate('generic'),
      rate('special'),
      book.standard(players, { forbid: ['offerTrade'] }),
    ]),
  ]);
}

export function building(book: BookContext): Maybe<Section> {
  const { t, w, settings, ships } = book;
  const knightly = settings.citiesAndKnights;
  const price = (hand: Hand): Cell => ({ text: priceOf(hand, book), figure: { hand } });
  const changed = book.standard(
    { text: '' },
    {
      adjust: ['cost', 'routeConnects'],
      forbid: ['build'],
      when: ['built'],
      on: { via: SOURCES.filter((via) => via !== 'founding') },
    },
  );
  return section(
    'building',
    t('building.title'),
    [
      table(
        [t('building.item'), t('building.cost'), t('building.limit')],
        [
          ...PIECES.filter((piece) => ships || piece !== 'ship').map((piece) => [
            { text: w.terms.piece(piece), figure: { piece } },
            price(settings.costs[piece]),
            `${settings.pieces[piece]}`,
          ]),
          deckSize(book) > 0 && [w.terms.piece('card'), price(settings.costs.card), `${deckSize(book)}`],
          ...(book.knightly
            ? [
                [
                  { text: w.terms.piece('wall'), figure: { piece: 'wall' as const } },
                  price(knightly.costs.wall),
                  `${knightly.walls}`,
                ],
                [
                  { text: w.terms.piece('knight'), figure: { knight: 1 } },
                  price(knightly.costs.knight),
                  t('building.ofEach', { count: knightly.knights }),
                ],
                ...(['activation', 'promotion'] as const).map((item) => [
                  w.terms.piece(item),
                  price(knightly.costs[item]),
                  t('building.noLimit'),
                ]),
              ]
            : []),
        ],
      ),
      bullets(
        (['road', 'settlement', 'city'] as const).map((piece) => ({
          lead: w.terms.piece(piece),
          text: t(`building.${piece}`, { ships }),
        })),
      ),
      changed.changes && paragraph(changed),
    ],
    [book.knightly && section('walls', t('building.wallsTitle'), [paragraph(t('building.wall'))])],
  );
}

export function developmentCards(book: BookContext): Maybe<Section> {
  const { t, w, settings, ships, bandits } = book;
  if (deckSize(book) === 0) return false;
  const passageOf = (card: Card): Passage => ({
    lead: t('cards.lead', { card: w.terms.card(card), count: settings.deck[card] }),
    text: t(`cards.${card}`, { ships, bandits }),
  });
  return section('development-cards', t('cards.title'), [
    paragraph(book.standard({ text: t('cards.buy') }, { forbid: ['buyCard'], when: ['cardBought'] })),
    paragraph(book.standard({ text: t('cards.play') }, { forbid: ['playCard'], when: ['cardPlayed'] })),
    bullets(
      CARDS.map((card) => settings.deck[card] > 0 && book.standard(passageOf(card), { replace: CARD_STEPS[card] })),
    ),
  ]);
}
