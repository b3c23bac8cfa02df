import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { decodeFile } from '../../scenario-schema/read/decode.ts';
import { readScenario } from '../../scenario-schema/read/read-scenario.ts';
import { runExample } from '../examples/run-example.ts';
import { deal } from '../game/game.ts';
import { compile } from '../setup/compile.ts';
import { HEAD, imported, MAP, withLines, withMap } from './testing/maps.ts';

const clean = imported(HEAD + MAP);
const land = (hexes) =>
  Object.entries(hexes).flatMap(([hex, { terrain, number = '' }]) =>
    terrain === 'sea' ? [] : `${hex} ${terrain} ${number}`.trim(),
  );

describe('a plain map', () => {
  it('puts odd rows half a hex to the east, and lays the chits by index, past the desert', () => {
    expect(clean.problems).toEqual([]);
    expect(land(clean.layout.hexes)).toEqual([
      '2,1 pasture 5',
      '3,1 forest 9',
      '1,2 mountains 10',
      '2,2 desert',
      '3,2 hills 6',
      '5,2 gold 3',
      '1,3 fields 4',
      '2,3 forest 8',
    ]);
    expect(clean.layout.robber).toBe('2,2');
  });

  it('turns each harbor from its sea hex toward the land', () => {
    expect(clean.layout.harbors).toEqual({ '2,1,NE': 'generic', '0,2,E': 'lumber', '2,3,SE': 'wool' });
  });

  it('keeps its figures, with 0 for those that it leaves out', () => {
    const { settings, players, expansions } = compile(clean.scenario);
    expect([players, expansions]).toEqual([2, []]);
    expect(settings).toMatchObject({
      victoryPoints: 6,
      pieces: { road: 12, settlement: 5, city: 3 },
      bank: { lumber: 14, brick: 14, wool: 14, grain: 14, ore: 14 },
      deck: { knight: 4, roadBuilding: 0, yearOfPlenty: 0, monopoly: 0, victoryPoint: 3 },
      playerTrades: true,
      tradeAfterBuilding: true,
    });
  });

  it('starts a short list of chits again', () => {
    const { layout } = imported(HEAD.replace('5,9,10,6,4,8,3', '5 9 10') + MAP);
    expect(['2,1', '3,2', '5,2'].map((hex) => layout.hexes[hex].number)).toEqual([5, 5, 5]);
  });

  it('keeps the description and the comments', () => {
    expect(withLines('desc One', 'desc two', '#Free to copy').scenario.notes).toBe('One\ntwo\n\nFree to copy');
  });

  it('is recognized when it is opened as a scenario', () => {
    expect(readScenario(HEAD + MAP).problems.map(({ code }) => code)).toEqual(['pioneersNotScenario']);
  });
});

describe('its rules', () => {
  it('brings Seafarers for ships, and the pirate only when it is switched on', () => {
    const pirated = HEAD + MAP.replace('h4,s,', 'h4,sR,');
    expect(compile(withLines('num-ships 7').scenario).settings).toMatchObject({ pieces: { ship: 7 }, pirate: false });
    const { scenario, layout } = imported(`use-pirate\n${pirated}`);
    expect(compile(scenario).settings).toMatchObject({ pieces: { ship: 0 }, pirate: true });
    expect(layout.pirate).toBe('4,2');
    expect(imported(pirated).codes).toEqual(['gamePirateUnused']);
  });

  it.each([
    ['2', 2],
    ['1,2', 1],
    ['0,3', 0],
    ['-1', -1],
  ])('pays the island bonus %s', (bonus, points) => {
    const { scenario, codes } = withLines('num-ships 5', `island-discovery-bonus ${bonus}`);
    const seats = [
      { cities: ['4,1,S'], ships: ['4,1,SE', '4,2,NE'], hand: { lumber: 1, brick: 1, wool: 1, grain: 1 } },
    ];
    const steps = [
      { move: { type: 'build', piece: 'settlement', at: '5,1,S' }, expect: [`seat(0).points == ${3 + points}`] },
    ];
    expect(codes).toEqual([]);
    expect(runExample(scenario, { title: 'Landing', position: { seats }, steps }).failure).toBeUndefined();
  });

  const starts = ({ scenario }) =>
    deal(compile(scenario), 0)
      .legalMoves()
      .map(({ at }) => at);

  it('closes a whole island with a starting area', () => {
    const closed = withLines(...[0, 1, 2, 3, 4, 5].map((corner) => `nosetup 6 2 ${corner}`));
    expect(closed.scenario.settings.founding).toEqual({ areas: ['start'] });
    expect([starts(clean).length, starts(closed).length]).toEqual([30, 24]);
  });

  it('closes a single corner, under any of its names, with a marker', () => {
    const closed = withLines('nosetup 3 2 1', 'nosetup 2 1 5');
    expect(closed.layout.tokens).toEqual({ '2,2,N': ['closed'] });
    expect(starts(clean).filter((corner) => !starts(closed).includes(corner))).toEqual(['2,2,N']);
  });
});

