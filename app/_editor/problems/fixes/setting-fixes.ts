/** Fixes that change the rules of the game. */
import { pointsOnOffer } from '../../../../engine/analysis/playability/points.ts';
import { surveyOf } from '../../../../engine/analysis/playability/survey.ts';
import { deal } from '../../../../engine/game/game.ts';
import { setupsOf } from '../../../../engine/setup/check-scenario.ts';
import { compile } from '../../../../engine/setup/compile.ts';
import type { Setup } from '../../../../engine/setup/figures.ts';
import { playerCountsOf, type Scenario } from '../../../../scenario-schema/format/scenario.ts';
import {
  byKnights,
  byPlayerCount,
  isPlainFigure,
  KNIGHTS,
  setExpansion,
  setSetting,
  settingField,
  settingOf,
} from '../../edits/settings.ts';
import { type Case, editing, type Fix } from './fix.ts';

const TARGET = settingField('victoryPoints');

function attainableTarget(scenario: Scenario, setup: Setup): number {
  const rules = compile(scenario, setup);
  const offer = deal(rules, 0).inspect((table) => pointsOnOffer(surveyOf(table)));
  return Math.max(1, Math.min(rules.settings.victoryPoints, offer));
}

/** Each table keeps its own target where that can be reached. */
export function lowerTarget({ scenario, problem, playable }: Case): Fix[] {
  const written = settingOf(scenario, TARGET);
  if (!playable || problem.values.offer === 0 || (typeof written === 'string' && !isPlainFigure(written))) return [];
  const lower = (file: Scenario): void => {
    const setups = scenario.layouts.flatMap((layout) => setupsOf(scenario, layout));
    const figureOf = (some: readonly Setup[]): number | string => {
      const targetFor = (players: number): number =>
        Math.min(
          ...some.filter((setup) => setup.players === players).map((setup) => attainableTarget(scenario, setup)),
        );
      return byPlayerCount(new Map(playerCountsOf(scenario).map((players) => [players, targetFor(players)])));
    };
    const knightly = setups.filter((setup) => setup.with?.includes(KNIGHTS));
    const plain = figureOf(setups.filter((setup) => !knightly.includes(setup)));
    setSetting(file, TARGET, knightly.length > 0 ? byKnights(plain, figureOf(knightly)) : plain);
  };
  return [editing('lowerTarget', lower, { offer: problem.values.offer })];
}

export function requireSeafarers({ scenario, problem }: Case): Fix[] {
  if (problem.values.obstacle !== 'needsShips' || scenario.refuses?.seafarers) return [];
  return [editing('requireSeafarers', (file) => setExpansion(file, 'seafarers', 'required'))];
}
