import { useFormatter, useTranslations } from 'next-intl';
import type { Fixture } from '../../scenario-schema/events/schedule.ts';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { useTerms } from '../_i18n/use-terms.ts';

export interface EventWords {
  readonly title: string;
  /** Rounds and tables are counted from 0 here, and from 1 for people. */
  round(round: number): string;
  tables(tables: readonly number[]): string;
  scenario(key: string): string;
  /** The players and the added expansions. */
  seating(fixture: Fixture): string;
}

export function useEventWords({ title, rounds, scenarios }: Pack): EventWords {
  const t = useTranslations('events');
  const terms = useTerms();
  const format = useFormatter();
  const titleOf = (key: string): string => terms.text(scenarios[key].title).trim() || key;
  return {
    title: title.trim() || t('untitled'),
    round: (round) => [t('round', { round: round + 1 }), rounds[round].title?.trim()].filter(Boolean).join(': '),
    tables: (tables) =>
      t('tables', { count: tables.length, tables: format.list(tables.map((table) => `${table + 1}`)) }),
    scenario(key): string {
      const namesakes = Object.keys(scenarios).filter((other) => titleOf(other) === titleOf(key));
      return namesakes.length > 1 ? `${titleOf(key)} (${namesakes.indexOf(key) + 1})` : titleOf(key);
    },
    seating: (fixture) => [terms.players([fixture.players]), ...fixture.with.map(terms.expansion)].join(' · '),
  };
}
