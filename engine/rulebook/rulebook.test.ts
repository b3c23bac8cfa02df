import { describe, expect, test } from 'vitest';
import { playerCountsOf } from '../../scenario-schema/format/scenario.ts';
import { SETTING_FIELDS, settingAt } from '../../scenario-schema/format/setting-fields.ts';
import { textIn } from '../../scenario-schema/format/text.ts';
import { figuresOf } from '../setup/figures.ts';
import {
  anchorsOf,
  BUNDLED_IDS,
  bookOf,
  bundled,
  changed,
  linesAt,
  linesOf,
  linksIn,
  RAW,
  textAt,
  withOverlay,
} from './testing/books.ts';

const islands = bundled('treasure-islands');
const KNIGHTLY = { players: 4, with: ['cities-and-knights'] };

describe.each(BUNDLED_IDS)('the book of %s', (id) => {
  const scenario = bundled(id);
  const all = Object.keys(scenario.expansions ?? {});
  const setups = playerCountsOf(scenario).flatMap((players) => [{ players }, { players, with: all }]);
  test.each(setups)('for %j has no raw ids, and links that lead somewhere', (setup) => {
    const book = bookOf(scenario, setup);
    // An author's note on the board's source may hold an address, which reads like a rule's key.
    const source = textIn(figuresOf(scenario, setup).layout.provenance?.note, 'en');
    expect(linesOf(book.sections).filter((line) => RAW.test(line.replace(source, '')))).toEqual([]);
    const anchors = anchorsOf(book);
    expect(new Set(anchors).size).toBe(anchors.length);
    const links = linksIn(book).filter((link) => link.book === undefined);
    expect(links.filter(({ anchor }) => !anchors.includes(anchor))).toEqual([]);
  });
});

describe('the base game', () => {
  const book = bookOf(bundled('base'), { players: 4 });

  test('differs in nothing, and has no word of the sea', () => {
    expect(textAt(book, 'differences')).toContain('Nothing. This is the normal game');
    expect(
      linesOf(book.sections).filter((line) => /ship|pirate|gold|face-down hex|commodit|barbarian/i.test(line)),
    ).toEqual([]);
  });

  test('states the standard figures', () => {
    expect(book.target.text).toBe('10 points win with 4 players.');
    expect(linesAt(book, 'building')).toContain('City | 2 grain and 3 ore | 4');
    expect(textAt(book, 'seven')).toContain('more than 7 resource cards');
    expect(textAt(book, 'parts')).toContain('9 harbors: 1 × Lumber harbor');
    expect(textAt(book, 'parts')).toContain('25 development cards: 14 × Knight');
  });
});

describe('Cities & Knights', () => {
  const book = bookOf(bundled('base'), KNIGHTLY);

  test('replaces the development cards and the army, and says so once', () => {
    expect(book.target.text).toBe('13 points win with 4 players.');
    expect(linesOf(book.sections).filter((line) => /development card|Largest Army/i.test(line))).toEqual([
      expect.stringContaining('has no development cards and no Largest Army.'),
    ]);
    expect(textAt(book, 'set-up')).toMatch(/Round 2: .* a free city/);
    expect(textAt(book, 'seven')).toContain('Until the barbarians have attacked once');
    expect(linesAt(book, 'building')).toContain('City wall | 2 brick | 3');
  });

  test.each(['science', 'trade', 'politics'])('explains all 18 cards of the %s deck', (track) => {
    const counts = linesAt(book, `progress-${track}`).map((line) =>
      Number(line.match(/^[\w ]+ card \(×(\d)\): \w/)?.[1] ?? 0),
    );
    expect(counts.reduce((sum, count) => sum + count)).toBe(18);
  });

  test('is refused with the scenario’s reason', () => {
    const refuses = { 'cities-and-knights': 'Too crowded.' };
    const scenario = changed('base', (scenario) => Object.assign(scenario, { expansions: {}, refuses }));
    expect(textAt(bookOf(scenario), 'differences')).toContain(
      'It cannot be played with Cities & Knights. Too crowded.',
    );
  });
});

describe('the Treasure Islands', () => {
  const book = bookOf(islands, { players: 4 });

  test('open with what differs, and have a target for each table', () => {
    expect(book.sections[0].anchor).toBe('differences');
    expect(linesAt(book, 'differences')).toEqual(
      expect.arrayContaining(['Points to win | 14 | 10', 'Where players start | Home island | Anywhere']),
    );
    expect(bookOf(islands, { players: 3 }).target.text).toBe('15 points win with 3 players.');
  });

  test('count fixed hexes with dealt ones', () => {
    expect(linesAt(book, 'parts.home')[1]).toBe(
      '41 hexes: 4 × Forest, 3 × Hills, 4 × Pasture, 4 × Fields, 3 × Mountains, 1 × Desert, 22 × Sea',
    );
    expect(linesAt(book, 'parts.treasureIslands')[2]).toBe(
      '10 number tokens: 1 × 2, 1 × 3, 2 × 4, 1 × 5, 1 × 6, 1 × 9, 2 × 10, 1 × 11',
    );
    expect(textAt(book, 'parts-other')).toContain('20 × Treasure');
  });

  test('are set up by hex labels', () => {
    const setUp = textAt(book, 'set-up');
    expect(setUp).toContain('face up onto B3–B5, C3–C6, D2–D6, E3–E6, and F3–F5.');
    expect(setUp).toMatch(/put 15 where the picture shows them\. Keep the other 5 shuffled and face down/);
  });

  test('say whose board it is', () => {
    expect(textAt(book, 'board')).toMatch(
      /An original board, not a published map: This board is our own design.*the manual.s counts/,
    );
  });

  test('give the odds of each treasure', () => {
    expect(linesAt(book, 'token.treasure')).toContain('2 resources of choice | 4 | 20%');
  });
});

