/** The three commodities, each about 44 wide round the origin. */
import type { Commodity } from '../../../scenario-schema/format/names.ts';
import { disc, filled, group, line, moved, outlined, type Shape } from '../shape.ts';
import { iconArt } from './icons.ts';

function paper(): Shape {
  const edge = '#5c4a2a';
  return group([
    outlined('M-9-19H16a5 5 0 0 1 5 5v3H12z', '#d9c48f', edge, 1.6),
    outlined('M-9-19H16q-4 1-4 5V14q0 6-5 6H-14V-14q0-5 5-5z', '#fffaea', edge, 1.6),
    outlined('M-21 11H2v3q0 6 5 6H-16q-5 0-5-6z', '#d9c48f', edge, 1.6),
    line('M-8-10H6M-8-3.5H6M-8 3H1', '#2c8547', 2.4),
  ]);
}

function cloth(): Shape {
  const edge = '#4a1c52';
  return group([
    outlined('M-13-12H14Q12 2 21 15Q13 21 5 17T-11 19Q-17 4-13-12z', '#b45cc4', edge, 1.6),
    line('M-10.5 12.5Q-3 8.5 5 11.5T16 11', '#fbd24e', 2.8),
    filled('M-14-4H14l.5 4H-14z', '#7d3590'),
    outlined('M-14-18H13a7 7 0 0 1 0 14H-14z', '#c979d6', edge, 1.6),
    disc(-14, -11, 7, '#ecc6f2', { stroke: edge, strokeWidth: 1.6 }),
    line('M-14-11q3-1 2.5 1.5t-4 1.5t-1.5-5', edge, 1.3),
  ]);
}

function coin(): Shape {
  const edge = { stroke: '#6b4708', strokeWidth: 1.6 };
  return group([
    disc(7, -6, 14.5, '#d9a028', edge),
    disc(-4, 4, 17, '#fbd24e', edge),
    disc(-4, 4, 12.8, 'none', { stroke: '#c28a17', strokeWidth: 1.5 }),
    moved(iconArt('crown', '#96620f', 17), -4, 3.5),
  ]);
}

export const COMMODITY_ART: Readonly<Record<Commodity, () => Shape>> = { paper, cloth, coin };
