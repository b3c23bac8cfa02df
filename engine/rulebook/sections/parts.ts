/** What to take out of the box. */

import type { Region } from '../../../scenario-schema/format/layout.ts';
import { AWARDS } from '../../../scenario-schema/format/names.ts';
import { sumOf } from '../../../scenario-schema/sum.ts';
import { hexPartsOf, otherPartsOf, type Part, type PartGroup } from '../../analysis/boxes/parts.ts';
import { type Maybe, paragraph, present, section, tally } from '../blocks.ts';
import type { BoardHex, BookContext } from '../context.ts';
import type { Block, Cell, Section } from '../document.ts';
import { cellOfPart } from '../part-cell.ts';
import type { MessageKey } from '../wording.ts';
import { boxes } from './boxes.ts';

/** The groups that each tally lists, by the message of its title. */
export type Tallies = Partial<Record<MessageKey, readonly Exclude<PartGroup, 'thing'>[]>>;

const HEX_TALLIES: Tallies = { 'parts.hexes': ['terrain'], 'parts.numbers': ['number'] };
const OTHER_TALLIES: Tallies = {
  'parts.harbors': ['harbor'],
  'parts.tokens': ['token'],
  'parts.pieces': ['piece', 'knight'],
  'parts.bank': ['good'],
  'parts.deck': ['card'],
  'parts.progress': ['progress'],
};

export function talliesOf(
  tallies: Tallies,
  all: readonly Part[],
  { t, w, figures }: BookContext,
  cellOf?: (part: Part) => Cell,
): Maybe<Block>[] {
  return Object.entries(tallies).map(([title, groups]) => {
    const items = groups.flatMap((group) =>
      all
        .filter((part) => part.group === group)
        .map((part) => ({ ...(cellOf?.(part) ?? cellOfPart(group, part.id, w.terms)), count: part.count })),
    );
    const count = sumOf(items.map((item) => item.count));
    return tally(t(title as MessageKey, { count, players: figures.players }), items);
  });
}

function hexesAndNumbers(region: Region, hexes: readonly BoardHex[], book: BookContext): Maybe<Block>[] {
  return talliesOf(HEX_TALLIES, hexPartsOf(book.figures, [region], hexes), book);
}

function everythingElse(book: BookContext): Maybe<Block>[] {
  const { t, w, settings, figures } = book;
  const all = otherPartsOf(figures);
  const wordThing = ({ id }: Part): string => {
    const award = AWARDS.find((each) => each === id);
    if (award) return t('parts.award', { award: w.terms.award(award) });
    return id === settings.dice ? t('parts.dice', { dice: id }) : t(`parts.${id}` as MessageKey);
  };
  const things = all.filter(({ group }) => group === 'thing').map(wordThing);
  return [...talliesOf(OTHER_TALLIES, all, book), paragraph(t('parts.also', { things: w.list(things) }))];
}

/** For a board that is already dealt: everything in one count, then each region that is laid face down. */
export function partsInAll(book: BookContext): Section[] {
  const { t, figures, hexes } = book;
  const regions = Object.entries(figures.layout.regions ?? {});
  const all = hexPartsOf(
    figures,
    regions.map(([, region]) => region),
    hexes,
  );
  const piles = regions.map(([id, region]) => {
    const isPile = region.numbering === 'pile' || hexes.some((hex) => hex.region === id && hex.faceDown);
    return isPile && section(`parts.${id}`, book.heading(region.title, id), hexesAndNumbers(region, [], book));
  });
  const blocks = [...talliesOf(HEX_TALLIES, all, book), ...everythingElse(book)];
  return present([section('parts', t('parts.title'), blocks), ...piles]);
}

export function parts(book: BookContext): Maybe<Section> {
  const { t, figures } = book;
  const regions = Object.entries(figures.layout.regions ?? {});
  const otherTitle = t(regions.length > 0 ? 'parts.otherHexes' : 'parts.allHexes');
  return section('parts', t('parts.title'), boxes(book), [
    ...regions.map(([id, region]) =>
      section(`parts.${id}`, book.heading(region.title, id), hexesAndNumbers(region, book.hexesOf(id), book)),
    ),
    section('parts-hexes', otherTitle, hexesAndNumbers({}, book.hexesOf(), book)),
    section('parts-other', t('parts.rest'), everythingElse(book)),
  ]);
}
