/** Whether a table plays by what an example shows is found by playing it again, under that table's rules. */
import { DEFAULT_SETTINGS } from '../../../scenario-schema/format/default-settings.ts';
import type { Example } from '../../../scenario-schema/format/example.ts';
import type { Layout } from '../../../scenario-schema/format/layout.ts';
import type { Move } from '../../../scenario-schema/format/move.ts';
import type { ResolvedSettings } from '../../../scenario-schema/format/settings.ts';
import { hexCorners, hexEdges } from '../../../scenario-schema/geometry/neighbors.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { type ExampleResult, playExample, runExample } from '../../examples/run-example.ts';
import { compileFigures } from '../../setup/compile.ts';
import type { Figures } from '../../setup/figures.ts';
import type { StandardExample } from './shelf.ts';

const FEWEST_SEATS = 3;
const TARGET_OUT_OF_REACH = 99;

/** No example is about prices, supplies or the target, so a table that changes only those keeps them all. */
function withStandardAmounts(settings: ResolvedSettings): ResolvedSettings {
  const { costs, pieces, bank, citiesAndKnights } = DEFAULT_SETTINGS;
  const { knights, walls } = settings.citiesAndKnights;
  // A piece of which players have none is out of the game, and stays so.
  const inPlay = Object.entries(pieces).filter(([piece]) => settings.pieces[piece as keyof typeof pieces] > 0);
  return {
    ...settings,
    victoryPoints: TARGET_OUT_OF_REACH,
    costs,
    pieces: { ...settings.pieces, ...Object.fromEntries(inPlay) },
    bank,
    citiesAndKnights: { ...citiesAndKnights, knights, walls },
  };
}

/** The example's land stands for the table's starting land, where its rules about that land apply. */
function asStartingLand(layout: Layout, { founding }: ResolvedSettings): Layout {
  const hexes = Object.entries(layout.hexes).map(([name, hex]) => [
    name,
    hex.terrain === 'sea' ? hex : { ...hex, tags: founding.areas },
  ]);
  return { ...layout, hexes: Object.fromEntries(hexes) };
}

/** Tokens that a rule scatters at set-up would fall anywhere, and say nothing of the rule that is shown. */
function clearOfTokens(example: Example, { hexes }: Layout): Example {
  const places = Object.keys(hexes).flatMap((hex) => [hex, ...hexCorners(hex), ...hexEdges(hex)]);
  const tokens = Object.fromEntries(places.map((place) => [place, []]));
  return { ...example, position: { ...example.position, tokens } };
}

/** Once the barbarians have attacked, and with a ship on the event die, a roll goes as it does in the base game. */
function besideBarbarians(example: Example): Example {
  const calm = (move: Move | undefined): Move | undefined =>
    move?.type === 'roll' ? { ...move, event: 'ship' } : move;
  return {
    ...example,
    position: { ...example.position, barbarians: { attacks: 1 } },
    steps: example.steps.map((step) => ({ ...step, move: calm(step.move) })),
  };
}

/** What a reader sees of a playing. Points are left out: a scenario's bonuses do not make a standard rule untrue. */
function courseOf({ frames }: ExampleResult, seats: number): string {
  return JSON.stringify(
    frames.map(({ view }) => [view.board.pieces, view.holders, view.seats.slice(0, seats).map(({ hand }) => hand)]),
  );
}

type Trial = (standard: StandardExample) => boolean;

const standardPlayings = new Map<Example, ExampleResult>();

/** It compiles each small board once. */
function newTrial(figures: Figures, settings: ResolvedSettings): Trial {
  const rulesets = new Map<string, Ruleset>();
  return ({ example, scenario, box }) => {
    if (box && !figures.expansions.includes(box)) return false;
    const seated = example.position?.seats?.length ?? 0;
    // A table of two has no third player, whereas a table of three can still learn from an example for four.
    if (figures.players < FEWEST_SEATS && seated > figures.players) return false;
    const seats = Math.max(FEWEST_SEATS, seated);
    const players = Math.max(figures.players, seats);
    const rulesetOf = (): Ruleset => {
      const key = `${scenario.id} ${players}`;
      const layout = asStartingLand(scenario.layouts[0], settings);
      const ruleset = rulesets.get(key) ?? compileFigures({ ...figures, layout, players, settings });
      rulesets.set(key, ruleset);
      return ruleset;
    };
    const meetsBarbarians = box !== 'cities-and-knights' && figures.expansions.includes('cities-and-knights');
    const cleared = clearOfTokens(example, scenario.layouts[0]);
    const here = playExample(meetsBarbarians ? besideBarbarians(cleared) : cleared, rulesetOf);
    const standard = standardPlayings.get(example) ?? runExample(scenario, example);
    standardPlayings.set(example, standard);
    return !here.failure && courseOf(here, seats) === courseOf(standard, seats);
  };
}

const TABLES_REMEMBERED = 32;
const verdictsByTable = new Map<string, Map<Example, boolean>>();

/** A book is written again for each language and after each edit, mostly with the same rules, so verdicts are kept. */
export function trialAt(figures: Figures): Trial {
  const { scenario, players, expansions, options } = figures;
  const settings = withStandardAmounts(figures.settings);
  const key = JSON.stringify([players, expansions, settings, options, scenario.overlays]);
  const verdicts = verdictsByTable.get(key) ?? new Map<Example, boolean>();
  if (verdictsByTable.size >= TABLES_REMEMBERED) verdictsByTable.clear();
  verdictsByTable.set(key, verdicts);
  const play = newTrial(figures, settings);
  return (standard) => {
    const verdict = verdicts.get(standard.example) ?? play(standard);
    verdicts.set(standard.example, verdict);
    return verdict;
  };
}
