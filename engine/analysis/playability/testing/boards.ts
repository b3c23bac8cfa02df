/** A sound island, and things to spoil it with. Nothing here is checked, so a test may build a faulty file. */
import { hexagon, hexSpecOf } from '../../../testing/scenarios.ts';

const PRODUCERS = {
  '0,0': 'forest 5',
  '-2,0': 'hills 9',
  '0,-2': 'pasture 4',
  '-2,2': 'fields 10',
  '0,2': 'mountains 3',
};

/** 19 hexes for three players, tagged `home`, where they found. Five produce; `hexes` replaces some or adds others. */
export function home(hexes = {}, { layout = {}, ...fields } = {}) {
  const island = hexagon(2, 'desert');
  const specs = Object.entries({ ...island, ...PRODUCERS, ...hexes }).map(([name, hex]) => [
    name,
    { ...hexSpecOf(hex), ...(name in island && { tags: ['home'] }) },
  ]);
  const layouts = [{ players: [3], hexes: Object.fromEntries(specs), ...layout }];
  return { format: 1, id: 'test', title: 'Test', settings: { founding: { areas: ['home'] } }, layouts, ...fields };
}

/** A row of sea to the east, and gold at its end. */
export const strait = (length) => ({
  ...Object.fromEntries(Array.from({ length }, (_, index) => [`${3 + index},0`, 'sea'])),
  [`${3 + length},0`]: 'gold 5',
});

export const FAR_ISLE = { ...strait(1), '5,0': 'forest 9' };
export const SEAFARERS = { expansions: { seafarers: 'required' } };
export const CHEST = { tokens: { chest: { faces: { plain: { count: 1 } } } } };
