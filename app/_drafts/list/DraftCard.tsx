import { FileWarning } from 'lucide-react';
import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import { memo, type ReactNode, useMemo, useRef } from 'react';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import { playerCountsOf, type Scenario } from '../../../scenario-schema/format/scenario.ts';
import { readScenario } from '../../../scenario-schema/read/read-scenario.ts';
import { BoardPicture } from '../../_board/BoardPicture.tsx';
import { useNearScreen } from '../../_browser/use-near-screen.ts';
import { useTerms } from '../../_i18n/use-terms.ts';
import { useWhen } from '../../_i18n/use-when.ts';
import { Badge } from '../../_ui/Badge.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { routesFor } from '../../_ui/routes.ts';
import { DownloadButton } from '../DownloadButton.tsx';
import styles from '../Drafts.module.css';
import { type Draft, isFromNewerRelease, rawTextOf } from '../draft.ts';

const Picture = memo(
  ({ scenario, label }: { readonly scenario: Scenario; readonly label: string }): ReactNode => (
    <BoardPicture view={layoutView(scenario, 0)} scenario={scenario} label={label} />
  ),
);

interface DraftCardProps {
  readonly draft: Draft;
  readonly title: string;
  /** Its buttons. */
  readonly children: ReactNode;
}

/** The text is checked and drawn only once the card has come near the screen. */
export function DraftCard({ draft, title, children }: DraftCardProps): ReactNode {
  const t = useTranslations('drafts');
  const routes = routesFor(useLocale());
  const terms = useTerms();
  const when = useWhen();
  const card = useRef<HTMLLIElement>(null);
  const seen = useNearScreen(card);
  const read = useMemo(() => (seen ? readScenario(draft.text) : undefined), [seen, draft.text]);
  const newer = isFromNewerRelease(draft);
  const { trashedAt } = draft;
  return (
    <li ref={card} className={styles.card}>
      <div className={styles.picture}>
        {read?.shaped ? (
          <Picture scenario={read.shaped} label={t('boardOf', { title })} />
        ) : (
          read && <Icon of={FileWarning} />
        )}
      </div>
      <div className={styles.about}>
        <h2>
          {trashedAt === undefined ? (
            <Link prefetch={false} href={routes.editDraft(draft.id)}>
              {title}
            </Link>
          ) : (
            title
          )}
        </h2>
        <p>{t(trashedAt === undefined ? 'changed' : 'trash.since', { when: when(trashedAt ?? draft.updatedAt) })}</p>
        <div className={styles.foot}>
          {read?.scenario && !newer ? (
            <Badge>{terms.players(playerCountsOf(read.scenario))}</Badge>
          ) : (
            read && <Badge icon={FileWarning}>{t(newer ? 'newer' : 'hasProblems')}</Badge>
          )}
          <div className={styles.actions}>{children}</div>
        </div>
      </div>
    </li>
  );
}

/** One damaged record must not take the list with it. */
export function UnreadableCard({ draft, children }: Omit<DraftCardProps, 'title'>): ReactNode {
  const t = useTranslations('drafts');
  return (
    <li className={styles.empty}>
      <p>{t('unreadable')}</p>
      <DownloadButton text={() => rawTextOf(draft)}>{t('downloadRaw')}</DownloadButton>
      <div>{children}</div>
    </li>
  );
}
