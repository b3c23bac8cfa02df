import type { Command } from 'commander';
import { playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { textIn } from '../../../scenario-schema/format/text.ts';
import { fingerprintOf } from '../../../scenario-schema/share/fingerprint.ts';
import type { JsonFlag } from '../arguments.ts';
import { columns, type Output } from '../output.ts';
import { bundledFiles } from '../package-files.ts';
import { loadScenario } from '../scenario-file.ts';

interface Listing {
  readonly id: string;
  readonly title: string;
  readonly fingerprint: string;
  readonly players: readonly number[];
  readonly expansions: NonNullable<Scenario['expansions']>;
}

async function listingOf(path: string): Promise<Listing> {
  const { scenario } = await loadScenario(path);
  const { id, title, expansions = {} } = scenario;
  return {
    id,
    title: textIn(title, 'en'),
    fingerprint: fingerprintOf(scenario),
    players: playerCountsOf(scenario),
    expansions,
  };
}

function describe(listings: readonly Listing[]): string[] {
  const rows = listings.map(({ id, title, fingerprint, players, expansions }) => {
    const used = Object.entries(expansions).map(([name, use]) => (use === 'optional' ? `${name} (optional)` : name));
    return [id, title, players.join(', '), used.join(', '), fingerprint];
  });
  return columns([['ID', 'TITLE', 'PLAYERS', 'EXPANSIONS', 'FINGERPRINT'], ...rows]);
}

export function addList(program: Command, output: Output): void {
  program
    .command('list')
    .description('list the bundled scenarios')
    .option('--json', 'print JSON')
    .action(async (flags: JsonFlag) => {
      output.result(flags, await Promise.all([...bundledFiles().values()].map(listingOf)), describe);
    });
}
