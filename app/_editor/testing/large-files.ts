/** Files that grow in one direction each. A `share` of 1 reaches the format's limit. */
import { LIMITS } from '../../../scenario-schema/format/limits.ts';
import { NUMBERS } from '../../../scenario-schema/format/names.ts';

const TERRAINS = ['forest', 'hills', 'pasture', 'fields', 'mountains'];
const PLAIN_NUMBERS = NUMBERS.filter((number) => number !== 6 && number !== 8);
const SMALL_BOARD = 36;

function times<T>(count: number, make: (index: number) => T): T[] {
  return Array.from({ length: Math.floor(count) }, (_, index) => make(index));
}

function hexesOf(count: number, hexAt: (index: number) => object): Record<string, object> {
  const side = Math.ceil(Math.sqrt(count));
  return Object.fromEntries(times(count, (index) => [`${index % side},${Math.floor(index / side)}`, hexAt(index)]));
}

function evenCounts(names: readonly (string | number)[], total: number): Record<string, number> {
  return Object.fromEntries(names.map((name, index) => [name, Math.floor((total + index) / names.length)]));
}

const fixedHex = (index: number): { terrain: string; number: number } => ({
  terrain: TERRAINS[index % TERRAINS.length],
  number: PLAIN_NUMBERS[index % PLAIN_NUMBERS.length],
});

function fileOf(layout: object, rest: object = {}, indent: number = 1): string {
  const layouts = [{ players: [4], hexes: hexesOf(SMALL_BOARD, fixedHex), ...layout }];
  return JSON.stringify({ format: 1, id: 'large', title: 'Large', layouts, ...rest }, null, indent);
}

function withOverlay(fields: object, layout: object = {}): string {
  return fileOf(layout, { overlays: [{ id: 'house', title: 'House', ...fields }] });
}

function dealtBoard(share: number): string {
  const count = share * LIMITS.hexes;
  const regions = { land: { terrains: evenCounts(TERRAINS, count), numbers: evenCounts(NUMBERS, count) } };
  return fileOf({ hexes: hexesOf(count, () => ({ region: 'land' })), regions });
}

function placedTokens(share: number): string {
  const hexes = hexesOf(share * LIMITS.hexes, fixedHex);
  const each = LIMITS.tokens / LIMITS.hexes;
  const tokens = Object.fromEntries(Object.keys(hexes).map((hex) => [hex, times(each, () => 'chip')]));
  const faces = Object.fromEntries(times(share * LIMITS.names, (index) => [`f${index}`, { count: each }]));
  return withOverlay({ tokens: { chip: { title: 'Chip', faces } } }, { hexes, tokens });
}

function manyRegions(share: number): string {
  const count = share * LIMITS.names;
  const regionAt = (index: number): object => {
    const { terrain, number } = fixedHex(index);
    return { terrains: { [terrain]: 1 }, numbers: { [number]: 1 } };
  };
  const regions = Object.fromEntries(times(count, (index) => [`r${index}`, regionAt(index)]));
  return fileOf({ hexes: hexesOf(count, (index) => ({ region: `r${index}` })), regions });
}

function ownTerrains(share: number): string {
  const count = share * LIMITS.names;
  const terrains = Object.fromEntries(times(count, (index) => [`t${index}`, { produces: 'ore' }]));
  return withOverlay(
    { terrains },
    { hexes: hexesOf(count, (index) => ({ ...fixedHex(index), terrain: `t${index}` })) },
  );
}

const ruleOf = (index: number, quantity: string): object => ({
  id: `r${index}`,
  text: `Rule ${index}.`,
  when: 'rolled',
  if: `${quantity} == ${2 + (index % 11)}`,
  do: [{ give: { ore: 1 } }],
});

export const LARGE_FILES: Readonly<Record<string, (share: number) => string>> = {
  'fixed hexes': (share) => fileOf({ hexes: hexesOf(share * LIMITS.hexes, fixedHex) }),
  'dealt hexes': dealtBoard,
  regions: manyRegions,
  terrains: ownTerrains,
  rules: (share) => withOverlay({ rules: times(share * LIMITS.rules, (index) => ruleOf(index, 'roll')) }),
  tokens: placedTokens,
  'one long line': (share) => fileOf({}, { notes: 'A word. '.repeat((share * LIMITS.bytes) / 8 - 500) }, 0),
  'respelled hexes': (share) =>
    fileOf({ hexes: hexesOf(share * LIMITS.hexes, () => ({ Terrain: 'Wheat', NUMBER: '9' })) }),
  'faulty hexes': (share) => fileOf({ hexes: hexesOf(share * LIMITS.hexes, (index) => ({ terrain: `t${index}` })) }),
  'faulty rules': (share) => withOverlay({ rules: times(share * LIMITS.rules, (index) => ruleOf(index, 'rol')) }),
  'faulty lines': (share) => `{\n${'"a": 1\n'.repeat((share * LIMITS.bytes) / 7 - 1)}}`,
};