describe('every figure comes from the scenario', () => {
  // With a phase between turns, every setting has a meaning at this table.
  const settings = { ...figuresOf(islands, { players: 4 }).settings, betweenTurnsFrom: 4 };
  const unchanged = changed('treasure-islands', (scenario) => Object.assign(scenario, { settings }));
  const usual = bookOf(unchanged, { players: 4 });
  const LISTS = { 'founding.rounds': [{ piece: 'city' }], 'founding.areas': ['treasureIslands', 'home'] };

  test.each(SETTING_FIELDS)('$key changes both the differences and the rule itself', (field) => {
    const value = settingAt(settings, field);
    const other = {
      number: () => value + 1,
      boolean: () => !value,
      choice: () => field.choices.find((choice) => choice !== value),
      list: () => LISTS[field.key],
    }[field.type]();
    expect(other).toBeDefined();
    const scenario = changed('treasure-islands', (scenario) => {
      scenario.settings = structuredClone(settings);
      field.keys.slice(0, -1).reduce((within, key) => within[key], scenario.settings)[field.keys.at(-1)] = other;
    });
    const setup = field.keys[0] === 'citiesAndKnights' ? KNIGHTLY : { players: 4 };
    const before = bookOf(unchanged, setup);
    const [differences, ...rest] = bookOf(scenario, setup).sections;
    expect(linesOf([differences])).not.toEqual(linesAt(before, 'differences'));
    expect(linesOf(rest)).not.toEqual(linesOf(before.sections.slice(1)));
  });

  test.each([
    [{ treasureMix: { twoResources: 9 } }, '2 resources of choice | 9 | 36%'],
    [{ threeResourceChest: 'one' }, '1 grain, wool or brick, as the finder picks | 4 | 20%'],
    [{ barrenHexesPay: false }, 'Sea and desert pay a treasure | No'],
    [{ cards: 3 }, 'take 3 of its resource'],
    [{ points: 4 }, 'Points per island | 4'],
    [{ islands: ['home', 'treasureIslands'] }, 'Where the islands are | Home island and Treasure islands'],
    [{ chits: 33 }, '33 × Catan chit'],
  ])('the option %j', (options, words) => {
    expect(linesOf(usual.sections).join('\n')).not.toContain(words);
    expect(linesOf(bookOf(islands, { players: 4, options }).sections).join('\n')).toContain(words);
  });

  test('a cost, in the table and in the rule', () => {
    const book = bookOf(changed('base', ({ settings }) => Object.assign(settings, { costs: { city: { wool: 4 } } })));
    expect(linesAt(book, 'building')).toContain('City | 4 wool | 4');
    expect(textAt(book, 'city')).toContain('It costs 4 wool');
  });

  test('a target', () => {
    const book = bookOf(islands, { players: 4, options: { victoryPoints: 17 } });
    expect(book.target.text).toBe('17 points win with 4 players.');
    expect(textAt(book, 'win')).toContain('17 points or more');
  });

  test('a choice, which also names those not taken', () => {
    const options = {
      pace: { type: 'choice', title: 'Pace', default: 'a', choices: { a: 'Slow', b: 'Brisk', c: 'Wild' } },
    };
    const book = bookOf(withOverlay({ options }), { options: { pace: 'b' } });
    expect(linesAt(book, 'options.house')).toContain('Pace | Brisk (instead of: Slow or Wild)');
  });

  test('a token count', () => {
    const book = bookOf(
      changed('treasure-islands', (scenario) => {
        scenario.overlays[0].tokens.treasure.faces.oneResource.count = 8;
      }),
    );
    expect(linesAt(book, 'token.treasure')).toContain('1 resource of choice | 8 | 33.3%');
    expect(textAt(book, 'set-up')).toContain('Keep the other 9');
  });

  test('a rule that is switched off is left out', () => {
    expect(anchorsOf(usual)).toContain('rule.treasures.salvage');
    expect(JSON.stringify(bookOf(islands, { options: { barrenHexesPay: false } }))).not.toContain('salvage');
  });
});

test('a large table is told what follows each turn', () => {
  const base = bundled('base');
  expect(anchorsOf(bookOf(base, { players: 4 }))).not.toContain('between-turns');
  expect(textAt(bookOf(base, { players: 5 }), 'differences')).toContain('See also: Special building phase');
  const paired = bookOf(base, { players: 6, options: { betweenTurns: 'pairedPlayers' } });
  expect(linesAt(paired, 'differences')).toContain('Between turns | Paired players | Special building phase');
  expect(textAt(paired, 'between-turns')).toContain('the player 3 seats to their left');
});
