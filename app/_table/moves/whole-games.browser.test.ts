import { expect, test } from 'vitest';
import { createBot } from '../../../engine/bots/bots.ts';
import { deal } from '../../../engine/game/game.ts';
import { namesChance } from '../../../engine/game/move-names.ts';
import { compile } from '../../../engine/setup/compile.ts';
import { bundled } from '../../../engine/testing/scenarios.ts';
import { useSite } from '../../testing/site.ts';
import { Table } from '../table.ts';
import { openLobby, Seated } from './testing/seated.ts';

const site = useSite();

/** The adviser's next move for the person. Cards that one dialog asks for are gathered into one move. */
function adviceFor(game, adviser) {
  const copy = game.clone();
  const { kind, left = 1 } = game.view('public').decision;
  const moves = Array.from({ length: kind === 'discard' || kind === 'pick' ? left : 1 }, () => {
    copy.playBot(adviser);
    return copy.record().moves.at(-1).move;
  });
  if (!moves[0].cards) return moves[0];
  const cards = {};
  for (const good of moves.flatMap((move) => Object.keys(move.cards))) cards[good] = (cards[good] ?? 0) + 1;
  return { type: kind, cards };
}

test('a person plays the base game from the first settlement to victory', async () => {
  const [scenario, players] = [bundled('base'), ['person', 'random', 'random']];
  const rehearse = (seed) => {
    const table = new Table(
      { scenario, players: 3, seed, moves: [] },
      players.map((player) => ({ player })),
    );
    const [adviser, moves] = [createBot('planner', seed), []];
    while (!table.game.over && moves.length < 400) {
      moves.push(adviceFor(table.game, adviser));
      table.change((game) => game.play(moves.at(-1)));
      while (table.playBot());
    }
    return { seed, moves, won: table.game.outcome?.winner === 0 };
  };
  const wanted = ['buyCard', 'playCard', 'bankTrade', 'moveRobber', 'steal'];
  const [{ seed, moves }] = Array.from({ length: 25 }, (_, index) => rehearse(`${index}`))
    .filter(({ won, moves }) => won && wanted.every((type) => moves.some((move) => move.type === type)))
    .sort((one, other) => one.moves.length - other.moves.length);

  const seated = await Seated.at(await openLobby(site), { scenario, seed }, players);
  for (const move of moves) await seated.make(move);
  await seated.page
    .getByText(/^Red wins/)
    .first()
    .waitFor();
  expect(await seated.lit()).toEqual([]);
  await seated.expectSaved();
});

/** By a question's words, a kind of decision, or the id of a rule that the move sets off. */
const OWN_CHOICES = {
  'treasure-islands': ['Which card do you take?', 'buildFree', 'pick'],
  'into-the-unknown': ['What do you do with the treasure?', 'Where does the harbor go?'],
  'greater-catan': ['Which home hex gives up its number?'],
  'desert-dragons': [
    'Which desert does the dragon leave?',
    'Too few dragons are left for every hex. Which hex gets one?',
    'Which dragon does your knight drive off?',
  ],
  'great-canal': ['dig', 'pick', 'retreat'],
  'enchanted-land': ['Where does your knight land?', 'Where does the displaced knight go?', 'fight'],
};

/** The scenario's examples, cut into runs of moves that leave chance alone, each with the record that leads to it. */
function* runsOf(scenario) {
  for (const { players, with: expansions, options, seed = 0, position = {}, steps } of scenario.examples) {
    const game = deal(compile(scenario, { players, with: expansions, options }), seed, { position, scripted: true });
    const begin = () => ({ record: game.record(), moves: [], met: [] });
    let run = begin();
    for (const { move, seat = game.decider } of steps.filter((step) => step.move)) {
      const { kind, question, prompt, left } = game.view('public').decision;
      const inPart = move.cards && Object.values(move.cards).reduce((sum, count) => sum + count) < left;
      const byHand = !namesChance(move) && !inPart && seat === game.decider;
      const rules = game
        .play(move, seat)
        .flatMap((entry) => (entry.type === 'ruleApplied' ? entry.rule.split('/')[1] : []));
      if (!byHand) run = begin();
      else {
        run = { ...run, moves: [...run.moves, move], met: [kind, question, prompt?.en, ...rules] };
        yield run;
      }
    }
  }
}

test.each(Object.entries(OWN_CHOICES))('a person makes the choices of %s', async (id, choices) => {
  const page = await openLobby(site);
  const runs = [...runsOf(bundled(id))];
  for (const choice of choices) {
    const run = runs.find(({ met }) => met.includes(choice));
    expect(run, `an example of ${id} with "${choice}"`).toBeDefined();
    const seated = await Seated.at(page, run.record, new Array(run.record.players).fill('person'));
    for (const move of run.moves.slice(0, -1)) await seated.make(move);
    if (choice.endsWith('?')) await seated.panel.getByText(choice).waitFor();
    await seated.make(run.moves.at(-1));
    await seated.expectSaved();
  }
});
