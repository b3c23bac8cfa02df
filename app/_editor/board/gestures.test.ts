import { describe, expect, it } from 'vitest';
import { centerOf } from '../../../engine/picture/plane.ts';
import { scenarioWith, squareOfHexes } from '../../../engine/picture/testing/scenarios.ts';
import { Board } from '../../../scenario-schema/read/board.ts';
import { targetsOf } from '../edits/brushes.ts';
import { turnBy, twistAbout } from '../edits/motions.ts';
import { brushGesture, selectGesture } from './gestures.ts';
import { partsOf, shortcutOf } from './keys.ts';
import { Sketch } from './sketch.ts';

const scenario = scenarioWith({ hexes: squareOfHexes(4) });
const board = new Board(scenario, 0);

function brushed(brush, act, more = {}) {
  const sketch = new Sketch();
  let dabs = [];
  const gesture = brushGesture({
    board,
    brush,
    targets: targetsOf(scenario, 0, brush),
    fills: false,
    images: [],
    preview: sketch.previewOn(scenario, 0),
    onDone: (done) => (dabs = done),
    ...more,
  });
  act(gesture);
  gesture.finish();
  return { dabs, places: dabs.map(({ place }) => place), shown: sketch.getState() };
}

const along = (from, to) => (gesture) => {
  gesture.pick(from);
  gesture.drag(centerOf(from));
  gesture.drag(centerOf(to));
};

describe('a brush', () => {
  it('grows the board as far as the drag goes, and shows it without touching the scenario', () => {
    const { places, shown } = brushed({ tool: 'terrain', value: 'gold' }, along('3,0', '6,0'));
    expect(places).toEqual(['3,0', '4,0', '5,0', '6,0']);
    expect(JSON.stringify(shown.patches).match(/#terrain-\w+/g)).toEqual(Array(4).fill('#terrain-gold'));
    expect(scenario.layouts[0].hexes).toEqual(squareOfHexes(4));
  });

  it('stays on the board unless it makes hexes', () => {
    expect(brushed({ tool: 'number', value: 2 }, along('2,0', '6,0')).places).toEqual(['2,0', '3,0']);
  });

  it('snaps one harbor to the coast nearest the release', () => {
    const drag = (gesture) => {
      for (const point of [centerOf('0,0'), { ...centerOf('3,1'), x: centerOf('3,1').x + 20 }]) gesture.drag(point);
    };
    expect(brushed({ tool: 'harbor', value: 'ore' }, drag).places).toEqual(['3,1,E']);
  });

  it('gives each image of a piece to the next seat', () => {
    const images = [2, 4].map((sixths) => twistAbout({ x: Math.sqrt(3) * 1.5, y: 1.5 }, turnBy(sixths)));
    const { dabs } = brushed({ tool: 'piece', value: 'city', seat: 1 }, (gesture) => gesture.pick('1,1,N'), { images });
    expect(dabs.map(({ brush, place }) => `${brush.seat} ${place}`)).toEqual(['1 1,1,N', '2 1,2,N', '0 0,2,N']);
  });
});

describe('selecting', () => {
  function outcome(act, more = {}) {
    let result = null;
    const gesture = selectGesture({
      board,
      selected: ['0,0'],
      adds: false,
      fills: false,
      preview: new Sketch().previewOn(scenario, 0),
      onSelect: (hexes) => (result = hexes),
      onMove: (motion) => (result = `to ${motion('0,0')}`),
      ...more,
    });
    act(gesture);
    gesture.finish();
    return result;
  }

  it('replaces, adds and takes away by a click', () => {
    expect(outcome(along('1,0', '1,0'))).toEqual(['1,0']);
    expect(outcome(along('1,0', '1,0'), { adds: true })).toEqual(['0,0', '1,0']);
    expect(outcome(along('0,0', '0,0'), { adds: true })).toEqual([]);
  });

  it('boxes hexes in, or moves them when the drag starts on one that is selected', () => {
    expect(outcome(along('1,0', '3,0'))).toEqual(['1,0', '2,0', '3,0']);
    expect(outcome(along('0,0', '5,5'))).toBe('to 5,5');
  });
});

it.each([
  [{ key: 'c', code: 'KeyC', metaKey: true }, 'Mod+C'],
  [{ key: 'ㅅ', code: 'KeyT' }, 'T'],
  [{ key: 'H', code: 'KeyH', shiftKey: true }, 'Shift+H'],
  [{ key: '?', code: 'KeyM', shiftKey: true }, '?'],
  [{ key: '[', code: 'Digit8', ctrlKey: true, altKey: true }, '['],
  [{ key: '+', code: 'Equal', ctrlKey: true, shiftKey: true }, 'Mod++'],
  [{ key: 'ArrowLeft', code: 'ArrowLeft', altKey: true }, 'Alt+ArrowLeft'],
])('reads %o as %s', (press, shortcut) => {
  expect(shortcutOf(press)).toBe(shortcut);
  expect(partsOf(shortcut)).not.toContain('');
});
