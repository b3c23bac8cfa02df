import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { Button } from '../../_ui/Button.tsx';
import { Dialog } from '../../_ui/Dialog.tsx';
import { useEditing } from '../editing.ts';
import { errorsAddedBy } from '../edits/overlay-parts.ts';

type Removal = (scenario: Scenario) => void;

/** Removes a named thing, and asks first if rules still use it. The question is to be put on the page. */
export function useRemoval(): [remove: (name: string, removal: Removal) => void, question: ReactNode] {
  const t = useTranslations('editor.rules.removal');
  const { scenario, edit } = useEditing();
  const [asked, ask] = useState<{ readonly name: string; readonly count: number; readonly removal: Removal }>();
  const close = (): void => ask(undefined);

  function remove(name: string, removal: Removal): void {
    const count = errorsAddedBy(scenario, removal);
    if (count > 0) ask({ name, count, removal });
    else edit(removal);
  }
  function insist(): void {
    close();
    if (asked) edit(asked.removal);
  }
  const actions = (
    <>
      <Button onClick={close}>{t('keep')}</Button>
      <Button variant="danger" icon={Trash2} onClick={insist}>
        {t('anyway')}
      </Button>
    </>
  );
  const question = (
    <Dialog
      open={asked !== undefined}
      title={asked && t('ask', { name: asked.name })}
      actions={actions}
      onClose={close}
    >
      {asked && t('inUse', { count: asked.count })}
    </Dialog>
  );
  return [remove, question];
}
