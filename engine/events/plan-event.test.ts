import { describe, expect, it } from 'vitest';
import { readPack } from '../../scenario-schema/events/read-pack.ts';
import { packOf } from '../../scenario-schema/events/testing/packs.ts';
import { writePack } from '../../scenario-schema/events/write-pack.ts';
import { STANDARD_BOXES } from '../analysis/boxes/box.ts';
import { changeCatalogsIn } from '../analysis/changes/catalogs.ts';
import { Random } from '../board/random.ts';
import { bundled, houseRules, island } from '../testing/scenarios.ts';
import { tallyRounds } from './event-boxes.ts';
import { planEvent } from './plan-event.ts';
import { tellPackChanges } from './tell-pack-changes.ts';

const [base, fog] = ['base', 'fog-islands'].map(bundled);
const planOf = (pack) => planEvent(pack, changeCatalogsIn('en'), { boxes: STANDARD_BOXES, standIns: {} });
const seedsOf = (pack) => planOf(pack).map((tables) => tables.map(({ card }) => card.seed));
const round = (scenario, seed, ...counts) => ({ scenario, seed, tables: counts.map((players) => ({ players })) });

describe('the cards of an event', () => {
  it('give all tables of a round one board, and each its own options', () => {
    const pack = packOf([base]);
    pack.rounds[0].tables[1].options = { victoryPoints: 12, handLimit: 9 };
    const [[one, two], [next]] = planOf(pack).map((tables) => tables.map(({ card }) => card));
    expect(two.board.view.hexes).toEqual(one.board.view.hexes);
    expect(next.board.view.hexes).not.toEqual(one.board.view.hexes);
    expect([one.target, two.target, two.options]).toEqual([10, 12, [{ label: 'Hand limit', value: '9' }]]);
  });

  it('state a house rule, and leave many rules to the rules page', () => {
    const rule = { id: 'toast', title: 'A toast', text: 'Raise a glass.', when: 'setUp', do: [] };
    const rulesOf = (scenario) => planOf(packOf([scenario], { rounds: [round(scenario.id, 1, 4)] }))[0][0].card.rules;
    expect(rulesOf({ ...base, overlays: [houseRules([rule])] })).toEqual(['A toast: Raise a glass.']);
    expect(rulesOf(bundled('great-canal'))).toEqual([]);
  });

  it('keep face-down hexes and their seed to the key', () => {
    const [[{ card, key }]] = planOf(packOf([fog], { rounds: [round(fog.id, 'whisper', 4)] }));
    const hidden = Object.values(card.board.view.hexes).filter(({ faceDown }) => faceDown);
    expect(JSON.stringify(card)).not.toContain('whisper');
    expect(new Set(hidden.map(({ terrain }) => terrain))).toEqual(new Set([undefined]));
    expect(key).toMatchObject({
      seed: 'whisper',
      listings: expect.arrayContaining([expect.objectContaining({ kind: 'hexes' })]),
    });
  });

  it('omit a seed that orders a face-down pile, that hides something elsewhere, or when asked to', () => {
    const tokens = { gem: { faceDown: true, faces: { red: { count: 2 }, blue: { count: 2 } } } };
    const piled = island({}, { id: 'piled', overlays: [houseRules([], { tokens })] });
    const rounds = [round('base', 'open', 4), round('base', 'shared', 4), round('piled', 'shared', 4)];
    expect(seedsOf(packOf([base, piled], { rounds }))).toEqual([['open'], [undefined], [undefined]]);
    expect(seedsOf(packOf([base], { rounds: rounds.slice(0, 1), secretSeeds: true }))).toEqual([[undefined]]);
  });

  it('omit a secret seed in any spelling that deals the same', () => {
    const rounds = [round(fog.id, 'otoño', 4), round('base', ' otoño'.normalize('NFD'), 4)];
    expect(seedsOf(packOf([base, fog], { rounds }))).toEqual([[undefined], [undefined]]);
  });

  it('say why a table cannot be set up, and leave the others alone', () => {
    const [[seven, four]] = planOf(packOf([base], { rounds: [round('base', 1, 7, 4)] }));
    expect([seven.faults[0].code, four.card.target]).toEqual(['noLayout', 10]);
  });
});

it('counts the boxes of the busiest round, box by box', () => {
  const plan = planOf(packOf([base], { rounds: [round('base', 1, 4, 4, 3), round('base', 2, 5, 6)] }));
  expect(tallyRounds(plan.map((tables) => tables.flatMap(({ boxes }) => boxes.map((id) => [id, 1]))))).toEqual([
    { id: 'base', byRound: [3, 2], needed: 3 },
    { id: 'baseLarge', byRound: [0, 2], needed: 2 },
  ]);
});

it('refuses a damaged pack with a place, or plans and compares it, but never throws', () => {
  const random = new Random().seed(8, 'test');
  const hexes = { '0,0': { terrain: 'forest', number: 8 }, '1,0': { terrain: 'hills', number: 4, faceDown: true } };
  const original = packOf([{ format: 1, id: 'isle', title: { en: 'Isle' }, layouts: [{ players: [3, 4], hexes }] }]);
  Object.assign(original.rounds[0].tables[0], { with: [], options: { victoryPoints: 8, dice: 'deck' }, seed: 3 });
  const text = writePack(original);
  const words = [...text.matchAll(/"[^"]*"|\d+|[[\]{},:]/g)];
  const oddities = [
    'null',
    '[]',
    '{}',
    '-1',
    '1e99',
    '5',
    '""',
    '"__proto__"',
    '"constructor"',
    '"seafarers"',
    'true',
    '',
  ];
  const outcomes = { read: 0, refused: 0 };
  for (let trial = 0; trial < 600; trial++) {
    const { 0: word, index } = words[random.below(words.length)];
    const other = trial % 2 ? oddities[random.below(oddities.length)] : words[random.below(words.length)][0];
    const { pack, problems } = readPack(
      text.slice(0, index) + other + (trial % 25 ? text.slice(index + word.length) : ''),
    );
    outcomes[pack ? 'read' : 'refused']++;
    if (!pack) expect(problems[0]).toMatchObject({ line: expect.any(Number), message: expect.stringMatching(/\w/) });
    else {
      expect(planOf(pack)).toHaveLength(pack.rounds.length);
      expect(tellPackChanges(original, pack, changeCatalogsIn('en')).summary.length).toBeGreaterThan(1);
    }
  }
  expect(Math.min(outcomes.read, outcomes.refused)).toBeGreaterThan(15);
});
