import { describe, expect, test } from 'vitest';
import { MOVE_TYPES } from '../../scenario-schema/format/move.ts';
import { catalogsIn } from '../messages.ts';
import { writeHandbook } from './handbook.ts';
import { wordMove } from './narration/move-phrases.ts';
import { BUNDLED_IDS, bundled, changed, english, linesAt, RAW, wordingOf } from './testing/books.ts';
import { voiceOf } from './voice.ts';

const handbookOf = (scenario) => writeHandbook(scenario, english(scenario));

const city = { type: 'build', piece: 'city', at: '0,-2,N' };
const upgrade = {
  title: 'A city',
  players: 3,
  position: { seats: [{ settlements: ['0,-2,N'], hand: { grain: 2, ore: 4 } }] },
  steps: [
    { expect: ['seat(0).points == 1'] },
    { refused: { ...city, at: '0,2,S' } },
    { note: 'It is worth 2.', move: city, expect: ['seat(0).points == 2'] },
  ],
};
const withExamples = (id, ...examples) => handbookOf(changed(id, (scenario) => Object.assign(scenario, { examples })));

test('there is an edition for each table that the engine can set up', () => {
  const scenario = changed('base', (scenario) => {
    scenario.layouts = [{ ...scenario.layouts[0], players: [2, 4] }];
    scenario.expansions = { seafarers: 'optional' };
  });
  const { editions } = handbookOf(scenario);
  expect(editions.map((edition) => [edition.players, ...edition.with].join())).toEqual([
    '2',
    '2,seafarers',
    '4',
    '4,seafarers',
  ]);
  expect(editions.map(({ book }) => book.sections.some(({ anchor }) => anchor === 'ships'))).toEqual([
    false,
    true,
    false,
    true,
  ]);
});

describe('an example', () => {
  test('is its position, then each step that shows something', () => {
    const [{ scenes, table, failure }] = withExamples('base', upgrade).examples;
    expect(failure).toBeUndefined();
    expect(table).toBe('3 players');
    expect(scenes.map(({ note, lines }) => [note, ...lines.map(({ text }) => text)])).toEqual([
      [''],
      ['', 'Red may not build a city on the south corner of E3. A city replaces one of the player’s own settlements.'],
      ['It is worth 2.', 'Red builds a city on the north corner of A1.'],
    ]);
    expect(scenes.map(({ board }) => board.pieces['0,-2,N'].piece)).toEqual(['settlement', 'settlement', 'city']);
    expect(scenes.map(({ highlights }) => highlights)).toEqual([[], [], ['0,-2,N']]);
    expect(scenes.map(({ crossed }) => crossed)).toEqual([undefined, ['0,2,S'], undefined]);
    expect(scenes[2].standings).toEqual([{ seat: 0, text: 'Red: 2 points · 1 ore' }]);
  });

  test('opens with a first note that makes no move', () => {
    const steps = [{ note: 'Red can pay.' }, ...upgrade.steps.slice(2)];
    const [{ scenes }] = withExamples('base', { ...upgrade, steps }).examples;
    expect(scenes.map(({ note }) => note)).toEqual(['Red can pay.', 'It is worth 2.']);
  });

  test('names the language of what is not translated', () => {
    const scenario = changed('base', (own) => {
      own.layouts = [{ ...own.layouts[0], players: [3] }];
      const steps = [{ note: { en: 'It is worth 2.' }, move: city }];
      own.examples = [{ ...upgrade, title: { en: 'A city', es: 'Una ciudad' }, steps }];
    });
    const [{ lang, scenes }] = writeHandbook(scenario, voiceOf(catalogsIn('es'), scenario)).examples;
    expect([lang, ...scenes.map((scene) => scene.lang)]).toEqual([undefined, undefined, 'en']);
  });

  test('says what it sets otherwise than the scenario', () => {
    const options = { handLimit: 9, cards: 2 };
    const [{ table }] = withExamples('treasure-islands', { title: 'Odd', players: 4, options, steps: [] }).examples;
    expect(table).toBe('4 players · Cards that are safe on a 7: 9 · Cards per discovery: 2');
  });

  test('that fails says so, and stops before the step at fault', () => {
    const steps = [...upgrade.steps.slice(0, 2), { move: city, expect: ['seat(0).points == 5'] }];
    const [failing, unseated] = withExamples('base', { ...upgrade, steps }, { ...upgrade, players: 8 }).examples;
    expect(failing.failure).toContain('does not play as written from step 3 on');
    expect(failing.scenes).toHaveLength(2);
    expect(unseated.failure).toContain('cannot be set up');
  });

  test('stands under the rule or the section that it names', () => {
    const named = (rule) => ({ title: 'Named', rule, steps: [] });
    const [{ book }] = withExamples(
      'treasure-islands',
      named('treasures/find'),
      named('ships'),
      named('lost/rule'),
    ).editions;
    const firstExamples = ['rule.treasures.find', 'ships', 'examples'].map((anchor) =>
      linesAt(book, anchor).find((line) => /^Example \d/.test(line)),
    );
    expect(firstExamples).toEqual(['Example 0', 'Example 1', 'Example 2']);
  });

  test('lists the tokens that a seat keeps, and keeps its own places in the picture', () => {
    const position = { seats: [{ tokens: ['chit', 'chit'] }], hexes: { '0,0': { number: 6 } } };
    const [{ scenes, focus }] = withExamples('treasure-islands', { title: 'Chits', position, steps: [] }).examples;
    expect(scenes[0].standings[0].text).toBe('Red: 2 points · no cards · 2 Catan chits');
    expect(focus).toEqual(['0,0']);
  });

  test('of a standard rule is shown only with its own expansions', () => {
    const plain = { title: 'Plain', rule: 'trade', steps: [] };
    const { editions } = withExamples('base', plain, { ...plain, with: ['cities-and-knights'] });
    const shown = editions
      .slice(0, 2)
      .map(({ book }) => linesAt(book, 'trade').filter((line) => /^Example/.test(line)));
    expect(shown).toEqual([['Example 0'], ['Example 1']]);
  });

  test('shares what stays the same with other scenes and examples', () => {
    const [first, second] = withExamples('base', upgrade, { ...upgrade, title: 'Again' }).examples;
    expect(second.scenes[2].board.hexes).toBe(first.scenes[0].board.hexes);
  });
});

test.each(BUNDLED_IDS)('the examples of %s play, and are told without raw ids', (id) => {
  const { examples } = handbookOf(bundled(id));
  expect(examples.filter(({ failure }) => failure)).toEqual([]);
  const told = examples.flatMap(({ table, scenes }) => [
    table,
    ...scenes.flatMap(({ lines, standings }) => [...lines, ...standings].map(({ text }) => text)),
  ]);
  expect(told.filter((line) => RAW.test(line))).toEqual([]);
});

test('a choice of a place is named', () => {
  expect(wordMove({ type: 'choose', choice: '0,-2' }, wordingOf(bundled('treasure-islands')))).toBe('choose B3');
});

test.each(MOVE_TYPES)('the move %s has a phrase', (type) => {
  const hand = { ore: 1 };
  const from = type === 'steal' ? 1 : '0,0,E';
  const fields = { piece: 'road', at: '0,0,W', from, to: '0,0', give: hand, get: hand, cards: hand };
  const move = { type, ...fields, card: 'roadBuilding', resource: 'ore', action: 'find', track: 'trade', with: 1 };
  const phrase = wordMove(move, wordingOf(bundled('treasure-islands')));
  expect(phrase).toMatch(/^[a-z]/);
  expect(phrase).not.toMatch(RAW);
});
