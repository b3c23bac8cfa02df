import { expect, test } from 'vitest';
import { dealt, position, RICH } from '../../testing/match.ts';
import {
  endTurn,
  movePirate,
  moveRobber,
  moveShip,
  pick,
  playCard,
  road,
  roll,
  settlement,
  ship,
} from '../../testing/moves.ts';
import { LINE, spur, Z } from '../../testing/places.ts';
import { libraryOverlay, ocean } from '../../testing/scenarios.ts';

const hidden = (terrain) => ({ terrain, region: 'fog' });

/** The first ship of the line ends at Z[1], and the second at Z[2], a corner of -1,0. */
function fog(hexes, fields = { overlays: [libraryOverlay('discovery-rewards')] }) {
  const regions = { fog: { faceDown: true, numbering: 'pile', numbers: { 6: 2, 9: 1 } } };
  return ocean({ '-3,0': 'desert', ...hexes }, { layout: { regions }, ...fields });
}

function explorer(scenario, red = {}, rival = {}) {
  const seats = [{ settlements: [Z[0]], ships: [LINE[0]], hand: { lumber: 1, wool: 1 }, ...red }, rival];
  return position(scenario, seats, { numberPiles: { fog: [6, 9] } });
}

const seen = (match, hex = '-1,0') => match.game.view('public').board.hexes[hex];
const HILLS = fog({ '-1,0': hidden('hills') });

test('a ship that ends at a face-down hex turns it up, gives it the top number, and earns its resource', () => {
  const match = explorer(HILLS);
  expect(seen(match)).toEqual({ region: 'fog', faceDown: true });
  expect(seen(match.play(ship(LINE[1])))).toEqual({ region: 'fog', terrain: 'hills', number: 6 });
  expect(match.view).toMatchObject({
    seats: [{ hand: { brick: 1 } }, {}, {}],
    bank: { brick: 18 },
    numberPiles: { fog: [9] },
  });
});

test('so does a road, and a ship that is moved there', () => {
  const overland = explorer(fog({ '-2,0': 'desert', '-1,0': hidden('hills') }), {
    ships: [],
    roads: [LINE[0]],
    hand: { lumber: 1, brick: 1 },
  });
  const moved = explorer(HILLS, { ships: [LINE[0], spur(Z[1])], hand: {} });
  for (const match of [overland.play(road(LINE[1])), moved.play(moveShip(spur(Z[1]), LINE[1]))])
    expect([seen(match).terrain, match.each('hand')[0]]).toEqual(['hills', { brick: 1 }]);
});

test('a ship that ends elsewhere turns up nothing', () => {
  expect(seen(explorer(HILLS).play(ship(spur(Z[1])))).faceDown).toBe(true);
});

test('a gold field gets a number and earns a card of choice', () => {
  const match = explorer(fog({ '-1,0': hidden('gold') })).play(ship(LINE[1]), pick({ ore: 1 }));
  expect([seen(match).number, match.each('hand')[0]]).toEqual([6, { ore: 1 }]);
});

test.each(['sea', 'desert'])('a %s gets no number and earns nothing', (terrain) => {
  const match = explorer(fog({ '-1,0': hidden(terrain) })).play(ship(LINE[1]));
  expect([seen(match), match.each('hand')[0], match.view.numberPiles.fog]).toEqual([
    { region: 'fog', terrain },
    {},
    [6, 9],
  ]);
});

test('a resource that the bank lacks is not given', () => {
  expect(
    explorer(HILLS, {}, { hand: { brick: 19 } })
      .play(ship(LINE[1]))
      .each('handSize'),
  ).toEqual([0, 19, 0]);
});

test('one piece turns up every hex that it reaches, each with its reward, and red numbers may meet', () => {
  const scenario = fog({ '-1,0': hidden('hills'), '-1,-1': hidden('fields') });
  const match = position(scenario, [{ ships: [LINE[0]], hand: { lumber: 1, wool: 1 } }], {
    numberPiles: { fog: [6, 6] },
  });
  expect(match.play(ship(LINE[1])).each('hand')[0]).toEqual({ brick: 1, grain: 1 });
  expect([seen(match).number, seen(match, '-1,-1').number]).toEqual([6, 6]);
});

test('once up, it is settled, pays and is robbed like any hex; before, it takes no robber and no pirate', () => {
  const before = explorer(HILLS).play(endTurn, roll(7));
  expect([moveRobber('-1,0'), movePirate('-1,0')].map((move) => before.refusal(move))).toEqual([
    'needsLand',
    'needsWater',
  ]);
  const match = explorer(HILLS, { hand: { lumber: 2, wool: 2, grain: 1 } }).play(ship(LINE[1]), settlement(Z[2]));
  expect(match.play(endTurn, roll(6)).each('hand')[0]).toEqual({ brick: 1 });
  expect(match.play(endTurn, roll(7)).refusal(moveRobber('-1,0'))).toBeNull();
});

test('hexes dealt face down come up as they were dealt', () => {
  const regions = { fog: { faceDown: true, terrains: { hills: 1, fields: 1 }, numbers: { 4: 1, 9: 1 } } };
  const scenario = ocean({ '-1,0': { region: 'fog' }, '2,0': { region: 'fog' } }, { layout: { regions } });
  const match = position(scenario, [{ ships: [LINE[0]], hand: RICH }]);
  const { faceDown, ...asDealt } = match.view.board.hexes['-1,0'];
  expect([faceDown, seen(match.play(ship(LINE[1])))]).toEqual([true, asDealt]);
});

test('a starting settlement and its ship each turn up what they touch, with the reward', () => {
  const match = dealt(fog({ '-2,0': hidden('hills'), '-1,-1': hidden('fields') })).play(settlement(Z[0]));
  expect(match.each('hand')[0]).toEqual({ brick: 1 });
  expect(match.play(ship(LINE[0])).each('hand')[0]).toEqual({ brick: 1, grain: 1 });
});

test('what the first free ship finds is settled before the second is placed', () => {
  const match = explorer(fog({ '-1,0': hidden('gold') }), { cards: ['roadBuilding'] });
  expect(match.play(playCard('roadBuilding'), ship(LINE[1])).decision.kind).toBe('pick');
  expect(match.play(pick({ ore: 1 })).decision).toMatchObject({ kind: 'buildFree', left: 1 });
});
