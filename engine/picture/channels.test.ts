import { describe, expect, it } from 'vitest';
import { SIDE_DIRECTIONS } from '../../scenario-schema/geometry/neighbors.ts';
import { stretchesOf } from './channels.ts';
import { layoutView } from './layout-view.ts';
import { looksOf } from './looks.ts';
import { sceneOf } from './scene.ts';
import { group } from './shape.ts';
import { scenarioWith } from './testing/scenarios.ts';
import { forms, layer, stamped } from './testing/scenes.ts';

const faces = { dry: { count: 3 }, wet: { count: 3, color: '#0000ff' } };
const [dry, wet] = ['dry', 'wet'].map((face) => [{ kind: 'ditch', face }]);
const course = { terrain: 'hills', tags: ['course'] };
// The pond touches both the middle of the course and its last hex.
const hexes = {
  '-1,0': { terrain: 'desert', region: 'spring' },
  '0,0': course,
  '1,0': course,
  '1,1': course,
  '2,0': { terrain: 'sea', tags: ['pond'] },
};
const JOINS = { along: 'course', into: ['spring', 'pond'], filled: ['wet'] };

function board(tokens, joins = JOINS) {
  const tables = { ditch: { color: '#aa8800', joins, faces }, flume: { joins, faces } };
  const scenario = scenarioWith({ hexes, tokens }, { overlays: [{ id: 'o', title: 'O', tokens: tables }] });
  const view = layoutView(scenario, 0);
  return { stretches: stretchesOf(view, looksOf(scenario)), scene: sceneOf(view, scenario) };
}

const ways = ({ stretches }) =>
  Object.fromEntries(stretches.map(({ hex, sides }) => [hex, sides.map((side) => SIDE_DIRECTIONS[side]).sort()]));

describe('a channel', () => {
  it('has its whole course before anything is dug, and runs on into an area only at its ends', () => {
    expect(ways(board({}))).toEqual({ '0,0': ['E', 'W'], '1,0': ['SE', 'W'], '1,1': ['NE', 'NW'] });
  });

  it('without a course, joins only the tokens of one kind', () => {
    const tokens = { '0,0': dry, '1,0': wet, '1,1': ['flume'] };
    expect(ways(board(tokens, {}))).toEqual({ '0,0': ['E'], '1,0': ['W'], '1,1': [] });
  });

  it('takes the color of each face, or else of its kind', () => {
    expect(board({ '0,0': dry, '1,0': wet }).stretches.map(({ bed }) => bed)).toEqual([
      { color: '#aa8800', filled: false },
      { color: '#0000ff', filled: true },
      undefined,
    ]);
  });

  it('is told apart without color when staked out, empty and full', () => {
    const drawings = [[], dry, wet].map((tokens) => forms(group(layer(board({ '1,0': tokens }).scene, 'channels'))));
    expect(new Set(drawings).size).toBe(3);
  });

  it('replaces the badge of a face-up token on a hex, and of no other', () => {
    expect(stamped(board({ '0,0': wet }).scene, 'tokens')).toEqual([]);
    const { scene, stretches } = board({ '0,0': [{ ...wet[0], faceUp: false }], '0,0,N': wet });
    expect(stamped(scene, 'tokens')).toHaveLength(2);
    expect(stretches.filter(({ bed }) => bed)).toEqual([]);
  });
});
