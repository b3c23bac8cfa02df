import { Trash2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { ConfirmDialog } from '../_ui/ConfirmDialog.tsx';
import { useEditing } from './editing.ts';
import { errorsAddedBy } from './edits/overlay-parts.ts';

type Removal = (scenario: Scenario) => void;

interface Request {
  readonly name: string;
  readonly removal: Removal;
  /** What else goes with it. With this, the user is always asked. */
  readonly warning?: string;
  readonly onRemoved?: () => void;
}

/** Removes a named thing, and asks first if rules still use it. The question is to be put on the page. */
export function useRemoval(): [remove: (request: Request) => void, question: ReactNode] {
  const t = useTranslations('editor.rules.removal');
  const { scenario, edit } = useEditing();
  const [asked, ask] = useState<Request & { readonly count: number }>();
  const close = (): void => ask(undefined);
  function carryOut({ removal, onRemoved }: Request): void {
    close();
    edit(removal);
    onRemoved?.();
  }
  function remove(request: Request): void {
    const count = errorsAddedBy(scenario, request.removal);
    if (count > 0 || request.warning) ask({ ...request, count });
    else carryOut(request);
  }

  const question = (
    <ConfirmDialog
      open={asked !== undefined}
      title={asked && t('ask', { name: asked.name })}
      decline={t('keep')}
      confirm={t('anyway')}
      icon={Trash2}
      onConfirm={() => asked && carryOut(asked)}
      onClose={close}
    >
      {asked?.warning && <p>{asked.warning}</p>}
      {asked?.count ? <p>{t('inUse', { count: asked.count })}</p> : null}
    </ConfirmDialog>
  );
  return [remove, question];
}
