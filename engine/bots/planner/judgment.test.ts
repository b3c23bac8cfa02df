/** Positions with one right answer. */
import { describe, expect, it } from 'vitest';
import { NORTH, SOUTH } from '../../testing/knightly.ts';
import { dealt, position, RICH } from '../../testing/match.ts';
import {
  bankTrade,
  city,
  decline,
  endTurn,
  moveRobber,
  moveShip,
  offer,
  road,
  roll,
  settlement,
  ship,
  steal,
} from '../../testing/moves.ts';
import { corners, LINE, sides, spur, Z } from '../../testing/places.ts';
import { island, ocean } from '../../testing/scenarios.ts';
import { createBot } from '../bots.ts';
import { movesOf, nextMove } from '../testing/watching.ts';

const choiceIn = ({ game }) => nextMove(game, createBot('planner', 1));
const turnIn = ({ game }) => movesOf(game, createBot('planner', 1));

/** Three hexes round the top corner of `q,r`. */
const round = (q, r, [south, west, east]) => ({
  [`${q},${r}`]: south,
  [`${q},${r - 1}`]: west,
  [`${q + 1},${r - 1}`]: east,
});
const [WEST, EAST] = ['-2,0,N', '2,-1,N'];
const sitesOf = (west, east, south = ['desert', 'desert', 'desert']) =>
  island(
    { ...round(-2, 0, west), ...round(2, -1, east), ...round(-1, 3, south) },
    { settings: { playerTrades: false } },
  );

describe('in the draft the planner', () => {
  it('takes the corner that pays most often', () => {
    const board = sitesOf(['forest 4', 'fields 10', 'hills 3'], ['forest 6', 'fields 9', 'hills 5']);
    expect(choiceIn(dealt(board))).toEqual(settlement(EAST));
  });

  it('prefers three resources to one, at the same odds', () => {
    const board = sitesOf(['fields 6', 'fields 9', 'fields 5'], ['forest 6', 'fields 9', 'hills 5']);
    expect(choiceIn(dealt(board))).toEqual(settlement(EAST));
  });

  it('takes the resources that it lacks with its second settlement, even at slightly worse odds', () => {
    const rich = ['mountains 6', 'fields 8', 'pasture 5'];
    const match = dealt(sitesOf(rich, ['forest 6', 'hills 9', 'pasture 5'], rich), { players: 2 });
    for (const site of [WEST, NORTH[0], SOUTH[0]]) match.play(settlement(site)).play(match.legal('build')[0]);
    expect(choiceIn(match)).toEqual(settlement(EAST));
  });

  it.each([
    ['west', { '-2,0': 'fields 8' }, LINE[4]],
    ['east', { '2,0': 'fields 8' }, LINE[5]],
  ])('points its first road %s, at the next good site', (_, hexes, edge) => {
    expect(choiceIn(dealt(island(hexes)).play(settlement(Z[5])))).toEqual(road(edge));
  });

  it('does not point it at a site that a rival will surely found on', () => {
    const hexes = { '-1,0': 'fields 6', '2,-1': 'forest 6', '2,0': 'hills 8' };
    expect(choiceIn(dealt(island(hexes)).play(settlement(Z[5])))).toEqual(road(LINE[4]));
  });
});

describe('on land the planner', () => {
  const HOME = { '0,0': 'forest 6', '0,-1': 'hills 8' };
  const EASTERN = { '2,0': 'fields 9', '2,-1': 'mountains 5' };
  const hand = { lumber: 3, brick: 3, wool: 1, grain: 1 };

  it('builds the shortest road to the best site, and settles it', () => {
    const seat = { settlements: [Z[5]], roads: [LINE[5]], hand };
    expect(turnIn(position(island({ ...HOME, ...EASTERN }), [seat]))).toEqual([
      ...LINE.slice(6, 8).map(road),
      settlement(Z[8]),
      endTurn,
    ]);
  });

  it('turns away from a site that a rival has spoiled', () => {
    const board = island({ ...HOME, ...EASTERN, '-1,0': 'fields 4', '-1,-1': 'pasture 10' });
    const seats = [{ settlements: [Z[5]], roads: [LINE[4], LINE[5]], hand: { lumber: 1, brick: 1 } }];
    const rival = { settlements: [Z[8], corners('2,-1').N] };
    expect(choiceIn(position(board, [...seats, rival]))).toEqual(road(LINE[3]));
  });

  it('gives up a plan that a rival has crossed since its last turn', () => {
    const hexes = { ...HOME, ...EASTERN, '-1,0': 'fields 4', '-1,-1': 'pasture 10' };
    const seat = { settlements: [Z[5]], roads: [LINE[4], LINE[5], LINE[6]], hand: { lumber: 1, brick: 1 } };
    const rival = { roads: [LINE[8], spur(Z[8])], settlements: [corners('2,-1').N], hand: RICH };
    const match = position(island(hexes), [seat, rival]);
    const bot = createBot('planner', 1);
    expect(choiceIn({ game: match.game.clone() })).toEqual(road(LINE[7]));
    // An offer makes it plan, without building.
    match.passTo(1).play(roll(2), offer({ ore: 1 }, { lumber: 1 }, 0));
    expect(nextMove(match.game, bot)).toEqual(decline);
    match.play(settlement(Z[8])).passTo(0).play(roll(2));
    expect(nextMove(match.game, bot)).toEqual(road(LINE[3]));
  });

  it('lengthens its road at an end, to win with Longest Road', () => {
    const seat = { cities: NORTH, roads: LINE.slice(2, 6), hand: { lumber: 1, brick: 1 } };
    const match = position(island(HOME), [seat]);
    turnIn(match);
    expect(match.winner).toBe(0);
  });
});

