'use client';
import { Share2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ComponentProps, lazy, type ReactNode, Suspense, useState } from 'react';
import { createPortal } from 'react-dom';
import { Button } from '../_ui/Button.tsx';
import { Dialog } from '../_ui/Dialog.tsx';
import { Notice } from '../_ui/Notice.tsx';
import type { Subject } from './shared.ts';

function NotLoaded(): ReactNode {
  return <Notice tone="error">{useTranslations('ui.share')('failed')}</Notice>;
}

const Sharing = lazy(() => import('./Sharing.tsx').catch(() => ({ default: NotLoaded })));

interface ShareButtonProps extends ComponentProps<typeof Button> {
  /** A function is asked at the moment of the click. */
  readonly subject: Subject | (() => Subject);
}

/** Opens the Share dialog, whose code and messages are fetched only then. It works on any page. */
export function ShareButton({ subject, children, ...button }: ShareButtonProps): ReactNode {
  const t = useTranslations('ui.share');
  const [shown, setShown] = useState<Subject>();
  const [used, setUsed] = useState(false);
  function open(): void {
    setShown(typeof subject === 'function' ? subject() : subject);
    setUsed(true);
  }
  const waiting = <p role="status">{t('loading')}</p>;
  return (
    <>
      <Button icon={Share2} aria-haspopup="dialog" {...button} onClick={open}>
        {children ?? t('title')}
      </Button>
      {/* Out of reach of the styles of the card or the bar that holds the button. */}
      {used &&
        createPortal(
          <Dialog open={shown !== undefined} title={t('title')} onClose={() => setShown(undefined)}>
            <Suspense fallback={waiting}>
              {shown && <Sharing subject={shown} waiting={waiting} failure={<NotLoaded />} />}
            </Suspense>
          </Dialog>,
          document.body,
        )}
    </>
  );
}
