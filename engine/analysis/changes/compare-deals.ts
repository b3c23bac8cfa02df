/** Whether a printed seed still stands for the same board. */
import type { Seed } from '../../../scenario-schema/format/example.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { canonicalJson } from '../../../scenario-schema/share/canonical-json.ts';
import type { Ruleset } from '../../core/ruleset.ts';
import { type Deal, describeDeal } from '../../game/dealt.ts';
import { deal } from '../../game/game.ts';
import { setupsOf } from '../../setup/check-scenario.ts';
import { compile } from '../../setup/compile.ts';
import type { Figures, Setup } from '../../setup/figures.ts';
import { unlessRefused } from '../../setup/setup-error.ts';
import { sameValue } from './differences.ts';
import { layoutMechanics, mapValues, overlayMechanics, terrainMechanics } from './mechanics.ts';

export const TRIED_SEEDS = 50;

/**
 * From best to worst. `same` holds for every seed, and `sameWhenTried` for those that were dealt. With `otherTokens`,
 * hexes, numbers and harbors are the same, but not the tokens, the piles, the robber or the pirate.
 */
const VERDICTS = ['same', 'sameWhenTried', 'otherTokens', 'unknown', 'different'] as const;
export type DealVerdict = (typeof VERDICTS)[number];

export function worstOf(verdicts: readonly DealVerdict[]): DealVerdict {
  return VERDICTS.findLast((verdict) => verdicts.includes(verdict)) ?? 'same';
}

/** A rule that runs before the first decision may read any other rule, and draw on any chance. */
function rulesRunInDeal({ scenario, layout, settings }: Figures): boolean {
  const rules = scenario.overlays?.flatMap((overlay) => overlay.rules ?? []) ?? [];
  const setsUp = rules.some((rule) => 'when' in rule && rule.when === 'setUp');
  return setsUp || layout.pieces !== undefined || settings.founding.rounds.length === 0;
}

/** All that `startGame` reads on its way to a board. */
function inputsOfDeal(figures: Figures): string {
  const { scenario, layout, settings, expansions, options, faces } = figures;
  const overlays = scenario.overlays ?? [];
  const kinds = overlays.map(({ tokens }) => mapValues(tokens, ({ pile, faceDown }) => ({ pile, faceDown })));
  return canonicalJson({
    layout: layoutMechanics(layout),
    terrains: Object.assign({}, ...overlays.map(terrainMechanics)),
    kinds: kinds.flatMap(Object.entries),
    faces: Object.fromEntries(faces.map(({ kind, id, count }) => [`${kind}/${id}`, count])),
    bandits: [settings.robber, settings.pirate],
    rules: rulesRunInDeal(figures) && { settings, expansions, options, overlays: overlays.map(overlayMechanics) },
  });
}

export function compareBoards(before: Deal, after: Deal): DealVerdict {
  const tiles = ({ hexes, harbors }: Deal): unknown => [mapValues(hexes, ({ region, ...hex }) => hex), harbors];
  const rest = (dealt: Deal): unknown => [dealt.tokens, dealt.piles, dealt.numberPiles, dealt.robber, dealt.pirate];
  if (!sameValue(tiles(before), tiles(after))) return 'different';
  return sameValue(rest(before), rest(after)) ? 'same' : 'otherTokens';
}

function dealOf(ruleset: Ruleset, seed: Seed): Deal {
  return describeDeal(deal(ruleset, seed));
}

function compareTables(before: Scenario, after: Scenario, setup: Setup): DealVerdict {
  const [older, newer] = [compile(before, setup), compile(after, setup)];
  if (inputsOfDeal(older.figures) === inputsOfDeal(newer.figures)) return 'same';
  let verdict: DealVerdict = 'sameWhenTried';
  for (let seed = 0; seed < TRIED_SEEDS && verdict !== 'different'; seed++) {
    verdict = worstOf([verdict, compareBoards(dealOf(older, seed), dealOf(newer, seed))]);
  }
  return verdict;
}

/** For each player count that both seat, with and without the expansions that both offer. Both must be free of errors. */
export function compareDeals(before: Scenario, after: Scenario): Map<number, DealVerdict> {
  const isOffered = ({ players, with: added = [] }: Setup): boolean =>
    before.layouts.some((layout) => layout.players.includes(players ?? 0)) &&
    added.every((expansion) => before.expansions?.[expansion]);
  const verdicts = new Map<number, DealVerdict>();
  for (const setup of after.layouts.flatMap((layout) => setupsOf(after, layout)).filter(isOffered)) {
    const { players = 0 } = setup;
    const verdict = unlessRefused(() => compareTables(before, after, setup)) ?? 'unknown';
    verdicts.set(players, worstOf([verdicts.get(players) ?? 'same', verdict]));
  }
  return verdicts;
}
