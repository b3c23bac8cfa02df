import { Copy, Download, FileWarning, Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useMemo } from 'react';
import { layoutView } from '../../engine/picture/layout-view.ts';
import { playerCountsOf } from '../../scenario-schema/format/scenario.ts';
import { readScenario } from '../../scenario-schema/read/read-scenario.ts';
import { BoardPicture } from '../_board/BoardPicture.tsx';
import { useTerms } from '../_i18n/use-terms.ts';
import { Badge } from '../_ui/Badge.tsx';
import { Button } from '../_ui/Button.tsx';
import { Icon } from '../_ui/Icon.tsx';
import { routesFor } from '../_ui/routes.ts';
import styles from './Drafts.module.css';
import { type Draft, isFromNewerRelease } from './draft.ts';
import { downloadDraft } from './draft-file.ts';
import { glanceAt } from './glance.ts';

interface DraftCardProps {
  readonly draft: Draft;
  readonly onDuplicate: () => void;
  readonly onDelete: (title: string) => void;
}

export function DraftCard({ draft, onDuplicate, onDelete }: DraftCardProps): ReactNode {
  const t = useTranslations('drafts');
  const locale = useLocale();
  const terms = useTerms();
  const { scenario, shaped, view, glance } = useMemo(() => {
    const read = readScenario(draft.text);
    return { ...read, view: read.shaped && layoutView(read.shaped, 0), glance: glanceAt(draft.text) };
  }, [draft.text]);
  const title = terms.text(glance.title).trim() || t('untitled');
  const newer = isFromNewerRelease(draft);
  const changed = new Date(draft.updatedAt).toLocaleString(locale, { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li className={styles.card}>
      <div className={styles.picture}>
        {shaped && view ? (
          <BoardPicture view={view} scenario={shaped} label={t('boardOf', { title })} />
        ) : (
          <Icon of={FileWarning} />
        )}
      </div>
      <div className={styles.about}>
        <h2>
          <Link prefetch={false} href={routesFor(locale).editDraft(draft.id)}>
            {title}
          </Link>
        </h2>
        <p>{t('changed', { when: changed })}</p>
        <div className={styles.foot}>
          {scenario && !newer ? (
            <Badge>{terms.players(playerCountsOf(scenario))}</Badge>
          ) : (
            <Badge icon={FileWarning}>{t(newer ? 'newer' : 'hasProblems')}</Badge>
          )}
          <div className={styles.actions}>
            <Button variant="quiet" icon={Copy} iconOnly disabled={newer} onClick={onDuplicate}>
              {t('duplicate', { title })}
            </Button>
            <Button variant="quiet" icon={Download} iconOnly onClick={() => downloadDraft(draft.text)}>
              {t('download', { title })}
            </Button>
            <Button variant="quiet" icon={Trash2} iconOnly onClick={() => onDelete(title)}>
              {t('delete', { title })}
            </Button>
          </div>
        </div>
      </div>
    </li>
  );
}

/** One damaged record must not take the list with it. */
export function UnreadableCard({ draft }: Pick<DraftCardProps, 'draft'>): ReactNode {
  const t = useTranslations('drafts');
  const raw = typeof draft.text === 'string' ? draft.text : JSON.stringify(draft);
  return (
    <li className={styles.empty}>
      <p>{t('unreadable')}</p>
      <Button icon={Download} onClick={() => downloadDraft(raw)}>
        {t('downloadRaw')}
      </Button>
    </li>
  );
}
