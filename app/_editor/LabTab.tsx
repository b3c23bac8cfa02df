import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import { lazy, type ReactNode, Suspense } from 'react';
import { LoadFailure, Waiting } from '../_ui/Status.tsx';
import { FaultNotice } from './VisualTab.tsx';
import { useWorkbench } from './workbench.ts';

const Lab = lazy(() =>
  import('../_lab/Lab.tsx').then(
    (loaded) => ({ default: loaded.Lab }),
    () => ({ default: LoadFailure }),
  ),
);

export function LabTab({ draftId }: { readonly draftId: string }): ReactNode {
  const t = useTranslations('editor');
  const { check, show } = useWorkbench();
  // The address names the draft once it is stored, and follows it if it becomes a copy.
  const draft = useSearchParams().get('draft') ?? undefined;
  const checking = <Waiting>{t('problems.checking')}</Waiting>;
  if (!check) return checking;
  return (
    <Suspense fallback={checking}>
      <Lab
        subject={draftId}
        host={{ origin: { draft }, scenario: check.scenario, edit: (path, tab) => show(tab, { path }) }}
        unplayable={<FaultNotice title={t('needsMending.lab')} />}
      />
    </Suspense>
  );
}
