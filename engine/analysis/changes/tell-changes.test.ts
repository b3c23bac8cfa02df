import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { shapeOf } from '../../../scenario-schema/read/shape-of.ts';
import { Random } from '../../board/random.ts';
import { describeDeal } from '../../game/dealt.ts';
import { deal } from '../../game/game.ts';
import { setupsOf } from '../../setup/check-scenario.ts';
import { compile } from '../../setup/compile.ts';
import { bundled, houseRules, scenarioOf } from '../../testing/scenarios.ts';
import { changeCatalogsIn } from './catalogs.ts';
import { changeSections, tellChanges } from './tell-changes.ts';
import { Teller } from './teller.ts';
import { Version } from './version.ts';

const IDS = readdirSync('public/scenarios').map((name) => name.replace('.json', ''));

const isle = () =>
  scenarioOf(
    { '0,0': 'forest 8', '1,0': { region: 'home' }, '2,0': { region: 'home' }, '0,1': 'sea', '1,1': 'sea' },
    {
      layout: {
        players: [3, 4],
        regions: { home: { terrains: { hills: 1, fields: 1 }, numbers: { 4: 1, 5: 1 } } },
        harbors: { '0,0,W': 'ore' },
      },
      overlays: [
        houseRules(
          [{ id: 'roomy', title: 'Roomy hands', text: 'Keep {extra} more.', adjust: 'handLimit', to: 'value + extra' }],
          {
            options: { extra: { type: 'number', title: 'Extra cards', default: 2 } },
            tokens: { gem: { faces: { red: { count: 3 }, blue: { count: 2 } } } },
          },
        ),
      ],
    },
  );

function report(change, language = 'en', original = isle()) {
  const changed = structuredClone(original);
  change(changed);
  return tellChanges(original, changed, changeCatalogsIn(language));
}
const changesOf = ({ sections }) => sections.flatMap(({ changes }) => changes);
const sentences = (change, language) => changesOf(report(change, language)).map(({ sentence }) => sentence);

describe('telling what changed', () => {
  it('fills a text with what an option comes to for each number of players', () => {
    const told = report((scenario) => {
      scenario.options = { extra: 'players == 3 ? 4 : 1' };
      scenario.overlays[0].rules[0].text = 'Hold {extra} more.';
    });
    expect(changesOf(told).map(({ after }) => after)).toContain('Hold 4 (3 players) / 1 (4 players) more.');
  });

  it('says what a hex, a harbor and a table were, and what they are', () => {
    const told = sentences(({ layouts: [layout] }) => {
      Object.assign(layout.hexes, {
        '0,0': { terrain: 'mountains', number: 9 },
        '0,1': { terrain: 'desert' },
        '1,1': { terrain: 'desert' },
      });
      layout.harbors['0,0,W'] = 'wool';
      layout.regions.home.terrains = { hills: 2 };
      layout.robber = '0,1';
    });
    expect(told).toEqual([
      'Hex A1 changed from forest 8 to mountains 9.',
      'Hexes B1 and B2 changed from sea to desert.',
      expect.stringMatching(/^The harbor at .*west .*A1 changed from .*ore.* to .*wool/i),
      'Region “Home” › Terrains: Hills from 1 to 2; Fields from 1 to 0.',
      'Robber: now set to B1.',
    ]);
  });

  it('gives settings and options their labels, from the value that held to the one that holds', () => {
    const told = sentences((scenario) => {
      scenario.settings = {
        victoryPoints: 'players == 3 ? 13 : 12',
        costs: { city: { grain: 2, ore: 4 } },
        handLimit: 7,
      };
      scenario.options = { 'house.extra': 3 };
      scenario.overlays[0].tokens.gem.faces.red.count = 5;
    });
    expect(told).toEqual([
      'Points to win changed from 10 to 13 (3 players) / 12 (4 players).',
      'Costs › City › Ore changed from 3 to 4.',
      'Option “Extra cards” changed from 2 to 3.',
      'Token table “Gem” › “Red” › Count changed from 3 to 5.',
    ]);
  });

  it('notices that a stated target no longer rises with Cities & Knights', () => {
    const offered = { ...isle(), expansions: { 'cities-and-knights': 'optional' } };
    const [{ sentence }] = changesOf(
      report((scenario) => Object.assign(scenario, { settings: { victoryPoints: 10 } }), 'en', offered),
    );
    expect(sentence).toBe('Cities & Knights › Points to win changed from 13 to 10.');
  });

  it('tells a rule that was reworded from one that works differently', () => {
    const withRule = (fields) => report(({ overlays }) => Object.assign(overlays[0].rules[0], fields));
    const reworded = withRule({ text: 'Hold {extra} more.' });
    expect(reworded).toMatchObject({ affects: 'wording', boards: 'same' });
    expect(changesOf(reworded)).toEqual([
      {
        affects: 'wording',
        sentence: 'Rule “Roomy hands”: the wording changed. It works as before.',
        before: 'Keep 2 more.',
        after: 'Hold 2 more.',
      },
    ]);
    const altered = withRule({ to: 'value + 1' });
    expect(altered).toMatchObject({ affects: 'play', boards: 'same' });
    expect(changesOf(altered).map(({ sentence }) => sentence)).toEqual([
      'Rule “Roomy hands” works differently, though its text is the same.',
      'Rule “Roomy hands” › To changed from “value + extra” to “value + 1”.',
    ]);
    expect(changesOf(withRule({ text: { en: 'Keep {extra} more.', es: 'Guarda más.' } }))[0].sentence).toContain(
      '(Spanish)',
    );
  });

  it('speaks Spanish and Korean', () => {
    const raise = (scenario) => Object.assign(scenario, { settings: { victoryPoints: 12 } });
    expect(sentences(raise, 'es')).toEqual(['Puntos para ganar: pasa de 10 a 12.']);
    expect(sentences(raise, 'ko')[0]).toMatch(/: 10에서 12로 바뀌었습니다\.$/);
  });

  it('leaves no change of a bundled scenario untold', () => {
    const random = new Random().seed(1, 'test');
    const teller = new Teller(changeCatalogsIn('en'));
    const leavesOf = (value) =>
      Object.entries(value).flatMap(([key, child]) =>
        child && typeof child === 'object' ? leavesOf(child) : [[value, key]],
      );
    const untold = [];
    let tried = 0;
    for (const id of IDS) {
      const original = { ...bundled(id), $schema: undefined, examples: undefined };
      const before = new Version(original, teller);
      for (let trial = 0; trial < 12; trial++) {
        const changed = JSON.parse(JSON.stringify(original));
        const leaves = leavesOf(trial % 3 && changed.overlays ? changed.overlays : changed);
        const [holder, key] = leaves[random.below(leaves.length)];
        const old = holder[key];
        holder[key] = typeof old === 'boolean' ? !old : old + 1;
        // The scenario may overrule an option's default.
        if (key === 'default' || !shapeOf(JSON.stringify(changed))) continue;
        tried++;
        if (changeSections(teller, [before, new Version(changed, teller)]).length === 0) untold.push([id, key, old]);
      }
    }
    expect(tried).toBeGreaterThan(60);
    expect(untold).toEqual([]);
  });
});