describe('a shuffled map', () => {
  const shuffled = (map) => imported(`random-terrain\n${HEAD}${map}`);
  const boards = ({ scenario }) => [0, 1, 2, 3, 4, 5].map((seed) => deal(compile(scenario), seed).view('all').board);

  it('moves terrains and harbors, but not pins, and keeps the order of the chits', () => {
    const all = boards(shuffled(MAP.replace('g7', 'g7+').replace('sl0', 'sl0+').replace('f5,t6', 'f8,t9')));
    for (const { hexes, harbors, robber } of all) {
      expect(Object.values(hexes).flatMap(({ number }) => number ?? [])).toEqual([5, 9, 10, 6, 4, 8, 3]);
      expect([hexes['5,2'].terrain, harbors['0,2,E'], hexes[robber].terrain]).toEqual(['gold', 'lumber', 'desert']);
    }
    expect(new Set(all.map(({ robber }) => robber)).size).toBeGreaterThan(1);
    expect(new Set(all.map(({ harbors }) => harbors['2,1,NE']))).toEqual(new Set(['generic', 'wool']));
  });

  it('keeps each number on its hex while the deserts are pinned', () => {
    const map = shuffled(MAP.replace('d3', 'd3+'));
    expect(map.codes).toEqual([]);
    for (const { hexes } of boards(map)) expect([hexes['5,2'].number, hexes['1,3'].number]).toEqual([3, 4]);
  });

  it('says so when its numbers would follow another path', () => {
    expect(shuffled(MAP).codes).toEqual(['gameOtherPath']);
  });
});

describe('what cannot be carried', () => {
  it.each([
    ['num-bridges 3', 'gameBridges'],
    ['num-city-walls 2', 'gameWalls'],
    ['sevens-rule 1', 'gameSevens'],
    ['check-victory-at-end-of-turn', 'gameLateVictory'],
    ['use-dice-deck', 'gameDiceDeck'],
    ['variant islands', 'gameObsolete'],
    ['nosetup 9 9 1', 'gameCornerOffMap'],
    ['nosetup 3 2 6', 'gameCornerOffMap'],
    ['num-ships 101', 'gameFigureChanged'],
    ['use-pirate 0', 'gameTakesNoValue'],
    ['num-roads 3', 'gameKeywordTwice'],
    ['island-discovery-bonus 1,2,3,4,5', 'gameBonusChanged'],
  ])('reports "%s" at its line', (line, code) => {
    const { problems, json } = withLines(line);
    expect(problems).toMatchObject([{ code, severity: 'warning', line: 20, column: 1 }]);
    expect(readScenario(json).scenario).toBeDefined();
  });

  it('says so when ships gain a coast that has no sea hex', () => {
    const bare = MAP.replace('g7,s', 'g7,-');
    expect(imported(HEAD + bare).codes).toEqual([]);
    expect(imported(`num-ships 5\n${HEAD}${bare}`).problems).toMatchObject([{ code: 'gameCoastOnFrame', line: 1 }]);
  });

  it('lets a sea hex with an index use up a chit', () => {
    const { layout, problems } = withMap('t6,s,', 't6,s8,');
    expect(problems).toMatchObject([{ code: 'gameChitAtSea', values: { number: 5 }, line: 17, column: 11 }]);
    expect(withMap('-,s,p0', '-,s0,p9').layout.hexes['3,1'].number).toBe(9);
    expect(layout.hexes['3,3']).toEqual({ terrain: 'sea' });
  });

  it('leaves a hex without a number for a chit that never pays, and counts spare chits', () => {
    const { layout, problems } = imported(HEAD.replace('chits 5,9,10,6,4,8,3', 'chits 7,9,10,6,4,8,3,2,2') + MAP);
    expect(layout.hexes['2,1']).toEqual({ terrain: 'pasture' });
    expect(problems).toMatchObject([{ code: 'gameSpareChits', values: { count: 2 } }, { code: 'gameOddChit' }]);
  });

  it('skips a stray mark as Pioneers does, and says so', () => {
    const { layout, problems } = withMap('p0,t1,s', 'p0,x,t1,s');
    expect(problems).toMatchObject([{ code: 'gameStrayMark', line: 15, column: 8 }]);
    expect(layout.hexes).toEqual(clean.layout.hexes);
  });
});

