import { Save } from 'lucide-react';
import { useRouter } from 'next/navigation';
import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useState } from 'react';
import { startDraft } from '../../_drafts/drafts.ts';
import { Button } from '../../_ui/Button.tsx';
import { routesFor } from '../../_ui/routes.ts';

/** Always a new draft, whatever ids match. */
export function SaveCopyButton({ text }: { readonly text: string }): ReactNode {
  const t = useTranslations('reference');
  const router = useRouter();
  const routes = routesFor(useLocale());
  const [saving, setSaving] = useState(false);
  async function save(): Promise<void> {
    setSaving(true);
    router.push(routes.editDraft(await startDraft(text)));
  }
  return (
    <Button icon={Save} aria-disabled={saving} onClick={saving ? undefined : save}>
      {t('saveCopy')}
    </Button>
  );
}
