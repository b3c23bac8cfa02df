import { FORMAT_VERSION } from '../../scenario-schema/format/limits.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { hexName } from '../../scenario-schema/geometry/places.ts';
import { printValue } from './document/json-print.ts';

const ROWS = [
  { r: -1, firstQ: -1, terrains: ['mountains', 'pasture', 'forest', 'fields'], numbers: [10, 3, 8, 5] },
  {
    r: 0,
    firstQ: -2,
    terrains: ['forest', 'hills', 'desert', 'mountains', 'pasture'],
    numbers: [4, 9, undefined, 4, 9],
  },
  { r: 1, firstQ: -2, terrains: ['fields', 'pasture', 'hills', 'fields'], numbers: [6, 11, 5, 10] },
];

/** A small island that plays as it is. Every hex is fixed, so what is painted is what is played. */
export function starterText(title: string): string {
  const hexes = ROWS.flatMap(({ r, firstQ, terrains, numbers }) =>
    terrains.map((terrain, index) => [hexName(firstQ + index, r), { terrain, number: numbers[index] }]),
  );
  const scenario: Scenario = {
    format: FORMAT_VERSION,
    id: 'my-scenario',
    title,
    settings: { victoryPoints: 8 },
    layouts: [
      {
        players: [2, 3],
        hexes: Object.fromEntries(hexes),
        harbors: { '0,-1,NE': 'generic', '2,0,E': 'ore', '-1,1,SE': 'generic', '-3,0,E': 'wool' },
      },
    ],
  };
  return `${printValue(scenario, { indent: '' }, { newline: '\n', step: '  ' })}\n`;
}
