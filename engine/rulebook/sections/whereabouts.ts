/** What the picture of a board shows, in words: on a phone it is too small to lay a board from. */
import { HARBORS, NUMBERS } from '../../../scenario-schema/format/names.ts';
import { sortPlaces } from '../../../scenario-schema/geometry/places.ts';
import type { BoardHex, BookContext } from '../context.ts';
import type { Passage } from '../document.ts';

/** "B3–B5, C1 and C4". */
export function hexList(hexes: readonly BoardHex[], { t, w }: BookContext): string {
  const runs: string[][] = [];
  for (const label of hexes.map((hex) => w.place(hex.name))) {
    const before = label.replace(/\d+$/, (column) => `${Number(column) - 1}`);
    const run = runs.at(-1);
    if (run?.at(-1) === before) run.push(label);
    else runs.push([label]);
  }
  return w.list(
    runs.flatMap((run) => (run.length < 3 ? run : t('setUp.run', { first: run[0], last: run.at(-1) ?? '' }))),
  );
}

/** Where each terrain and each number goes, of hexes that are laid face up. */
export function hexNotes(hexes: readonly BoardHex[], book: BookContext): Passage[] {
  const { t, w, terrains } = book;
  const byTerrain = terrains.flatMap(({ id }) => {
    const own = hexes.filter((hex) => hex.terrain === id);
    return own.length > 0 ? { lead: w.terms.terrain(id), text: `${hexList(own, book)}.` } : [];
  });
  const numbers = NUMBERS.flatMap((number) => {
    const own = hexes.filter((hex) => hex.number === number && !hex.numberFaceDown);
    return own.length > 0 ? t('setUp.numberOn', { number, hex: hexList(own, book) }) : [];
  });
  return [
    ...byTerrain,
    ...(numbers.length > 0 ? [{ lead: t('setUp.numbersLead'), text: `${numbers.join('; ')}.` }] : []),
  ];
}

export function harborNotes({ t, w, figures }: BookContext): Passage[] {
  const { harbors = {} } = figures.layout;
  return [...HARBORS, 'random' as const].flatMap((kind) => {
    const places = sortPlaces(Object.keys(harbors).filter((edge) => harbors[edge] === kind));
    const lead = kind === 'random' ? t('setUp.dealtHarborsLead') : w.terms.harbor(kind);
    return places.length > 0
      ? { lead, text: t('setUp.at', { places: w.list(places.map((edge) => w.place(edge))) }) }
      : [];
  });
}

/** The places that start with as many tokens of this kind stand together. */
export function tokenNotes(kind: string, { t, w, figures }: BookContext): Passage[] {
  const { tokens = {} } = figures.layout;
  const byCount = new Map<number, string[]>();
  for (const place of sortPlaces(Object.keys(tokens))) {
    const count = tokens[place].filter((token) => (typeof token === 'string' ? token : token.kind) === kind).length;
    if (count > 0) byCount.set(count, [...(byCount.get(count) ?? []), w.place(place)]);
  }
  return [...byCount].map(([count, places]) => ({
    text: t('setUp.tokensAt', { count, places: w.list(places), several: places.length > 1 }),
  }));
}
