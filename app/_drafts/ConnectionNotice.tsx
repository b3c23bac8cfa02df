import { RotateCw } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useSyncExternalStore } from 'react';
import { Button } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import type { Connection } from './database.ts';
import { database } from './drafts.ts';

export function useConnection(): Connection {
  return useSyncExternalStore(database.subscribe, database.getState, database.getState).connection;
}

/** Says what to do when tabs of two releases meet. */
export function ConnectionNotice(): ReactNode {
  const t = useTranslations('drafts.connection');
  const connection = useConnection();
  if (connection === 'normal') return null;
  const reload = (
    <Button size="small" icon={RotateCw} onClick={() => location.reload()}>
      {t('reload')}
    </Button>
  );
  return (
    <Notice tone="warning" title={t(`${connection}Title`)} actions={connection === 'outdated' && reload}>
      {t(connection)}
    </Notice>
  );
}