describe('at sea the planner', () => {
  const BOARD = ocean({ '-2,0': 'forest 6', '1,0': 'fields 6' });
  const settlements = [Z[2], Z[0], corners('-2,0').S];

  it('sails to an island by the shortest way, and settles it', () => {
    const seat = { settlements, hand: { lumber: 5, wool: 5, brick: 1, grain: 1 } };
    const moves = turnIn(position(BOARD, [seat]));
    expect(moves.slice(0, 5)).toEqual([...LINE.slice(2, 6).map(ship), settlement(Z[6])]);
  });

  it('moves a ship that leads nowhere to the head of its line', () => {
    const stray = sides('-2,0').W;
    const seat = { settlements, ships: [...LINE.slice(2, 5), stray] };
    expect(choiceIn(position(BOARD, [seat]))).toEqual(moveShip(stray, LINE[5]));
  });
});

describe('with harbors the planner', () => {
  const COAST = { '0,0': 'forest 6', '0,-1': 'forest 8', '1,-1': 'forest 5', '-1,-1': 'sea', '2,-1': 'sea' };
  const harbored = (harbors) => island(COAST, { layout: { harbors }, settings: { playerTrades: false } });
  const [WESTERN, EASTERN] = [sides('-1,0').NW, sides('1,0').NE];
  const [WEST_QUAY, EAST_QUAY] = [Z[2], Z[8]];

  it.each([
    [{ [WESTERN]: 'lumber', [EASTERN]: 'ore' }, [Z[2], Z[3]]],
    [{ [WESTERN]: 'ore', [EASTERN]: 'lumber' }, [Z[7], Z[8]]],
  ])('settles at the one for what it earns most of', (harbors, quays) => {
    const seat = { cities: [Z[5]], roads: LINE.slice(2, 8), hand: { lumber: 1, brick: 1, wool: 1, grain: 1 } };
    expect(quays.map(settlement)).toContainEqual(choiceIn(position(harbored(harbors), [seat])));
  });

  it('trades at its best rate, and builds with what it gets', () => {
    const seat = { settlements: [Z[5], WEST_QUAY, EAST_QUAY], hand: { lumber: 4, wool: 4, grain: 2, ore: 1 } };
    const trade = bankTrade({ lumber: 2 }, { ore: 1 });
    expect(turnIn(position(harbored({ [WESTERN]: 'lumber' }), [seat])).slice(0, 3)).toEqual([trade, trade, city(Z[5])]);
  });
});

describe('with the robber the planner', () => {
  const BOARD = island({ '-2,0': 'fields 6', '0,0': 'forest 9', '2,0': 'fields 8' });
  const hand = { wool: 2 };
  const afterSeven = (seats) => position(BOARD, seats, { phase: 'roll' }).play(roll(7));

  it.each([
    [{ cities: NORTH.slice(0, 3) }, {}, '-2,0'],
    [{}, { cities: NORTH.slice(0, 3) }, '2,0'],
  ])('blocks the leader', (west, east, hex) => {
    const seats = [{}, { settlements: [Z[1]], hand, ...west }, { settlements: [Z[9]], hand, ...east }];
    expect(choiceIn(afterSeven(seats))).toEqual(moveRobber(hex));
  });

  it('spares a hex of its own', () => {
    const leader = { settlements: [Z[1], Z[5]], cities: NORTH.slice(0, 2), hand };
    expect(choiceIn(afterSeven([{ settlements: [corners('-2,0').S] }, leader]))).toEqual(moveRobber('0,0'));
  });

  it('steals from the leader, though another holds more cards', () => {
    const leader = { settlements: [corners('0,0').S], cities: [NORTH[0]], hand: { ore: 1 } };
    const match = afterSeven([{}, { settlements: [Z[5]], hand: { wool: 7 } }, leader]).play(moveRobber('0,0'));
    expect(choiceIn(match)).toEqual(steal(2));
  });

  it('discards what it is not saving up', () => {
    const match = afterSeven([{ settlements: [Z[5]], hand: { ore: 3, grain: 2, brick: 5 } }]);
    while (match.decision.kind === 'discard') choiceIn(match);
    expect(match.each('hand')[0]).toEqual({ ore: 3, grain: 2 });
  });
});
