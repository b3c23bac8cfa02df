import Link from 'next/link';
import { useLocale } from 'next-intl';
import type { ReactNode } from 'react';
import { playerCountsOf } from '../../scenario-schema/format/scenario.ts';
import { useTerms } from '../_i18n/use-terms.ts';
import { routesFor } from '../_ui/routes.ts';
import { bundledScenarios } from './bundled.ts';
import styles from './ScenarioChoice.module.css';

/** The bundled scenarios, for an address that names none. It runs on the server. */
export function ScenarioChoice({ route = 'play' }: { readonly route?: 'play' | 'lab' | 'print' }): ReactNode {
  const routes = routesFor(useLocale());
  const terms = useTerms();
  return (
    <ul className={styles.choices}>
      {bundledScenarios().map(({ id, scenario }) => (
        <li key={id}>
          <Link prefetch={false} href={routes[route](id)}>
            {terms.text(scenario.title)}
          </Link>
          <span>{terms.players(playerCountsOf(scenario))}</span>
          <p>{terms.text(scenario.summary)}</p>
        </li>
      ))}
    </ul>
  );
}
