import { Users } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { LayoutList } from './LayoutList.tsx';

export function LayoutsButton(): ReactNode {
  const t = useTranslations('editor.layouts');
  const [open, setOpen] = useState(false);
  const close = (): void => setOpen(false);
  return (
    <>
      <Button size="small" icon={Users} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        {t('manage')}
      </Button>
      <Dialog open={open} title={t('title')} onClose={close} actions={<Button onClick={close}>{t('done')}</Button>}>
        <LayoutList />
      </Dialog>
    </>
  );
}
