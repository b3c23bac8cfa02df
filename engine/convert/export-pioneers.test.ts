import { describe, expect, it } from 'vitest';
import { embeddable } from '../../scenario-schema/format/library.ts';
import { bundledFiles } from '../cli/package-files.ts';
import { deal } from '../game/game.ts';
import { compile } from '../setup/compile.ts';
import { bundled, libraryOverlay } from '../testing/scenarios.ts';
import { exportPioneers } from './export-pioneers.ts';
import { HEAD, imported, library, MAP, withLines } from './testing/maps.ts';

function exported(scenario, choices) {
  const { text, losses } = exportPioneers(scenario, library, choices);
  return { text, lines: text.split('\n'), losses, codes: losses.map(({ code }) => code) };
}

const TRIANGLE = {
  '0,-1': { terrain: 'forest', number: 5 },
  '-1,0': { terrain: 'desert' },
  '0,0': { terrain: 'fields', number: 9 },
};
const small = (layout = {}, more = {}) => ({
  format: 1,
  id: 'small',
  title: 'Small',
  layouts: [{ players: [2], hexes: TRIANGLE, ...layout }],
  ...more,
});
const rowsOf = ({ lines }) => lines.slice(lines.indexOf('map') + 1, lines.indexOf('.'));

describe('the file', () => {
  it('does not shear a board whose top row is odd', () => {
    const map = exported(small());
    expect(rowsOf(map)).toEqual(['-,t0', 'd1,f2']);
    expect(map.lines).toEqual(
      expect.arrayContaining(['chits 5,9', 'num-ships 0', 'num-bridges 0', 'develop-soldier 14']),
    );
    expect(map.codes).toEqual([]);
  });

  it('spreads the point cards over their five names', () => {
    const { text } = exported(small({}, { settings: { deck: { victoryPoint: 7 } } }));
    expect(text.match(/(?<=develop-(chapel|university|governor|library|market) )\d+/g)).toEqual([
      '2',
      '2',
      '1',
      '1',
      '1',
    ]);
  });

  it('gives the robber’s desert the lowest index', () => {
    const hexes = { ...TRIANGLE, '1,0': { terrain: 'desert' } };
    expect(rowsOf(exported(small({ hexes, robber: '1,0' })))).toEqual(['-,t0,-', 'd3,f2,d1']);
  });

  it('adds a sea hex for a harbor on the frame, and has room there for one', () => {
    const map = exported(small({ harbors: { '0,-1,E': 'ore', '0,0,NE': 'wool' } }));
    expect(rowsOf(map)).toEqual(['-,t0,so3', 'd1,f2,-']);
    expect(map.losses).toMatchObject([{ code: 'lostHarbor', place: '0,0,NE' }, { code: 'seaAdded' }]);
  });

  it('lets no text of a scenario become a rule', () => {
    const text = 'A\nuse-pirate\rstrict-trade';
    const { lines } = exported(small({}, { title: text, notes: text, authors: [text] }));
    expect(lines.filter((line) => /^(use-pirate|strict-trade)/.test(line))).toEqual([]);
    expect(lines).toEqual(
      expect.arrayContaining(['title A use-pirate strict-trade', 'desc use-pirate', '# use-pirate']),
    );
  });

  it('is refused for a board that Pioneers would cut', () => {
    const wide = (columns) => small({ hexes: { ...TRIANGLE, [`${columns - 2},0`]: { terrain: 'sea' } } });
    expect(rowsOf(exported(wide(32)))[1].split(',')).toHaveLength(32);
    expect(() => exported(wide(33))).toThrow(/33 columns/);
  });
});

