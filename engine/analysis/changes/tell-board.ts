/** What changed on one board. */
import type { TSchema } from '@sinclair/typebox';
import type { TokenReference } from '../../../scenario-schema/format/basics.ts';
import { type HexSpec, harborPoolOf, Layout, Region, SEAT_PIECES } from '../../../scenario-schema/format/layout.ts';
import type { Harbor } from '../../../scenario-schema/format/names.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import type { Wording } from '../../rulebook/wording.ts';
import type { LayoutChanges } from './compare-scenarios.ts';
import type { Difference } from './differences.ts';
import type { ToldChange } from './report-types.ts';
import { tellFields } from './tell-fields.ts';
import { both, type Pair, type Teller } from './teller.ts';

const MOST_NAMED_HEXES = 12;

export interface BoardSides {
  readonly teller: Teller;
  readonly layouts: Pair<Layout>;
  readonly w: Pair<Wording>;
}

function wordHex(hex: HexSpec, withAreas: boolean, w: Wording, { t }: Teller): string {
  const { terrain, number, region, tags = [], faceDown, numberFaceDown } = hex;
  const name = terrain === undefined ? t('hex.dealt') : w.terms.inSentence(w.terms.terrain(terrain));
  const areas = withAreas ? [...(region === undefined ? [] : [region]), ...tags].map((area) => w.area(area)) : [];
  const marks = [
    ...(areas.length > 0 ? [t('hex.in', { areas: w.list(areas) })] : []),
    ...(faceDown === undefined ? [] : [t(faceDown ? 'faceDown' : 'faceUp')]),
    ...(numberFaceDown ? [t('hex.numberFaceDown')] : []),
  ];
  return [name, number, marks.length > 0 && `(${marks.join(', ')})`].filter(Boolean).join(' ');
}

/** Hexes that changed alike share a sentence. */
function tellHexes(hexes: readonly Difference<HexSpec>[], { teller, w }: BoardSides): ToldChange[] {
  const groups = new Map<string, { how: string; before: string; after: string; places: string[] }>();
  for (const hex of hexes) {
    const specs: Pair<HexSpec | undefined> = [hex.before, hex.after];
    const areas = both(specs, (spec) => `${spec?.region}/${spec?.tags}`);
    const [before, after] = both(specs, (spec, side) =>
      spec ? wordHex(spec, areas[0] !== areas[1], w[side], teller) : '',
    );
    const key = `${before}\n${after}`;
    const group = groups.get(key) ?? { how: before === after ? 'altered' : hex.how, before, after, places: [] };
    group.places.push(hex.key);
    groups.set(key, group);
  }
  return [...groups.values()].map(({ how, before, after, places }) => {
    const { labels } = w[how === 'removed' ? 0 : 1];
    const count = places.length;
    const named = places.slice(0, MOST_NAMED_HEXES).map((place) => labels.get(place) ?? place);
    const more = count > named.length ? [teller.t('more', { count: count - named.length })] : [];
    return {
      ...teller.told(`hexes.${how}`, { count, labels: teller.list([...named, ...more]), before, after }),
      places,
    };
  });
}

function wordTokens(references: readonly TokenReference[], w: Wording, { t }: Teller): string {
  const counts = new Map<string, number>();
  for (const reference of references) {
    const token: Exclude<TokenReference, string> = typeof reference === 'string' ? { kind: reference } : reference;
    const { kind, face, faceUp } = token;
    const marks = [face && w.face(kind, face), faceUp !== undefined && t(faceUp ? 'faceUp' : 'faceDown')].filter(
      Boolean,
    );
    const name = w.terms.token(kind) + (marks.length > 0 ? ` (${marks.join(', ')})` : '');
    counts.set(name, (counts.get(name) ?? 0) + 1);
  }
  return w.list([...counts].map(([name, count]) => (count > 1 ? `${count} × ${name}` : name))) || t('none');
}

function tellPlaces<Value>(
  what: 'harbor' | 'tokens',
  changes: readonly Difference<Value>[],
  { teller, w }: BoardSides,
  word: (value: Value, w: Wording) => string,
): ToldChange[] {
  return changes.map(({ key, how, ...values }) => {
    const [before, after] = both([values.before, values.after], (value, side) => (value ? word(value, w[side]) : ''));
    const place = w[how === 'removed' ? 0 : 1].place(key);
    return { ...teller.told(`${what}.${how}`, { place, before, after }), places: [key] };
  });
}

