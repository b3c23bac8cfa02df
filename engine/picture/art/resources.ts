/** The five resources, each about 44 wide round the origin. */
import type { Good } from '../../../scenario-schema/format/names.ts';
import { disc, filled, group, line, moved, outlined, repeated, type Shape, type Spot } from '../shape.ts';
import { COMMODITY_ART } from './commodities.ts';

export function sheep(): Shape {
  const fleece =
    'M-15-7a7 7 0 0 1 10-5a8 8 0 0 1 13 1a7 7 0 0 1 7 10a7 7 0 0 1-8 10a8 8 0 0 1-12 0a7 7 0 0 1-11-5a6 6 0 0 1 1-11z';
  return group([
    line('M-9 8v9M6 8v9', '#3b322c', 3.4),
    outlined(fleece, '#fffdf6', '#6f7358', 1.5),
    filled('M12-9c5-4 10 0 11 6c1 5-5 6-8 3c-2-2-3-4-3-5c-4 1-6-1-6-2s3-3 6-2z', '#3b322c'),
  ]);
}

/** Each stands on its spot, 56 tall. */
export function earsOfGrain(spots: readonly Spot[]): Shape[] {
  const pair = 'q-10-1-10-12q10 1 10 12q0-11 10-12q0 11-10 12z';
  const ear = `m0-14${pair}m0-10${pair}m0-10${pair}m0-6q-7-8 0-16q7 8 0 16z`;
  return [line(repeated('m0 0v-40', spots), '#96620f', 2.6), outlined(repeated(ear, spots), '#fbd24e', '#96620f', 1.7)];
}

function log(x: number, y: number): Shape {
  const edge = { stroke: '#40260f', strokeWidth: 1.6 };
  return moved(
    group([
      filled('M-4-7.5L13-16a8 8 0 0 1 8 14L4 7.5z', '#8a5527', edge),
      disc(0, 0, 8.5, '#efcb8c', edge),
      disc(0, 0, 3.6, 'none', { stroke: '#a8733a', strokeWidth: 1.5 }),
    ]),
    x,
    y,
  );
}

function lumber(): Shape {
  return moved(group([log(-17, 12), log(0, 12), log(-8.5, -3)]), 0, 0, 0.88);
}

function brick(): Shape {
  const spots: Spot[] = [
    [-21, 5],
    [1, 5],
    [-10, -6],
  ];
  return group(
    [
      outlined('M-21 5l7-6h4v6zM10 5v-6h17l-6 6zM-10-6l7-7h20l-7 7z', '#eb9062', '#5f2211', 1.6),
      outlined('M21 5l6-6v11l-6 6zM10-6l7-7v11l-7 7z', '#9c3b1c', '#5f2211', 1.6),
      outlined(repeated('m0 0h20v11h-20z', spots), '#cf5a2e', '#5f2211', 1.6),
    ].map((part) => moved(part, -3, -1, 0.92)),
  );
}

function grain(): Shape {
  const ear = group(earsOfGrain([[0, 0]]));
  return group([moved(ear, 3, 21, 0.68, -32), moved(ear, -3, 21, 0.68, 32), moved(ear, 0, 22, 0.78)]);
}

function ore(): Shape {
  const rock = 'M-21 10l4-17 13-10 16 4 9 15-3 13-22 2z';
  return group([
    filled(rock, '#7b8698'),
    filled('M-17-7l13-10 16 4-8 11-12 3z', '#c3ccd9'),
    filled('M4-2l8-11 9 15-3 13-11 1z', '#525b6e'),
    line(rock, '#272c38', 1.8),
  ]);
}

const RESOURCE_ART: Readonly<Record<Good, () => Shape>> = {
  lumber,
  brick,
  wool: () => moved(sheep(), -2, -1, 1.08),
  grain,
  ore,
  ...COMMODITY_ART,
};

export function resourceArt(resource: Good): Shape {
  return RESOURCE_ART[resource]();
}
