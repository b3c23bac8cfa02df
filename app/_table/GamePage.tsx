import { BookOpen, FlaskConical, History } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useText } from '../_i18n/use-text.ts';
import { EditLink } from '../_source/EditLink.tsx';
import { ButtonLink } from '../_ui/Button.tsx';
import { Page } from '../_ui/Page.tsx';
import { routesFor } from '../_ui/routes.ts';
import { sourceOf } from '../_ui/source.ts';
import { rulesAddress } from './moves/use-rules.ts';
import { Session } from './Session.tsx';
import { OpenRecord } from './saved/OpenRecord.tsx';
import type { Sitting } from './sitting.ts';

interface GamePageProps {
  readonly sitting: Sitting;
  readonly onSit: (sitting: Sitting) => void;
}

/** A game as a page of its own, with the ways to its rules and to other games. */
export function GamePage({ sitting, onSit }: GamePageProps): ReactNode {
  const t = useTranslations();
  const routes = routesFor(useLocale());
  const router = useRouter();
  const text = useText();
  const { draft } = sitting.origin;
  const source = sourceOf(sitting.origin);
  const rules = rulesAddress(sitting, routes);
  const actions = (
    <>
      {rules && (
        <ButtonLink size="small" icon={BookOpen} href={rules}>
          {t('table.rules')}
        </ButtonLink>
      )}
      {source && !sitting.checking && (
        <ButtonLink size="small" icon={FlaskConical} href={routes.labOf(source)}>
          {t('table.lab')}
        </ButtonLink>
      )}
      {source && <EditLink source={source} />}
      <ButtonLink size="small" icon={History} href={routes.games}>
        {t('table.saved.title')}
      </ButtonLink>
    </>
  );
  return (
    <Page title={text(sitting.opening.scenario.title)} width="wide" actions={actions}>
      <Session
        standalone
        sitting={sitting}
        onSit={onSit}
        editRule={draft ? (key) => router.push(routes.editRule(draft, key)) : undefined}
        tools={<OpenRecord size="small" onOpen={onSit} />}
      />
    </Page>
  );
}
