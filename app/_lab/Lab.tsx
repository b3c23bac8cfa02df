'use client';
import { Bot, ChartColumn, MapIcon, MessageSquareText } from 'lucide-react';
import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useRef, useState, useSyncExternalStore } from 'react';
import { Icon } from '../_ui/Icon.tsx';
import { routesFor } from '../_ui/routes.ts';
import { type Host, HostContext } from './host.ts';
import styles from './Lab.module.css';
import { Results } from './results/Results.tsx';
import type { Experiment } from './run/experiment.ts';
import { sessionFor } from './run/last-session.ts';
import { LabSession } from './run/session.ts';
import { SetupForm } from './setup/SetupForm.tsx';

const PROMISES = { findings: MessageSquareText, charts: ChartColumn, heat: MapIcon, bots: Bot };

function Invitation(): ReactNode {
  const t = useTranslations('lab.invitation');
  const routes = routesFor(useLocale());
  return (
    <div className={styles.invitation}>
      <h2>{t('title')}</h2>
      <ul>
        {(Object.keys(PROMISES) as (keyof typeof PROMISES)[]).map((name) => (
          <li key={name}>
            <Icon of={PROMISES[name]} />
            {t(name)}
          </li>
        ))}
      </ul>
      <Link prefetch={false} href={routes.guidePage('lab')}>
        {t('guide')}
      </Link>
    </div>
  );
}

interface LabProps {
  /** Names the draft or the bundled scenario, whose form and results are found again under it. */
  readonly subject: string;
  readonly host: Host;
  /** Stands in for the form while the host has no scenario. */
  readonly unplayable?: ReactNode;
}

export function Lab({ subject, host, unplayable }: LabProps): ReactNode {
  const t = useTranslations('lab');
  // Nothing of a shared link is stored until its reader asks for that.
  const keptAs = host.origin.link === undefined ? subject : undefined;
  const [session] = useState(() => sessionFor(subject, () => new LabSession(keptAs)));
  const { choices, run } = useSyncExternalStore(session.subscribe, session.getState);
  const form = useRef<HTMLFormElement>(null);
  const results = useRef<HTMLElement>(null);
  const { scenario, origin } = host;
  const focusResults = (): void => results.current?.focus({ preventScroll: true });

  function start(experiment: Experiment): void {
    session.start(experiment);
    focusResults();
    // On a phone the results lie below the form. They have room to scroll to only once they are drawn.
    requestAnimationFrame(() => {
      const { top = 0 } = results.current?.getBoundingClientRect() ?? {};
      if (top < 0 || top > innerHeight / 2) results.current?.scrollIntoView();
    });
  }

  function cancel(): void {
    focusResults();
    session.cancel();
  }

  return (
    <HostContext value={host}>
      <div className={styles.lab}>
        <div className={styles.side}>
          {scenario ? (
            <SetupForm
              ref={form}
              {...{ scenario, choices }}
              draftId={origin.draft}
              choose={session.choose}
              onRun={start}
            />
          ) : (
            unplayable
          )}
        </div>
        <section ref={results} tabIndex={-1} aria-label={t('results')} className={styles.results} data-used={!!run}>
          {run ? (
            <Results run={run} onCancel={cancel} onRunAgain={scenario && ((): void => form.current?.requestSubmit())} />
          ) : (
            <Invitation />
          )}
        </section>
      </div>
    </HostContext>
  );
}