function tellRegion({ key, how, before, after }: Difference<Region>, { teller, w }: BoardSides): ToldChange[] {
  const label = teller.t('a.region', { title: w[after ? 1 : 0].area(key) });
  const regions: Pair<Region | undefined> = [before, after];
  if (!after) return [teller.told('removed', { label })];
  const table = (field: 'terrains' | 'numbers', nameOf: (id: string) => string): ToldChange[] =>
    teller.counts(
      teller.within(label, teller.say(Region.properties[field].title ?? '')),
      both(regions, (region) => region?.[field]),
      nameOf,
    );
  const word = (field: string, value: unknown, side: 0 | 1): string | undefined => {
    if (field === 'numbering') return teller.t(`numbering.${value}`);
    return field === 'noRedOn' ? teller.list((value as string[]).map(w[side].terms.terrain)) : undefined;
  };
  return [
    ...(how === 'added' ? [teller.told('added', { label })] : []),
    ...table('terrains', w[1].terms.terrain),
    ...table('numbers', (number) => teller.t('numberToken', { number })),
    ...tellFields(teller, label, Region, regions, { apart: ['terrains', 'numbers', before ? '' : 'title'], word }),
  ];
}

function tellPieces({ teller, layouts, w }: BoardSides): ToldChange[] {
  const schema = { properties: SEAT_PIECES } as unknown as TSchema;
  const seats = Math.max(...both(layouts, ({ pieces = [] }) => pieces.length));
  return Array.from({ length: seats }).flatMap((_, seat) => {
    const label = teller.t('a.seat', { seat: seat + 1 });
    const pieces = both(layouts, (layout) => layout.pieces?.[seat]);
    const word = (_field: string, places: unknown, side: 0 | 1): string =>
      teller.list((places as string[]).map((place) => w[side].place(place))) || teller.t('none');
    const hands = both(pieces, (owned, side) => w[side].terms.hand(owned?.hand ?? {}));
    return [
      ...tellFields(teller, label, schema, pieces, { apart: ['hand'], word }),
      ...teller.value(teller.within(label, teller.say('Hand')), hands),
    ];
  });
}

function tellHarborTable({ teller, layouts, w }: BoardSides): ToldChange[] {
  if (!layouts.some(({ harborTable }) => harborTable)) return [];
  const tables = both(layouts, (layout) => {
    const pool = harborPoolOf(layout);
    return Object.fromEntries([...new Set(pool)].map((kind) => [kind, pool.filter((each) => each === kind).length]));
  });
  return teller.counts(teller.say('Harbor table'), tables, (kind) => w[1].terms.harbor(kind as Harbor));
}

export function tellBoard(changes: LayoutChanges, sides: BoardSides): ToldChange[] {
  const { teller, layouts, w } = sides;
  const word = (field: string, value: unknown, side: 0 | 1): string | undefined => {
    if (field === 'players') return w[side].terms.players(value as number[]);
    if (field === 'kind') return teller.t(`provenance.${value}`);
    return value === null ? teller.t('offBoard') : w[side].labels.get(canonicalPlace(`${value}`));
  };
  const apart = ['hexes', 'harbors', 'tokens', 'regions', 'harborTable', 'pieces'];
  const relabeled = [...w[0].labels].some(([hex, label]) => (w[1].labels.get(hex) ?? label) !== label);
  return [
    ...tellHexes(changes.hexes, sides),
    ...(relabeled ? [teller.told('relabeled', {}, 'wording')] : []),
    ...tellPlaces('harbor', changes.harbors, sides, (kind, { terms }) =>
      terms.inSentence(terms.harbor(kind as Harbor)),
    ),
    ...tellHarborTable(sides),
    ...tellPlaces('tokens', changes.tokens, sides, (tokens, wording) => wordTokens(tokens, wording, teller)),
    ...changes.regions.flatMap((region) => tellRegion(region, sides)),
    ...tellPieces(sides),
    ...tellFields(teller, '', Layout, layouts, { apart, word }),
  ];
}