describe('whether a seed deals the same board', () => {
  it.each([
    ['different', ({ layouts }) => Object.assign(layouts[0].hexes['0,0'], { number: 9 })],
    ['otherTokens', ({ overlays }) => Object.assign(overlays[0].tokens.gem.faces.red, { count: 4 })],
    ['sameWhenTried', ({ layouts }) => Object.assign(layouts[0].hexes['0,0'], { tags: ['camp'] })],
    ['unknown', ({ layouts }) => Object.assign(layouts[0].hexes['0,0'], { terrain: 'lava' })],
  ])('can be %s', (boards, change) => expect(report(change).boards).toBe(boards));

  it('sees a rule that changes the set-up', () => {
    const rule = { id: 'hide', text: 'Gems lie in the forest.', when: 'setUp', do: [{ shuffle: "pile('supply')" }] };
    expect(report(({ overlays }) => overlays[0].rules.push(rule)).boards).toBe('otherTokens');
  });

  const reword = (value) => {
    if (Array.isArray(value)) return value.map(reword);
    if (typeof value !== 'object' || value === null) return value;
    if ('en' in value) return { ...value, en: `${value.en} Mended.` };
    return Object.fromEntries(Object.entries(value).map(([key, child]) => [key, reword(child)]));
  };
  const dealsOf = (scenario) =>
    scenario.layouts
      .flatMap((layout) => setupsOf(scenario, layout))
      .flatMap((setup) => [1, 'spring'].map((seed) => describeDeal(deal(compile(scenario, setup), seed))));

  it.each(IDS)('holds in %s after every text is corrected, and after a rule that deals nothing is added', (id) => {
    const original = bundled(id);
    const reworded = reword(original);
    expect(tellChanges(original, reworded, changeCatalogsIn('en'))).toMatchObject({
      affects: 'wording',
      boards: 'same',
    });
    const roomy = houseRules([{ id: 'roomy', text: 'Keep one more card.', adjust: 'handLimit', to: 'value + 1' }]);
    expect(dealsOf({ ...reworded, overlays: [roomy, ...(reworded.overlays ?? [])] })).toEqual(dealsOf(original));
  });
});
