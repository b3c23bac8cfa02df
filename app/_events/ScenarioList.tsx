import { BookOpen, Play, Printer } from 'lucide-react';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import type { Pack } from '../../scenario-schema/format/pack.ts';
import { playerCountsOf, type Scenario } from '../../scenario-schema/format/scenario.ts';
import { fingerprintOf } from '../../scenario-schema/share/fingerprint.ts';
import { useTerms } from '../_i18n/use-terms.ts';
import { Fingerprint } from '../_share/Fingerprint.tsx';
import { ButtonLink } from '../_ui/Button.tsx';
import { routesFor } from '../_ui/routes.ts';
import { withQuery } from '../_ui/source.ts';
import styles from './Events.module.css';
import { sourceFor } from './source-for.ts';
import { useEventWords } from './use-event-words.ts';

interface EntryProps {
  readonly title: string;
  readonly scenario: Scenario;
  readonly children: ReactNode;
}

function Entry({ title, scenario, children }: EntryProps): ReactNode {
  const t = useTranslations('events.scenarios');
  const routes = routesFor(useLocale());
  const terms = useTerms();
  const source = sourceFor(scenario);
  const code = useMemo(() => fingerprintOf(scenario), [scenario]);
  // The boards are on the event's cards. A set-up sheet would show another seed's.
  const kit = withQuery(routes.printOf(source), { parts: 'aid,rules,cutOuts' });
  return (
    <li className={styles.entry}>
      <div>
        <h3>{title}</h3>
        <p className={styles.note}>
          {terms.players(playerCountsOf(scenario))} · <Fingerprint code={code} />
        </p>
      </div>
      <div className={styles.commands}>
        <ButtonLink size="small" icon={BookOpen} prefetch={false} href={routes.rulesOf(source)}>
          {t('rules')}
        </ButtonLink>
        <ButtonLink size="small" icon={Play} prefetch={false} href={routes.playOf(source)}>
          {t('play')}
        </ButtonLink>
        <ButtonLink size="small" icon={Printer} prefetch={false} href={kit}>
          {t('kit')}
        </ButtonLink>
        {children}
      </div>
    </li>
  );
}

export function ScenarioList({
  pack,
  commands,
}: {
  readonly pack: Pack;
  readonly commands: (key: string) => ReactNode;
}): ReactNode {
  const words = useEventWords(pack);
  return (
    <ul className={styles.entries}>
      {Object.entries(pack.scenarios).map(([key, scenario]) => (
        <Entry key={key} title={words.scenario(key)} scenario={scenario}>
          {commands(key)}
        </Entry>
      ))}
    </ul>
  );
}
