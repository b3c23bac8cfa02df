import { describe, expect, test } from 'vitest';
import { Random } from '../board/random.ts';
import { REASONS } from '../core/reasons.ts';
import { deal } from '../game/game.ts';
import { listableMoves, nextMove, oneOf } from '../game/testing/random-play.ts';
import { catalogsIn } from '../messages.ts';
import { compile } from '../setup/compile.ts';
import { anchorsOfDecision, anchorsOfRefusal } from './citations.ts';
import { anchorsIn } from './page/anchors.ts';
import { indexRules } from './rule-index.ts';
import { BUNDLED_IDS, bookOf, bundled, changed, english, withOverlay } from './testing/books.ts';

const KNIGHTLY = { with: ['cities-and-knights'] };
const ROAD = { type: 'build', piece: 'road', at: '0,0,E' };

function citing(scenario, setup = {}) {
  const index = indexRules(scenario, setup, english(scenario));
  return (why, move = ROAD, decision = null) =>
    anchorsOfRefusal(why, move, decision).find((anchor) => index.has(anchor));
}

describe('every reason', () => {
  test.each(['en', 'es', 'ko'])('is worded in %s', (language) => {
    const { reasons } = catalogsIn(language);
    for (const [reason, english] of Object.entries(REASONS)) {
      expect(reasons[reason], reason).toMatch(/\S.*\.$/);
      expect(reasons[reason] === english, reason).toBe(language === 'en');
    }
  });

  test('cites first a rule that some table’s page has', () => {
    const paired = changed('base', (scenario) => {
      scenario.settings = { ...scenario.settings, betweenTurns: 'pairedPlayers' };
    });
    const special = changed('base', (scenario) => {
      scenario.settings = { ...scenario.settings, betweenTurns: 'specialBuilding' };
    });
    const books = [bookOf(paired), bookOf(special), bookOf(bundled('treasure-islands'), KNIGHTLY)];
    const anchors = books.flatMap(({ sections }) => anchorsIn(sections));
    for (const reason of Object.keys(REASONS))
      expect(anchors, reason).toContain(anchorsOfRefusal({ reason }, ROAD, { kind: 'main', seats: [0] })[0]);
  });

  test('finds a rule even at a table that has done away with most', () => {
    const bare = changed('base', (scenario) => {
      const deck = { knight: 0, roadBuilding: 0, yearOfPlenty: 0, monopoly: 0, victoryPoint: 0 };
      scenario.settings = { robber: false, playerTrades: false, deck, founding: { rounds: [] } };
    });
    const [cite, anchors] = [citing(bare), anchorsIn(bookOf(bare).sections)];
    for (const reason of Object.keys(REASONS)) expect(anchors, reason).toContain(cite({ reason }, { type: 'buyCard' }));
  });
});

test('the cited rule is the one that refuses', () => {
  const cite = citing(bundled('treasure-islands'), KNIGHTLY);
  const at = '0,0,N';
  expect(cite({ reason: 'tooClose' }, { type: 'build', piece: 'settlement', at })).toBe('distance-rule');
  expect(cite({ reason: 'notConnected' }, { ...ROAD, piece: 'ship' })).toBe('ship');
  expect(cite({ reason: 'notConnected' }, { type: 'moveKnight', from: at, to: at })).toBe('knight-move');
  expect(cite({ reason: 'noPieceLeft' }, { type: 'promote', at })).toBe('knight-supply');
  expect(cite({ reason: 'alreadyRolled' }, { type: 'playCard', card: 'alchemist' })).toBe('card-alchemist');
  expect(cite({ reason: 'otherDecision' }, ROAD, { kind: 'discard', seats: [0] })).toBe('discard');
  expect(cite({ reason: 'notACandidate' }, { type: 'choose' }, { kind: 'choose', question: 'relay' })).toBe(
    'card-diplomat',
  );
  const house = withOverlay({ rules: [{ id: 'no-roads', text: 'No roads.', forbid: 'build', if: "piece == 'road'" }] });
  expect(citing(house)({ reason: 'rule', rule: 'house/no-roads' })).toBe('rule.house.no-roads');
  const byFace = { kind: 'choose', rule: 'treasures/treasure.choice' };
  expect(citing(bundled('treasure-islands'))({ reason: 'mustChoose' }, { type: 'pass' }, byFace)).toBe(
    'token.treasure',
  );
});

test.each(BUNDLED_IDS)('in a game of %s, each refusal and question leads to a rule on the table’s page', (id) => {
  const scenario = bundled(id);
  for (const setup of scenario.expansions?.['cities-and-knights'] ? [{}, KNIGHTLY] : [{}]) {
    const [cite, anchors] = [citing(scenario, setup), new Set(anchorsIn(bookOf(scenario, setup).sections))];
    const [game, random] = [deal(compile(scenario, setup), id), new Random().seed(id, 'test')];
    const tried = listableMoves(game, 0);
    for (let step = 0; step < 250 && !game.over; step++) {
      const { decision } = game.view('public');
      if (decision.kind === 'choose') expect(anchors.has(anchorsOfDecision(decision)[0]), decision.rule).toBe(true);
      const move = oneOf(random, tried);
      const why = game.whyRefused(move);
      if (why) expect(anchors.has(cite(why, move, decision)), why.reason).toBe(true);
      if (why?.rule) expect(cite(why, move, decision)).toBe(`rule.${why.rule.replace('/', '.')}`);
      const next = nextMove(game, random);
      game.play(next.move, next.seat);
    }
  }
});
