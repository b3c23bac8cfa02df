'use client';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useState } from 'react';
import { Button } from '../_ui/Button.tsx';
import { type Installation, install, update } from './installation.ts';
import styles from './OfflineStatus.module.css';

/** For the footer: says when the site works offline, and offers a new version. It never reloads unasked. */
export function OfflineStatus(): ReactNode {
  const t = useTranslations('ui.offline');
  const [installation, setInstallation] = useState<Installation>('none');
  const [putOff, setPutOff] = useState(false);

  useEffect(() => {
    if (process.env.NODE_ENV !== 'production') return;
    const mounted = new AbortController();
    // Without HTTPS, or with storage blocked, there is no service worker, and the site works online as before.
    install(setInstallation, mounted.signal).catch(() => undefined);
    return (): void => mounted.abort();
  }, []);

  return (
    <div className={styles.status}>
      {installation !== 'none' && <p>{t(installation === 'storing' ? 'storing' : 'ready')}</p>}
      <div aria-live="polite">
        {installation === 'outdated' && !putOff && (
          <div className={styles.update}>
            <p>{t('update')}</p>
            <Button size="small" variant="primary" onClick={update}>
              {t('reload')}
            </Button>
            <Button size="small" onClick={() => setPutOff(true)}>
              {t('later')}
            </Button>
          </div>
        )}
      </div>
    </div>
  );
}