describe('a faulty map', () => {
  it.each([
    [HEAD.replace('num-roads', 'num-raods') + MAP, { code: 'gameUnknownKeyword', line: 5, suggestion: 'num-roads' }],
    [HEAD.replace('12', 'twelve') + MAP, { code: 'gameBadValue', line: 5 }],
    [HEAD.replace('12', '1.5') + MAP, { code: 'gameBadValue', line: 5 }],
    [HEAD.replace('title Millpond\n', '') + MAP, { code: 'gameLacks', values: { keyword: 'title' } }],
    [HEAD.replace(/chits.*\n/, '') + MAP, { code: 'gameLacks', values: { keyword: 'chits' } }],
    [HEAD, { code: 'gameLacks', values: { keyword: 'map' } }],
    [HEAD + MAP.slice(0, -20), { code: 'gameMapUnclosed', line: 13 }],
    [HEAD + MAP.replace('t1', 't'), { code: 'gameLandWithoutIndex', line: 15, column: 8 }],
    [HEAD + MAP.replace('t1', 't0'), { code: 'gameIndexTwice', line: 15, column: 8 }],
    [HEAD + MAP.replace('sl0', 'sl6'), { code: 'gameBadHarbor', line: 16 }],
    [HEAD + MAP.replace('sl0', 'sm0'), { code: 'gameBadHarbor', line: 16 }],
    [`${HEAD}map\n${`${'s,'.repeat(51)}\n`.repeat(50)}.`, { code: 'gameMapTooLarge', line: 63 }],
    [`${HEAD}map\n${'-,'.repeat(201)}s\n.`, { code: 'gameMapTooLarge', line: 14 }],
    ['#'.repeat(2 ** 21 + 1), { code: 'tooLarge' }],
    ['{ "format": 1 }', { code: 'notPioneers' }],
    [' \n', { code: 'emptyFile' }],
  ])('is refused with the place and the cause (%#)', (text, problem) => {
    expect(imported(text)).toMatchObject({ json: undefined, problems: [{ severity: 'error', ...problem }] });
  });

  it('keeps a flood of faults short', () => {
    expect(imported('nonsense\n'.repeat(100_000)).problems.length).toBeLessThanOrEqual(200);
  });

  it('gives a well-formed scenario or an error, however it is damaged', () => {
    const whole = `random-terrain\nuse-pirate\nisland-discovery-bonus 1,2\n${HEAD}${MAP}nosetup 3 2 1\n`;
    const piece = fc.constantFrom('', ...'sR?+-,.\n 079dgm#"\r', '99999999999999999999', '\0', '\ud800', 'map\n');
    const cut = fc.tuple(fc.nat(whole.length), fc.nat(3), piece);
    fc.assert(
      fc.property(fc.array(cut, { minLength: 1, maxLength: 4 }), (cuts) => {
        const text = cuts.reduce((all, [at, length, put]) => all.slice(0, at) + put + all.slice(at + length), whole);
        const { json, problems } = imported(text);
        if (json) expect(readScenario(json).scenario).toBeDefined();
        expect(problems.some(({ severity }) => severity === 'error')).toBe(json === undefined);
      }),
      { seed: 1, numRuns: 400 },
    );
  });
});

describe('a map as people save it', () => {
  const text = HEAD + MAP;
  it.each([
    ['CRLF', text.replaceAll('\n', '\r\n')],
    ['CRLF, converted twice', text.replaceAll('\n', '\r\r\n')],
    ['CR', text.replaceAll('\n', '\r')],
    ['a byte order mark', `\ufeff${text}`],
    ['UTF-16', decodeFile(Buffer.from(`\ufeff${text}`, 'utf16le'))],
    ['indented, with spaces at the ends', text.replace(/^.+$/gm, '\t $& ')],
    ['capitals', text.toUpperCase().replace('MILLPOND', 'Millpond')],
    ['numbers in quotes', HEAD.replace(/\d+/g, '"$&"') + MAP],
    ['no space before a value', text.replace('num-players 2', 'num-players2')],
    ['the map first', MAP + HEAD],
    ['no commas in the map', HEAD + MAP.replaceAll(',', ' ')],
    ['no last line end', text.trimEnd()],
  ])('reads like the clean one: %s', (_, variant) => {
    expect(imported(variant)).toMatchObject({ json: clean.json, problems: [] });
  });

  it('does not take an empty line between rows for nothing', () => {
    expect(withMap('-,sl0', '\n-,sl0').problems).toMatchObject([{ code: 'gameEmptyRow', line: 16 }]);
  });
});
