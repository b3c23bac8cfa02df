/** Every check of a parsed scenario, in order: limits, shape, then boards and language. */
import { checkLanguage } from '../check/language.ts';
import { LIMITS } from '../format/limits.ts';
import { playerCountsOf, type Scenario } from '../format/scenario.ts';
import type { Finding } from '../problems/finding.ts';
import { Board } from './board.ts';
import { checkHexes } from './check-hexes.ts';
import { checkPlacements } from './check-placements.ts';
import { withoutEchoes } from './echoes.ts';
import { capFindings, MOST_PROBLEMS } from './flood.ts';
import { isPastBytes, tooLargeFinding } from './parse-json.ts';
import { findRefusals } from './refusals.ts';
import { salvage } from './salvage.ts';
import { findShapeFaults } from './shape.ts';

export interface Validation {
  /** The value itself, when it is within the limits and has the shape of a scenario. */
  readonly shaped?: Scenario;
  readonly findings: Finding[];
}

function checkSeating(scenario: Scenario): Finding[] {
  const counts = playerCountsOf(scenario);
  const twice = scenario.layouts.flatMap((layout, index) =>
    layout.players.flatMap((players, position): Finding[] =>
      scenario.layouts.slice(0, index).some((earlier) => earlier.players.includes(players))
        ? [{ code: 'playersTwice', path: ['layouts', index, 'players', position], values: { players } }]
        : [],
    ),
  );
  const unseated = (scenario.examples ?? []).flatMap(({ players }, index): Finding[] => {
    if (players === undefined || counts.includes(players)) return [];
    const values = { players, allowed: counts.join(', ') };
    return [{ code: 'noLayout', path: ['examples', index, 'players'], values }];
  });
  return [...twice, ...unseated];
}

function checkMeaning(scenario: Scenario): Finding[] {
  const boards = scenario.layouts.flatMap((_, index) => {
    const board = new Board(scenario, index);
    checkHexes(board);
    checkPlacements(board);
    return board.findings;
  });
  // An example that no longer fits is lost itself, but does not keep the scenario from being played.
  return [...checkSeating(scenario), ...boards, ...checkLanguage(scenario).findings].map((finding) =>
    finding.path[0] === 'examples' ? { ...finding, severity: 'warning' } : finding,
  );
}

function checkSoundParts(value: unknown): Finding[] {
  const sound = salvage(value);
  if (!sound) return [];
  const findings = checkMeaning(sound.scenario)
    .slice(0, 10 * MOST_PROBLEMS)
    .map((finding) => ({ ...finding, path: sound.pathInFile(finding.path) }));
  return withoutEchoes(findings, sound.gaps, value);
}

export function validateValue(value: unknown): Validation {
  const refusals = findRefusals(value);
  if (refusals.length > 0) return { findings: capFindings(refusals) };
  const faults = findShapeFaults(value);
  if (faults.length > MOST_PROBLEMS) return { findings: capFindings(faults) };
  if (faults.length > 0) return { findings: capFindings([...faults, ...checkSoundParts(value)]) };
  const shaped = value as Scenario;
  return { shaped, findings: capFindings(checkMeaning(shaped)) };
}

/** Everything that is wrong with a parsed scenario. It can be compiled if no finding is an error. */
export function validateScenario(value: unknown): Finding[] {
  const refusals = findRefusals(value);
  if (refusals.length > 0) return capFindings(refusals);
  // A value that came in a larger file, or in none, has not met the limit of a scenario's text.
  if (isPastBytes(JSON.stringify(value), LIMITS.bytes)) return [tooLargeFinding(LIMITS.bytes)];
  return validateValue(value).findings;
}
