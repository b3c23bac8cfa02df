/** Each kind of work at a quarter of a limit and at the limit. In step with the input is 4 times; its square is 16. */
import { columns } from '../../../engine/cli/output.ts';
import { catalogsIn } from '../../../engine/messages.ts';
import { boardSvg } from '../../../engine/picture/board-svg.ts';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import { writeRulesPage } from '../../../engine/rulebook/page/rules-page.ts';
import { checkScenario } from '../../../engine/setup/check-scenario.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import { editJson } from '../document/json-patch.ts';
import { paint } from '../edits/brushes.ts';
import { LARGE_FILES } from './large-files.ts';

const ROUNDS = 3;
const catalogs = await catalogsIn('en');

function fill(text: string): string {
  return editJson<Scenario>(text, (file) => {
    const [layout] = file.layouts;
    paint(file, layout, { tool: 'terrain', value: 'gold' }, ...Object.keys(layout.hexes));
  });
}

/** These need a scenario without errors. */
const LATER_WORK: Readonly<Record<string, (text: string, scenario: Scenario) => unknown>> = {
  check: checkScenario,
  draw: (_, scenario) => boardSvg(layoutView(scenario, 0), scenario, { title: '', showLabels: true }),
  'write rules': (_, scenario) => writeRulesPage(scenario, catalogs),
  fill,
};

/** The least of a few rounds, in the processor's time. */
function millisecondsOf(work: () => unknown): number {
  const rounds = Array.from({ length: ROUNDS }, () => {
    const start = process.cpuUsage();
    work();
    const { user, system } = process.cpuUsage(start);
    return (user + system) / 1000;
  });
  return Math.min(...rounds);
}

function timesOf(text: string): Map<string, number> {
  const { scenario } = readScenario(text);
  const times = new Map([['read', millisecondsOf(() => readScenario(text))]]);
  for (const [name, work] of Object.entries(LATER_WORK)) {
    if (scenario)
      times.set(
        name,
        millisecondsOf(() => work(text, scenario)),
      );
  }
  return times;
}

const steps = ['read', ...Object.keys(LATER_WORK)];
const named = process.argv.slice(2);
const files = Object.entries(LARGE_FILES).filter(([name]) => named.length === 0 || named.includes(name));
const rows = files.map(([name, make]) => {
  console.error(`Timing ${name}.`);
  // The larger goes first, so that the smaller does not pay for compiling the code.
  const [full, quarter] = [1, 1 / 4].map((share) => timesOf(make(share)));
  const cellOf = (step: string): string => {
    const [large, small] = [full.get(step), quarter.get(step)];
    return large && small ? `${large.toFixed(0)} (×${(large / small).toFixed(1)})` : '';
  };
  return [name, ...steps.map(cellOf)];
});
console.log('Milliseconds at the limit, and how many times that is of the time at a quarter of it.');
console.log(columns([['file', ...steps], ...rows]).join('\n'));
