import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Fixture } from '../../scenario-schema/events/schedule.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { rulesQuery } from '../_reference/page/table-choice.ts';
import { routesFor } from '../_ui/routes.ts';
import { withQuery } from '../_ui/source.ts';
import styles from './Events.module.css';
import { sourceFor } from './source-for.ts';

interface TableLinksProps {
  readonly scenario: Scenario;
  readonly fixture: Fixture;
  /** The round and the table, in words. */
  readonly where: string;
  /** A game's address holds its seed, so there is none while that is a secret. */
  readonly playable: boolean;
}

/** The rules and the game of one table, with its own players, expansions and options. No bot takes a seat. */
export function TableLinks({ scenario, fixture, where, playable }: TableLinksProps): ReactNode {
  const t = useTranslations('events.scenarios');
  const routes = routesFor(useLocale());
  const source = sourceFor(scenario);
  const seats = Array(fixture.players).fill('person').join();
  const link = (name: 'rules' | 'play', href: string): ReactNode => (
    <Link href={href} prefetch={false} aria-label={`${t(name)}: ${where}`}>
      {t(name)}
    </Link>
  );
  return (
    <span className={styles.links}>
      {link('rules', withQuery(routes.rulesOf(source), rulesQuery(fixture)))}
      {playable && link('play', withQuery(routes.playOf(source, fixture), { seats }))}
    </span>
  );
}
