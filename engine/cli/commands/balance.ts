import type { Command } from 'commander';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { labelHexes } from '../../../scenario-schema/geometry/labels.ts';
import words from '../../analysis/balance/messages/en.json' with { type: 'json' };
import { analyzeBalance, type BalanceReport } from '../../analysis/balance/report.ts';
import type { Share } from '../../analysis/balance/shares.ts';
import { bestCorners, productName, verdictOf } from '../../analysis/balance/verdict.ts';
import termWords from '../../picture/messages/en.json' with { type: 'json' };
import { termsOf } from '../../picture/terms.ts';
import { translatorOf } from '../../rulebook/voice.ts';
import { compile } from '../../setup/compile.ts';
import { setupOf, type TableFlags, wholeNumber, withTableFlags } from '../arguments.ts';
import { columns, type Output } from '../output.ts';
import { loadScenario, settingUp } from '../scenario-file.ts';

interface BalanceFlags extends TableFlags {
  readonly shuffles?: number;
}

type Row = readonly (string | number)[];

const MOST_SHUFFLES = 100_000;
const BEST_CORNERS = 10;
const SIGNS = { good: '+', bad: '-', plain: ' ' };

function table(head: Row, rows: readonly Row[]): string[] {
  return rows.length === 0 ? [] : ['', ...columns([head, ...rows.map(([name, ...cells]) => [`  ${name}`, ...cells])])];
}

function describe(report: BalanceReport, scenario: Scenario, hexes: readonly string[], seed: string): string[] {
  const t = translatorOf(words.balanceWords, 'en');
  const terms = termsOf(translatorOf(termWords, 'en'), 'en', scenario);
  const labels = labelHexes(hexes);
  const where = (corner: string): string => terms.place(corner, labels);
  const figure = (value: number): number => Number(value.toFixed(1));
  const shares = (title: string, all: Readonly<Record<string, Share>>, nameOf: (id: string) => string): string[] =>
    table(
      [title, 'Hexes', 'Pips', 'Fair share'],
      Object.entries(all).map(([id, share]) => [nameOf(id), share.hexes, share.pips, figure(share.fairShare)]),
    );
  const { headline, summary, remarks } = verdictOf(report, t, terms);
  return [
    `${terms.text(scenario.title)}, ${report.players} players, seed ${seed}`,
    '',
    `${headline}. ${summary}`,
    ...remarks.map(({ tone, text }) => `  ${SIGNS[tone]} ${text}`),
    ...shares('Resources', report.resources, (product) => productName(product, t, terms)),
    ...shares('Regions', report.regions, terms.region),
    ...table(
      ['Opening draft', 'Score', 'Usual', 'Pips', 'Corners'],
      report.draft.seats.map(({ score, meanScore, pips, corners }, seat) => [
        t('seat', { seat: seat + 1 }),
        figure(score),
        figure(meanScore),
        pips,
        corners.map(where).join('; '),
      ]),
    ),
    ...table(
      ['Best corners', 'Pips'],
      bestCorners(report, BEST_CORNERS).map(([corner, pips]) => [where(corner), pips]),
    ),
    ...table(
      ['Measures (lower is more even)', 'Here', 'Usual', 'Better than'],
      Object.entries(report.parts).map(([name, { value, mean, percentile }]) => [
        t(`parts.${name}`),
        figure(value),
        figure(mean),
        percentile === null ? '' : `${Math.floor(percentile)}%`,
      ]),
    ),
    ...(report.index === null ? [] : ['', t('index', { index: report.index })]),
  ];
}

export function addBalance(program: Command, output: Output): void {
  withTableFlags(program.command('balance <scenario>').description('measure how even a dealt board is'))
    .option(
      '--shuffles <n>',
      'how many shuffles to compare it with (default: up to 1000)',
      wholeNumber(1, MOST_SHUFFLES),
    )
    .option('--json', 'print JSON')
    .action(async (name: string, flags: BalanceFlags) => {
      const file = await loadScenario(name);
      const { scenario } = file;
      const onProgress = (done: number): void =>
        output.progress(done < 1 ? `${Math.floor(100 * done)}% of the shuffles` : '');
      await settingUp(file, () => {
        const rules = compile(scenario, setupOf(scenario, flags));
        const report = analyzeBalance(rules, flags.seed, { shuffles: flags.shuffles, onProgress });
        output.result(flags, report, () => describe(report, scenario, rules.grid.names.hex, flags.seed));
      });
    });
}
