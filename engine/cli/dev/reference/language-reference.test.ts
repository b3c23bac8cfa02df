import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { EFFECT_NAMES } from '../../../../scenario-schema/language/effects.ts';
import { LANGUAGES } from '../../../../scenario-schema/wording/languages.ts';
import { playGames, reportOf } from '../../../playtest/playtest.ts';
import { checkScenario } from '../../../setup/check-scenario.ts';
import { compile } from '../../../setup/compile.ts';
import { hexagon } from '../../../testing/scenarios.ts';
import { languageReference } from './language-reference.ts';
import { penIn, referencePath } from './pen.ts';
import { SAMPLE_DECLARATIONS, SAMPLE_VARIABLES } from './sample-names.ts';

const TERRAINS = ['forest', 'hills', 'pasture', 'fields', 'mountains'];
const NUMBERS = [3, 4, 5, 9, 10, 11];
const home = Object.keys(hexagon(2)).map((name, index) => [
  name,
  { terrain: TERRAINS[index % 5], number: NUMBERS[index % 6], tags: ['home'] },
]);
const hexes = {
  ...hexagon(3, { terrain: 'sea' }),
  ...Object.fromEntries(home),
  '4,-2': { terrain: 'gold', region: 'isles', faceDown: true },
};

function checked(fields) {
  const overlays = [{ id: 'samples', title: 'Samples', ...SAMPLE_DECLARATIONS, ...fields }];
  const layouts = [{ players: [3], hexes, regions: { isles: { numbering: 'pile', numbers: { 6: 1 } } } }];
  const expansions = { seafarers: 'required', 'cities-and-knights': 'optional' };
  return checkScenario(JSON.stringify({ format: 1, id: 'samples', title: 'Samples', expansions, layouts, overlays }));
}

function expectToPlay(fields) {
  const { scenario, problems } = checked(fields);
  expect(problems.map(({ message }) => message)).toEqual([]);
  return [[], ['cities-and-knights']].map((expansions) => {
    const ruleset = compile(scenario, { with: expansions });
    const report = reportOf(ruleset, playGames(ruleset, { bots: ['random'], seed: 0, maxTurns: 60 }, 0, 1));
    expect(report.unfinished).toMatchObject({ ruleError: 0, noRoomToFound: 0 });
    return report.rules['samples/sample'];
  });
}

const running = (effects) => ({
  rules: [{ id: 'sample', text: 'A sample.', when: 'turnEnded', let: SAMPLE_VARIABLES, do: effects }],
});

// The samples are read back from the page, so that what is tested is what people copy.
const page = languageReference(penIn('en'));
const sectionOf = (title) => page.split('\n## ').find((section) => section.startsWith(`${title}\n`));
const blocksIn = (title) =>
  Array.from(sectionOf(title).matchAll(/^### ([^\n]+).*?```jsonc(.*?)```/gms), ([, heading, json]) => [heading, json]);
const cellsIn = (title) =>
  Array.from(sectionOf(title).matchAll(/^\| `(\w+).* \| `([^`]+)` \|$/gm), ([, word, sample]) => [
    sample.replaceAll('\\|', '|'),
    word,
  ]);

test.each(LANGUAGES)('the committed reference in %s is current: run "npm run generate"', (language) => {
  expect(readFileSync(referencePath(language), 'utf8')).toBe(languageReference(penIn(language)));
});

test('the tests below find every block of the page, and can fail', () => {
  const sections = ['Events', 'Moves to forbid', 'Quantities to adjust', 'Steps to replace', 'Effects', 'Settings'];
  // The one block more is that of the declarations.
  expect(sections.flatMap(blocksIn).length + 1).toBe(page.split('```jsonc').length - 1);
  expect(blocksIn('Effects').map(([name]) => name)).toEqual(EFFECT_NAMES);
  expect(checked(running([{ pick: 'seat.pionts' }])).problems).toMatchObject([{ code: 'unknownMember' }]);
});

describe.each(['Events', 'Moves to forbid', 'Quantities to adjust', 'Steps to replace'])('%s', (title) => {
  test.each(blocksIn(title))('%s', (_heading, json) => {
    expectToPlay({ rules: [JSON.parse(json)] });
  });
});

test.each(blocksIn('Effects'))('the effect %s', (_name, json) => {
  expect(expectToPlay(running(JSON.parse(`[${json}]`)))).toEqual([1, 1]);
});

describe.each(['Global words', 'Properties and methods', 'List methods'])('%s', (title) => {
  test.each(cellsIn(title))('%s', (sample, word) => {
    expect(sample).toMatch(new RegExp(`\\b${word}\\b`));
    expectToPlay(running([{ let: 'result', be: sample }]));
  });
});

test.each(blocksIn('Settings'))('the setting %s', (_name, json) => {
  expectToPlay(JSON.parse(`{${json}}`));
});
