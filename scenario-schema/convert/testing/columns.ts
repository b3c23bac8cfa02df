/** Tables like the editor's. */
import { HARBORS, ICONS, NUMBERS, RESOURCES } from '../../format/names.ts';
import { STANDARD_TERRAINS } from '../../format/terrains.ts';
import type { Column, Named } from '../table.ts';

function named(id: string, name: string = id[0].toUpperCase() + id.slice(1)): Named {
  return { id, names: [name] };
}

function pool(heading: string, choices: readonly Named[]): Column[] {
  return [
    { ...named('id', heading), type: 'choice', choices, required: true },
    { ...named('count'), type: 'whole', min: 0, max: 2500, blank: 0 },
  ];
}

export const TERRAINS = pool('Terrain', [
  ...STANDARD_TERRAINS.map(({ id }) => named(id)),
  { id: 'marsh', names: ['Marsh', 'Ciénaga'] },
]);
export const NUMBER_COUNTS = pool(
  'Number',
  NUMBERS.map((number) => named(String(number))),
);
export const HARBOR_COUNTS = pool(
  'Harbor',
  HARBORS.map((id) => named(id, `${id} harbor`)),
);

export const COSTS: Column[] = [
  { ...named('id', 'Purchase'), type: 'choice', choices: [named('road'), named('city')], required: true },
  ...RESOURCES.map((id): Column => ({ ...named(id), type: 'whole', min: 0, max: 100, blank: 0, options: [] })),
];

export const FACES: Column[] = [
  { ...named('text'), type: 'text' },
  { ...named('count'), type: 'whole', min: 0, max: 10_000, required: true, options: ['chests'] },
  { ...named('value'), type: 'whole', min: -1_000_000, max: 1_000_000, options: [] },
  { ...named('icon'), type: 'icon', choices: ICONS.map((id) => named(id)) },
  { ...named('color'), type: 'color' },
  { ...named('effects'), type: 'effects' },
  { ...named('id'), type: 'id', hidden: true },
];
