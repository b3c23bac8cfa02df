import { describe, expect, it } from 'vitest';
import { GLOBALS, MEMBERS } from '../../scenario-schema/language/properties.ts';
import { Random } from '../board/random.ts';
import { createBot } from '../bots/bots.ts';
import { RuleFault, STEP_BUDGET, spend } from '../core/fault.ts';
import { ALL_SEEING } from '../core/ids.ts';
import { deal } from '../game/game.ts';
import { recordGame } from '../playtest/playtest.ts';
import { compile } from '../setup/compile.ts';
import { bundled } from '../testing/scenarios.ts';
import { GLOBAL_FOOTPRINTS, MEMBER_FOOTPRINTS } from './footprints.ts';
import { GLOBAL_IMPLEMENTATIONS, MEMBER_IMPLEMENTATIONS } from './members.ts';
import { Memo, Memory, noteRead, noteUntraced } from './memo.ts';
import { withoutMemory } from './testing/probe.ts';

describe('a memo', () => {
  /** One that tells how many cards of a good the bank holds, for 10 steps, and counts how often it looks. */
  function teller({ memory = new Memory(), also = () => {} } = {}) {
    const table = deal(compile(bundled('base'), { players: 4 }), 0).inspect((dealt) => dealt.clone());
    const count = { looks: 0 };
    const memo = new Memo(memory, (each, good) => {
      count.looks += 1;
      spend(each, 10);
      noteRead(each.bank, good);
      also();
      return each.bank[good];
    });
    return { table, count, memory, ask: (of = table, viewer = 0, good = 1) => memo.get(of, viewer, good) };
  }

  it('works again only when a cell that it read has changed, on whichever table', () => {
    const { table, count, ask } = teller();
    table.bank[0] = 3;
    expect([ask(), ask(), ask(table.clone()), count.looks]).toEqual([19, 19, 19, 1]);
    table.bank[0] = 4;
    expect([ask(), count.looks]).toEqual([19, 1]);
    table.bank[1] = 5;
    expect([ask(), ask(), count.looks]).toEqual([5, 5, 2]);
  });

  it('answers for a trial without forgetting what holds for the game', () => {
    const { table, count, ask } = teller();
    const trial = Object.assign(table.clone(), { isTrial: true });
    trial.bank[1] = 5;
    expect([ask(), ask(trial), ask(), count.looks]).toEqual([19, 5, 19, 2]);
  });

  it('stays right while it rests from results that keep going stale, and then keeps them again', () => {
    const { table, count, ask } = teller();
    for (let cards = 0; cards < 1000; cards++) {
      table.bank[1] = cards;
      if (ask() !== cards) expect.unreachable();
    }
    for (let again = 0; again < 10_000; again++) if (ask() !== 999) expect.unreachable();
    expect(count.looks).toBeLessThan(5000);
  });

  it('gives no viewer what it worked out for another', () => {
    const { table, count, ask } = teller();
    ask(table, ALL_SEEING);
    ask(table, 1);
    expect(count.looks).toBe(2);
  });

  it('charges the same steps each time, and runs out of them', () => {
    const { table, ask } = teller();
    table.stepsLeft = 25;
    ask();
    ask();
    expect(table.stepsLeft).toBe(5);
    expect(ask).toThrow(RuleFault);
  });

  it('hands its cells on to the work that it is part of', () => {
    const { table, ask } = teller();
    const outer = new Memo(new Memory(), (each) => ask(each) + 1);
    ask();
    expect(outer.get(table, 0)).toBe(20);
    table.bank[1] = 5;
    expect(outer.get(table, 0)).toBe(6);
  });

  it('keeps nothing that read what it cannot check, nor does the work around it', () => {
    const { table, count, ask } = teller({ also: noteUntraced });
    const outer = new Memo(new Memory(), (each) => ask(each));
    expect([outer.get(table, 0), outer.get(table, 0), count.looks]).toEqual([19, 19, 2]);
  });

  it('stays within its room', () => {
    const { table, memory, ask } = teller({ memory: Object.assign(new Memory(), { room: 100 }) });
    for (let viewer = 0; viewer < 500; viewer++) expect(ask(table, viewer)).toBe(19);
    expect(memory.room).toBeGreaterThanOrEqual(0);
  });
});

describe('a footprint', () => {
  const WORDS = [
    ...Object.keys(GLOBAL_FOOTPRINTS)
      .filter((name) => name in GLOBAL_IMPLEMENTATIONS)
      .map((name) => ({ name, types: GLOBALS[name].params ?? [], plain: GLOBAL_IMPLEMENTATIONS[name] })),
    ...Object.entries(MEMBER_FOOTPRINTS).flatMap(([of, words]) =>
      Object.keys(words).map((name) => ({
        of,
        name,
        types: [of, ...(MEMBERS[of][name].params ?? [])],
        plain: MEMBER_IMPLEMENTATIONS[of][name],
      })),
    ),
  ];

  function countOf({ grid, catalog, sizes, players }, type) {
    const things = { hex: grid.hexCount + 1, corner: grid.cornerCount, edge: grid.edgeCount, seat: players };
    const others = { game: 1, number: 3, token: sizes.tokens, knight: players * sizes.knights };
    return things[type] ?? others[type] ?? catalog.names.lists[type].length;
  }

  it.each([
    ['enchanted-land', []],
    ['great-canal', []],
    ['into-the-unknown', ['cities-and-knights']],
    ['desert-dragons', []],
  ])('holds all that its word reads, through a game of %s', (id, expansions) => {
    const ruleset = compile(bundled(id), { players: 4, with: expansions });
    const { vocabulary } = ruleset.overlays;
    const random = new Random().seed(id, 'test');
    const probes = WORDS.filter(({ types }) => types.every((type) => countOf(ruleset, type) > 0)).flatMap((word) => {
      const { of, name } = word;
      const expr = of ? { op: 'member', name, of: { type: of }, args: [] } : { op: 'global', name, args: [] };
      const kept = vocabulary.remember(of ? vocabulary.member(of, name) : vocabulary.global(name), expr);
      const operands = () => word.types.map((type) => random.below(countOf(ruleset, type)));
      return Array.from({ length: 12 }, () => ({ ...word, kept, operands: [...operands(), -1, -1, -1].slice(0, 3) }));
    });
    const game = deal(ruleset, 1);
    const bot = createBot('planner', 1);
    const stale = new Set();
    for (let moves = 0; !game.over && moves < 600; moves++) {
      game.playBot(bot);
      if (moves % 10 > 0) continue;
      const table = game.inspect((played) => played.clone());
      table.viewer = moves % 20 === 0 ? ALL_SEEING : 0;
      for (const { of, name, kept, plain, operands } of probes) {
        table.stepsLeft = STEP_BUDGET;
        if (String(kept(table, ...operands)) !== String(plain(table, ...operands))) stale.add(`${of}.${name}`);
      }
    }
    expect([...stale]).toEqual([]);
  });
});

it.each(['desert-dragons', 'enchanted-land', 'great-canal', 'greater-catan'])(
  'bots play %s move for move as they would with nothing kept',
  (id) => {
    const plan = { bots: ['planner'], seed: 'memo', maxTurns: 60 };
    const [ruleset, plain] = [compile(bundled(id)), withoutMemory(compile(bundled(id)))];
    // The second game meets what the first has left.
    recordGame(ruleset, plan, 0);
    expect(recordGame(ruleset, plan, 1).moves).toEqual(recordGame(plain, plan, 1).moves);
  },
);
