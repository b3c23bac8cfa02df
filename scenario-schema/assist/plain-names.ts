/** The scenario's own names, in the fields that hold them outside the overlay language. */
import type { KnownNames, ListedType } from '../check/known-names.ts';
import type { Path } from '../problems/finding.ts';
import { itemsAt, keysAt, valueAt } from '../read/json-value.ts';
import type { Entry } from './entries.ts';

type Source = ListedType | 'region' | 'faceOfKind' | 'option' | 'overlay' | 'rule';

const TOKEN = '(layouts/N/tokens/X|position/(tokens|piles)/X|seats/N/tokens)/N';

/** By how a path ends. N stands for an index and X for a key. */
function table(rows: Readonly<Record<string, readonly Source[]>>): [RegExp, readonly Source[]][] {
  return Object.entries(rows).map(([ending, sources]) => [
    new RegExp(`(^|/)${ending.replace(/\bN\b/g, '\\d+').replaceAll('X', '[^/]*')}$`),
    sources,
  ]);
}

const VALUES = table({
  'hexes/X/terrain': ['terrain'],
  'noRedOn/N': ['terrain'],
  'hexes/X/region': ['region'],
  'hexes/X/tags/N': ['area'],
  [`${TOKEN}(/kind)?`]: ['kind'],
  [`${TOKEN}/face`]: ['faceOfKind'],
  'joins/filled/N': ['faceOfKind'],
  'needs/N': ['overlay'],
  'examples/N/rule': ['rule'],
});

const KEYS = table({
  'regions/X/terrains/X': ['terrain'],
  'rules/N/cost/X': ['resource', 'kind'],
  '(^options|examples/N/options)/X': ['option'],
  'position/piles/X': ['pile'],
  'position/numberPiles/X': ['area'],
  '(position/counters|seats/N/counters|placeCounters/X)/X': ['counter'],
});

function namesFrom(source: Source, file: unknown, known: KnownNames, path: Path): readonly string[] {
  const overlays = itemsAt(file, ['overlays']);
  const idOf = (thing: unknown): string => String(valueAt(thing, ['id']));
  switch (source) {
    case 'region':
      return keysAt(file, [...path.slice(0, -3), 'regions']);
    case 'faceOfKind': {
      const kind = path.at(-1) === 'face' ? valueAt(file, [...path.slice(0, -1), 'kind']) : path.at(-4);
      return overlays.flatMap((overlay) => keysAt(overlay, ['tokens', String(kind), 'faces']));
    }
    case 'option':
      return overlays.flatMap((overlay) => keysAt(overlay, ['options']).map((name) => `${idOf(overlay)}.${name}`));
    case 'overlay':
      return overlays.map(idOf);
    case 'rule':
      return overlays.flatMap((overlay) => itemsAt(overlay, ['rules']).map((rule) => `${idOf(overlay)}/${idOf(rule)}`));
    default:
      return known.lists[source];
  }
}

/** `nameOf` is what the checker says the field holds, where it reads the field. */
export function plainNamesAt(
  file: unknown,
  known: KnownNames,
  { path, inKey, nameOf }: { path: Path; inKey: boolean; nameOf?: ListedType },
): Entry[] {
  const sources = nameOf ? [nameOf] : (inKey ? KEYS : VALUES).find(([ending]) => ending.test(path.join('/')))?.[1];
  return (sources ?? []).flatMap((source) => {
    const type = source in known.lists ? (source as ListedType) : source === 'region' ? 'area' : undefined;
    return namesFrom(source, file, known, path).map((name): Entry => ({ kind: 'name', name, type, insert: name }));
  });
}
