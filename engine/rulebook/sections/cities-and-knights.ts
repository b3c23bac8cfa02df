/** The chapters that Cities & Knights adds. */
import {
  COMMODITIES,
  PROGRESS_DECKS,
  type ProgressCard,
  TRACKS,
  type Track,
} from '../../../scenario-schema/format/names.ts';
import { bullets, type Maybe, paragraph, section, steps, table } from '../blocks.ts';
import type { BookContext, Hooks } from '../context.ts';
import type { Passage, Section } from '../document.ts';
import type { MessageKey } from '../wording.ts';
import { priceOf } from './building.ts';

type Topic<Key = MessageKey> = Key extends `knightly.${infer Name}Lead` ? Name : never;

/** Words a topic with the figures of this table. */
function passagesOf(book: BookContext): (topic: Topic, hooks?: Hooks) => Passage {
  const { t, settings, ships, bandits, terrains } = book;
  const { costs, knights, barbarianSteps, progressLimit } = settings.citiesAndKnights;
  const values = {
    ships,
    bandits,
    knights,
    gold: terrains.some(({ id }) => id === 'gold'),
    steps: barbarianSteps,
    limit: progressLimit,
    knight: priceOf(costs.knight, book),
    activation: priceOf(costs.activation, book),
    promotion: priceOf(costs.promotion, book),
  };
  return (topic, hooks = {}) =>
    book.standard({ lead: t(`knightly.${topic}Lead`), text: t(`knightly.${topic}`, values) }, hooks);
}

function improvements(book: BookContext): Maybe<Section> {
  const { t, w } = book;
  const about = passagesOf(book);
  return section(
    'improvements',
    t('knightly.improvementsTitle'),
    [
      paragraph(about('improve', { forbid: ['improve'], when: ['improved'] })),
      table(
        [t('knightly.track'), t('knightly.paidIn'), t('knightly.ability')],
        TRACKS.map((track, index) => [
          { text: w.terms.track(track), figure: { track } },
          w.terms.resource(COMMODITIES[index]),
          t(`knightly.abilities.${track}`),
        ]),
      ),
    ],
    [
      section('metropolis', t('knightly.metropolisTitle'), [
        bullets([about('metropolisWin'), about('metropolisKeep'), about('metropolisRoom')]),
      ]),
    ],
  );
}

function knights(book: BookContext): Maybe<Section> {
  const { t } = book;
  const about = passagesOf(book);
  const actions = bullets([
    about('move', { forbid: ['moveKnight'] }),
    about('displace'),
    book.bandits !== 'none' && about('chase'),
  ]);
  return section(
    'knights',
    t('knightly.knightsTitle'),
    [
      bullets([
        about('recruit', { forbid: ['build'], on: { piece: ['knight'] }, when: ['knightChanged'] }),
        about('activate', { forbid: ['activate'] }),
        about('promote', { forbid: ['promote'] }),
        about('block'),
        about('link', { adjust: ['anchors'] }),
      ]),
    ],
    [section('knight-actions', t('knightly.actionsTitle'), [paragraph(about('act')), actions])],
  );
}

function barbarians(book: BookContext): Maybe<Section> {
  const about = passagesOf(book);
  return section('barbarians', book.t('knightly.barbariansTitle'), [
    steps([
      about('attack'),
      about('compare', { adjust: ['defense'] }),
      about('victory'),
      about('defeat'),
      about('aftermath', { adjust: ['standsDown'], when: ['barbariansAttacked'] }),
    ]),
  ]);
}

function deck(track: Track, book: BookContext): Maybe<Section> {
  const { t, w, ships, settings } = book;
  const cards = (Object.entries(PROGRESS_DECKS[track]) as [ProgressCard, number][]).map(([card, count]) =>
    book.standard(
      {
        lead: t('cards.lead', { card: w.terms.card(card), count }),
        text: t(card === 'roadBuilding' ? 'cards.roadBuilding' : `progress.${card}`, {
          ships,
          robber: settings.robber,
        }),
      },
      {
        replace: card === 'roadBuilding' ? 'roadBuildingCard' : undefined,
        also: (rule) => typeof rule.if === 'string' && rule.if.includes(`'${card}'`),
      },
    ),
  );
  return section(`progress-${track}`, w.terms.track(track), [bullets(cards)]);
}

function progressCards(book: BookContext): Maybe<Section> {
  const about = passagesOf(book);
  return section(
    'progress-cards',
    book.t('knightly.progressTitle'),
    [
      bullets([
        about('draw'),
        about('play', { forbid: ['playCard', 'target'], when: ['cardPlayed'] }),
        about('hold'),
        about('merchant'),
      ]),
    ],
    TRACKS.map((track) => deck(track, book)),
  );
}

export function citiesAndKnights(book: BookContext): Maybe<Section>[] {
  return book.knightly ? [improvements, knights, barbarians, progressCards].map((write) => write(book)) : [];
}
