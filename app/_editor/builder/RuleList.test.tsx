import { readdirSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { checkScenario } from '../../../engine/setup/check-scenario.ts';
import { bundled, libraryOverlay } from '../../../engine/testing/scenarios.ts';
import { childrenOf, pointerOf } from '../../../scenario-schema/read/json-value.ts';
import { overlayWith } from '../../../scenario-schema/testing/scenarios.ts';
import { EffectList } from './EffectList.tsx';
import { RuleList } from './RuleList.tsx';
import { markupOf, shownIn } from './testing/render.tsx';

const idsIn = (folder) => readdirSync(`public/${folder}`).map((name) => name.replace('.json', ''));
const tokensOf = (text) => String(text).match(/'[^']*'|\w+|&&|\|\||=>|[=!<>]=|[^\s.(),]/g) ?? [];

function leavesOf(value, path) {
  if (typeof value !== 'object') return [{ pointer: pointerOf(path), value }];
  return [...childrenOf(value)].flatMap(([step, child]) => leavesOf(child, [...path, step]));
}

/** The leaves that have a word, a number or a sign that no control of their own field shows. */
function unshown(leaves, shown) {
  return leaves.filter(({ pointer, value }) => {
    const at = (wanted) => shown.filter((each) => each.pointer === wanted);
    // One field holds all the languages of a text, or all the names of a list.
    const inOneField = /\/([a-z]{2}|build\/\d+)$/.test(pointer) && !/\/(if|to|id|as|be|by|on|of|in)$/.test(pointer);
    const controls = at(inOneField ? pointer.replace(/\/[^/]*$/, '') : pointer);
    const tokens = new Set(controls.flatMap((each) => tokensOf(each.value)));
    return controls.length === 0 || tokensOf(value).some((token) => !tokens.has(token));
  });
}

function opened(scenario, index) {
  const overlay = scenario.overlays[index];
  const faces = Object.entries(overlay.tokens ?? {}).flatMap(([kind, table]) =>
    Object.entries(table.faces).map(([id, face]) => [
      face.do ?? [],
      ['overlays', index, 'tokens', kind, 'faces', id, 'do'],
    ]),
  );
  const lists = faces.map(([, path]) => <EffectList key={pointerOf(path)} label="Effects" path={path} />);
  return {
    leaves: [[overlay.rules ?? [], ['overlays', index, 'rules']], ...faces].flatMap(([value, path]) =>
      leavesOf(value, path),
    ),
    shown: shownIn(markupOf(scenario, [<RuleList key="rules" overlayIndex={index} />, ...lists])),
  };
}

const ruleShown = (rule, fields = {}) => opened(overlayWith({ rules: [{ id: 'one', ...rule }], ...fields }), 0);

describe('every rule and face opens in the builder', () => {
  const library = { ...bundled('base'), overlays: idsIn('overlays').map(libraryOverlay) };
  const seen = new Set();
  const cases = [library, ...idsIn('scenarios').map(bundled)].flatMap((scenario) =>
    (scenario.overlays ?? []).flatMap((overlay, index) => {
      // The scenarios hold copies of the library's overlays.
      const text = JSON.stringify(overlay);
      return !seen.has(text) && seen.add(text) ? [[overlay.id, scenario, index]] : [];
    }),
  );

  test.each(cases)('%s', (_, scenario, index) => {
    const { leaves, shown } = opened(scenario, index);
    expect(unshown(leaves, shown)).toEqual([]);
    expect(shown.filter(({ value }) => /[{[]\s*"/.test(value))).toEqual([]);
  });

  test('and so does each field that those leave out', () => {
    const choose = {
      choose: { stay: 'Stay', go: { en: 'Go', es: 'Ir' } },
      as: 'way',
      prompt: 'Which?',
      optional: true,
    };
    const { leaves, shown } = ruleShown({
      title: { en: 'Ride', ko: '타기' },
      action: 'Ride',
      enabled: false,
      phase: 'any',
      perTurn: 'players - 1',
      cost: { ore: 2 },
      do: [
        { ...choose, where: "way != 'go'", prefer: ['roll > 2', 'roll < 9'], do: [], else: [{ later: [{ pick: 2 }] }] },
        { give: { wool: 1, coin: 'roll / 2' }, amount: 3 },
        { signal: 'done', hex: "hex('0,0')" },
      ],
    });
    expect(unshown(leaves, shown)).toEqual([]);
    expect(shown.filter(({ kind }) => kind === 'typed')).toEqual([]);
  });

  test('and a leaf that the form has no field for is noticed', () => {
    const { leaves, shown } = ruleShown({ when: 'rolled', if: 'roll > 9', do: [{ pick: 1, unheardOf: 2 }] });
    const changed = { pointer: '/overlays/0/rules/0/if', value: 'roll >= 9' };
    expect(unshown([...leaves, changed], shown).map(({ value }) => value)).toEqual([2, 'roll >= 9']);
  });
});

test.each([
  ['roll >= 10', 'The roll / is at least / Number / 10'],
  ['seat(1).points > 2', 'A player by seat (0 is the first) / Number / 1 / Victory points / is more than / Number / 2'],
  ["piece === 'settlement'", 'The piece / is / Settlement'],
  ["corner.has('chest')", 'The corner / Has a token / Sea chest'],
  ['corner.owner.points < 5', 'The corner / Owner of the piece / Victory points / is less than / Number / 5'],
  [
    'corner.hexes.some(h => h.red)',
    'The corner / Its hexes / Any / Each one is called “h” here. / “h” / Has a red number',
  ],
  [
    '[2, 12].includes(roll) || !game.founding',
    'Any of these holds / [2, 12].includes(roll) / not / The game / Is in founding',
  ],
])('the condition %s reads "%s"', (condition, words) => {
  const tokens = { chest: { title: 'Sea chest', faces: { empty: { count: 1 } } } };
  const { shown } = ruleShown({ when: 'built', if: condition, do: [] }, { tokens });
  const controls = shown.filter(({ pointer }) => pointer === '/overlays/0/rules/0/if');
  expect(controls.map(({ label, value }) => label || value).join(' / ')).toBe(words);
});

test('the menus go on from a player to a rival, through the list of the others', () => {
  const scenario = overlayWith({ rules: [{ id: 'one', when: 'built', do: [{ pick: 1, by: 'seat' }] }] });
  expect(markupOf(scenario, <RuleList overlayIndex={0} />)).toContain('>The other players</option>');
});

test('a problem shows once, at the field that it concerns', () => {
  const rule = {
    id: 'one',
    text: '{nope}',
    when: 'setUp',
    if: 'corner.coastal',
    do: [
      { pick: 1, by: 'game.current' },
      { place: 'ghost', on: 'game.robber' },
    ],
  };
  const scenario = overlayWith({ rules: [rule] });
  const { problems } = checkScenario(JSON.stringify(scenario));
  const notes = shownIn(markupOf(scenario, <RuleList overlayIndex={0} />, problems)).filter(
    ({ kind }) => kind === 'note',
  );
  const notesAt = (field) =>
    notes.filter(({ pointer }) => pointer === `/overlays/0/rules/0${field}`).map(({ value }) => value);
  expect(notesAt('')).toContain(' 3 problems');
  expect(notesAt('/text')).toEqual([expect.stringContaining('"nope"')]);
  expect(notesAt('/if')).toEqual([expect.stringContaining('"corner"')]);
  expect(notesAt('/do/1/place')).toEqual([expect.stringContaining('"ghost"')]);
  expect(notesAt('/do/0/pick')).toEqual([]);
});
