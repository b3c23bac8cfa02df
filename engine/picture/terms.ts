/** The words for what a board shows, shared by the site and the command line. */
import type { Hand, Text } from '../../scenario-schema/format/basics.ts';
import {
  type AnyCard,
  type AnyPiece,
  type Award,
  type Expansion,
  GOODS,
  type Good,
  type Harbor,
  type IconName,
  type KnightlyPurchase,
  type Purchase,
  type Track,
} from '../../scenario-schema/format/names.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { STANDARD_TERRAINS } from '../../scenario-schema/format/terrains.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import { labelPlace, type PlaceLabel } from '../../scenario-schema/geometry/labels.ts';
import { looksOf } from './looks.ts';
import { seatLook } from './seats.ts';

/** Words a dotted key of `messages/LANGUAGE.json`. */
export type Translate = (key: string, values?: Record<string, string | number>) => string;

/** Names are capitalized, as labels. Counts and places are worded to stand in a sentence. */
export interface Terms {
  resource(resource: Good): string;
  terrain(id: string): string;
  piece(piece: Purchase | AnyPiece | KnightlyPurchase): string;
  card(card: AnyCard): string;
  track(track: Track): string;
  knight(strength: number): string;
  award(award: Award): string;
  harbor(harbor: Harbor | 'random'): string;
  expansion(expansion: Expansion): string;
  seat(seat: number): string;
  token(kind: string): string;
  region(id: string): string;
  icon(name: IconName): string;
  cards(good: Good, count: number): string;
  hand(hand: Hand): string;
  pieces(piece: Purchase, count: number): string;
  players(counts: readonly number[]): string;
  label(label: PlaceLabel | undefined): string;
  place(name: string, labels: ReadonlyMap<string, string>): string;
  text(text: Text | undefined): string;
  /** A label without its capital, unless it reads like a proper name. */
  inSentence(label: string): string;
}

/** For a thing without a title: `deepSea` and `deep-sea` both read "Deep sea". */
export function titleFromId(id: string): string {
  const words = id.replace(/([a-z])([A-Z])/g, '$1 $2').replace(/[-_]+/g, ' ');
  return words.charAt(0).toUpperCase() + words.slice(1).toLowerCase();
}

function inSentence(label: string): string {
  const isName = /^Cat[aá]n/.test(label) || /\p{Lu}/u.test(label.slice(1).replace(/Cat[aá]n/, ''));
  return isName ? label : label.charAt(0).toLowerCase() + label.slice(1);
}

export function termsOf(t: Translate, language: string, scenario?: Scenario): Terms {
  const looks = looksOf(scenario);
  const titled = (id: string, title: Text | undefined): string => textIn(title, language) || titleFromId(id);
  const list = (items: string[], type: Intl.ListFormatType): string =>
    new Intl.ListFormat(language, { type }).format(items);
  const label = (place: PlaceLabel | undefined): string => {
    if (!place) return t('place.offBoard');
    if (!place.direction) return place.hex;
    return t(`place.${place.kind}`, { hex: place.hex, direction: t(`direction.${place.direction}`) });
  };
  const cards: Terms['cards'] = (good, count) => t(`resourceCount.${good}`, { count });
  return {
    resource: (resource) => t(`resource.${resource}`),
    terrain: (id) =>
      STANDARD_TERRAINS.some((terrain) => terrain.id === id)
        ? t(`terrain.${id}`)
        : titled(id, looks.terrains.get(id)?.title),
    piece: (piece) => t(`piece.${piece}`),
    card: (card) => t(`card.${card}`),
    track: (track) => t(`track.${track}`),
    knight: (strength) => t('knight', { strength }),
    award: (award) => t(`award.${award}`),
    harbor: (harbor) => t(`harbor.${harbor}`),
    expansion: (expansion) => t(`expansion.${expansion}`),
    seat: (seat) => t(`seat.${seatLook(seat).name}`),
    token: (kind) => titled(kind, looks.tokens.get(kind)?.title),
    region: (id) => titled(id, looks.regions.get(id)?.title ?? scenario?.tagTitles?.[id]),
    icon: (name) => t(`icon.${name}`),
    cards,
    hand: (hand) => {
      const held = GOODS.filter((resource) => hand[resource]);
      const parts = held.map((resource) => cards(resource, hand[resource] ?? 0));
      if (parts.length === 0) return t('nothing');
      // Korean lists have only the formal "및", which nobody says of cards.
      return language === 'ko' ? parts.join(', ') : list(parts, 'conjunction');
    },
    pieces: (piece, count) => t(`pieceCount.${piece}`, { count }),
    players: (counts) => {
      const sorted = [...new Set(counts)].sort((a, b) => a - b);
      const [from, to] = [sorted[0], sorted[sorted.length - 1]];
      const isRun = sorted.length > 1 && to - from === sorted.length - 1;
      return t('players', { counts: isRun ? t('range', { from, to }) : list(sorted.map(String), 'disjunction') });
    },
    label,
    place: (name, labels) => label(labelPlace(name, labels)),
    text: (text) => textIn(text, language),
    inSentence,
  };
}
