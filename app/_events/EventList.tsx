import { GitCompareArrows, Plus, Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { OpenFileButton, OpenFileFeedback } from '../_drafts/OpenFile.tsx';
import { useFileOpener } from '../_drafts/use-file-opener.ts';
import { useStored } from '../_drafts/use-stored.ts';
import { useWhen } from '../_i18n/use-when.ts';
import { Button, ButtonLink } from '../_ui/Button.tsx';
import { ConfirmDialog } from '../_ui/ConfirmDialog.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { Page } from '../_ui/Page.tsx';
import { Panel } from '../_ui/Panel.tsx';
import { routesFor } from '../_ui/routes.ts';
import styles from './Events.module.css';
import { discard, type KeptKind, keepNew, type Listed, listKept } from './keeping/event-store.ts';
import { newEvent } from './prepare/edits.ts';

/** The packs of one event are one entry, newest first. */
function groupsOf(listed: readonly Listed[], kind: KeptKind): Listed[][] {
  const groups = new Map<string, Listed[]>();
  for (const entry of listed.filter(({ item }) => item.kind === kind)) {
    const key = kind === 'pack' ? entry.eventId : entry.item.id;
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  return [...groups.values()];
}

function Shelf({ kind, listed }: { readonly kind: KeptKind; readonly listed: readonly Listed[] }): ReactNode {
  const t = useTranslations('events');
  const routes = routesFor(useLocale());
  const when = useWhen();
  const [doomed, setDoomed] = useState<readonly Listed[]>();
  const groups = groupsOf(listed, kind);
  const titleOf = ([{ title }]: readonly Listed[]): string => title || t('untitled');

  return (
    <Panel title={t(`list.${kind}.title`)}>
      {groups.length === 0 && <p className={styles.note}>{t(`list.${kind}.empty`)}</p>}
      <ul className={styles.entries}>
        {groups.map((group) => (
          <li key={group[0].item.id} className={styles.entry}>
            <div>
              <h3>
                <Link href={routes[kind](group[0].item.id)}>{titleOf(group)}</Link>
              </h3>
              <p className={styles.note}>
                {t('list.about', { rounds: group[0].rounds, when: when(group[0].time), versions: group.length })}
              </p>
            </div>
            <Button variant="quiet" icon={Trash2} iconOnly onClick={() => setDoomed(group)}>
              {t('list.deleteNamed', { title: titleOf(group) })}
            </Button>
          </li>
        ))}
      </ul>
      {doomed && (
        <ConfirmDialog
          open
          title={t('list.deleteNamed', { title: titleOf(doomed) })}
          confirm={t('list.delete')}
          onConfirm={() => discard(doomed.map(({ item }) => item)).finally(() => setDoomed(undefined))}
          onClose={() => setDoomed(undefined)}
        >
          <p>{t(`list.${kind}.deleting`)}</p>
        </ConfirmDialog>
      )}
    </Panel>
  );
}

export function EventList(): ReactNode {
  const t = useTranslations('events');
  const router = useRouter();
  const routes = routesFor(useLocale());
  const opener = useFileOpener();
  const stored = useStored(listKept);
  const start = async (): Promise<void> => router.push(routes.event(await keepNew('event', newEvent())));
  const actions = (
    <>
      <ButtonLink icon={GitCompareArrows} href={routes.compare}>
        {t('list.compare')}
      </ButtonLink>
      <OpenFileButton opener={opener} />
      <Button variant="primary" icon={Plus} onClick={start}>
        {t('list.new')}
      </Button>
    </>
  );
  return (
    <Page title={t('title')} lead={t('lead')} actions={actions}>
      <div className={styles.stack}>
        <OpenFileFeedback opener={opener} />
        {stored.status === 'unavailable' && <Notice tone="warning">{t('list.unavailable')}</Notice>}
        {stored.status === 'ready' && (
          <div className={styles.columns}>
            <Shelf kind="event" listed={stored.value} />
            <Shelf kind="pack" listed={stored.value} />
          </div>
        )}
        <p className={styles.note}>
          {t('list.kept')}{' '}
          <Link href={routes.guidePage('events')} prefetch={false}>
            {t('list.guide')}
          </Link>
        </p>
      </div>
    </Page>
  );
}