describe('what is lost', () => {
  const hexWith = (spec) => ({ hexes: { ...TRIANGLE, '1,0': spec } });
  const reef = { id: 'reefs', title: 'Reefs', terrains: { reef: { title: 'Reef', roads: false, ships: true } } };
  const changedBonus = embeddable(libraryOverlay('island-points'));
  changedBonus.rules = changedBonus.rules.slice(1);
  const bonus = embeddable(libraryOverlay('island-points'));
  const shortBonus = structuredClone(bonus);
  shortBonus.tokens.chit.faces.point.count = 1;
  const harbors = { '0,0,SE': 'random' };
  const ashore = { ...TRIANGLE, '0,0': { ...TRIANGLE['0,0'], region: 'farm' }, '0,1': { terrain: 'sea' } };

  it.each([
    [['lostPlayerCounts'], small({ players: [2, 3] })],
    [['lostKnights'], small({}, { expansions: { 'cities-and-knights': 'required' } })],
    [['lostRobberStart'], small({ robber: '0,0' })],
    [['lostRobberStart'], small({ robber: null })],
    [['lostPieces'], small({ pieces: [{ settlements: ['0,0,N'] }] })],
    [['lostIdleLand'], small(hexWith({ terrain: 'hills' }))],
    [['lostFaceDown'], small(hexWith({ terrain: 'hills', number: 4, faceDown: true }))],
    [['lostTerrain', 'lostOverlay'], small(hexWith({ terrain: 'reef' }), { overlays: [reef] })],
    [['lostOverlay'], small({}, { overlays: [changedBonus] })],
    [['lostOverlay'], small({}, { overlays: [shortBonus] })],
    [[], small({}, { overlays: [bonus], options: { 'island-points.chits': 20 } })],
    [['lostIslandChits'], small({}, { overlays: [bonus], options: { 'island-points.chits': 4 } })],
    [['lostDealing'], small({ hexes: ashore, regions: { farm: {} }, harbors, harborTable: { ore: 1, wool: 1 } })],
    [
      ['lostConstraints'],
      small({
        hexes: ashore,
        regions: { farm: { constraints: { harborsAway: true } } },
        harbors,
        harborTable: { ore: 1 },
      }),
    ],
    [['lostSetting'], small({}, { settings: { handLimit: 9 } })],
    [['lostSetting'], small({}, { settings: { bank: { ore: 3 } } })],
    [['lostSetting'], small({}, { settings: { founding: { rounds: [{}] } } })],
    [['lostSetting'], small({ players: [5] })],
    [['lostSetting', 'lostFrame'], small({}, { expansions: { seafarers: 'required' } })],
    [['lostTranslations'], small({}, { title: { en: 'Small', es: 'Pequeño' } })],
  ])('is listed: %s', (codes, scenario) => {
    expect(exported(scenario).codes).toEqual(codes);
  });

  it('includes the pirate’s start on a hex that becomes land', () => {
    const marsh = {
      id: 'marshes',
      title: 'Marshes',
      terrains: { marsh: { title: 'Marsh', roads: true, ships: true } },
    };
    const more = { overlays: [marsh], expansions: { seafarers: 'required' } };
    const map = exported(small({ ...hexWith({ terrain: 'marsh' }), pirate: '1,0' }, more));
    expect(rowsOf(map)).toEqual(['-,t0,-', 'd1,f2,d3']);
    expect(map.codes).toContain('lostPirateStart');
  });
});

describe('there and back', () => {
  it.each([
    [[]],
    [['strict-trade', 'use-dice-deck', 'num-dice-decks 1', 'num-removed-dice-cards 0', 'desc A pond']],
    [['num-ships 9', 'use-pirate', 'island-discovery-bonus 1,0,2', 'nosetup 3 2 1']],
    [['island-discovery-bonus 3', ...[0, 1, 2, 3, 4, 5].map((corner) => `nosetup 6 2 ${corner}`)]],
    [['random-terrain']],
  ])('gives the same scenario for a map with %j', (lines) => {
    const first = withLines(...lines);
    const map = exported(first.scenario);
    const again = imported(map.text);
    // The export drops the empty column on the left.
    const moved = again.json.replace(/"(-?\d+),/g, (_, q) => `"${Number(q) + 1},`);
    expect([moved, again.codes, map.codes]).toEqual([first.json, [], []]);
  });

  it('keeps pins that only a host’s shuffle would use', () => {
    const { text } = exported(imported(HEAD + MAP.replace('d3', 'd3+').replace('sl0', 'sl0+')).scenario);
    expect(text.match(/\w+\+/g)).toEqual(['sl0+', 'd3+']);
  });

  it.each([...bundledFiles().keys()])('writes the board that the seed deals: %s', (id) => {
    const scenario = bundled(id);
    const { hexes } = deal(compile(scenario), 'pond').view('all').board;
    const unshuffled = exported(scenario, { seed: 'pond' }).text.replace('random-terrain\n', '');
    const theirs = Object.values(imported(unshuffled).layout.hexes).filter(({ terrain }) => terrain !== 'sea');
    const { terrains } = compile(scenario);
    const ours = Object.values(hexes).filter(({ terrain }) => terrains.find((each) => each.id === terrain).roads);
    const isStandard = ({ terrain }) => terrains.findIndex((each) => each.id === terrain) < 8;
    expect(theirs).toMatchObject(
      ours.map((hex) => ({
        ...(isStandard(hex) && { terrain: hex.terrain }),
        ...(hex.number && { number: hex.number }),
      })),
    );
  });
});
