import { compile } from '../../setup/compile.ts';
import { bundled, read } from '../../testing/scenarios.ts';
import { playGames, reportOf } from '../playtest.ts';
import { playtestWordsIn } from '../words-in.ts';

/** The base game's island for three and four, after `change` has been at it. */
export function baseWith(fields = {}, change = () => {}) {
  const base = bundled('base');
  const scenario = structuredClone({ ...base, layouts: base.layouts.slice(0, 1), examples: [], ...fields });
  change(scenario.layouts[0]);
  return read(JSON.stringify(scenario));
}

export function playtest(scenario, games, { bots = ['planner'], maxTurns = 1000, seed = 'lab', ...setup } = {}) {
  const ruleset = compile(scenario, { players: 3, ...setup });
  return reportOf(ruleset, playGames(ruleset, { bots, seed, maxTurns }, 0, games));
}

export function sentencesOf(scenario, report, language = 'en') {
  const words = playtestWordsIn(language, scenario, report);
  return report.findings.map((finding) => words.finding(finding));
}
