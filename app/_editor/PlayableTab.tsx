import { useSearchParams } from 'next/navigation';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import type { Example } from '../../scenario-schema/format/example.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { RulesPage } from '../_reference/RulesPage.tsx';
import { EditorKeeper } from '../_table/designer/example/use-keeper.ts';
import { Preview } from '../_table/Preview.tsx';
import type { Editing } from './editing.ts';
import { visitToRule } from './use-rule-in-address.ts';
import { FaultNotice } from './VisualTab.tsx';
import { useKept, useWorkbench } from './workbench.ts';

interface PlayableTabProps {
  readonly show: 'preview' | 'page';
  readonly editing: Editing | undefined;
}

function PreviewTab({ scenario, editing }: { readonly scenario: Scenario; readonly editing?: Editing }): ReactNode {
  const { show } = useWorkbench();
  const [gameId, setGameId] = useKept<string | undefined>('preview.game', undefined);
  const keepExample = (example: Example): void => {
    editing?.edit((edited) => {
      edited.examples ??= [];
      edited.examples.push(example);
    });
    show('details', { path: `/examples/${scenario.examples?.length ?? 0}` });
  };
  return (
    <EditorKeeper value={keepExample}>
      <Preview
        scenario={scenario}
        draftId={useSearchParams().get('draft') ?? undefined}
        gameId={gameId}
        onGame={setGameId}
        editRule={(key) => show('rules', visitToRule(scenario, key))}
      />
    </EditorKeeper>
  );
}

/** The tabs that need a scenario without errors. */
export function PlayableTab({ show, editing }: PlayableTabProps): ReactNode {
  const t = useTranslations('editor');
  const { check } = useWorkbench();
  if (!check) return <p role="status">{t('problems.checking')}</p>;
  if (!check.scenario) return <FaultNotice title={t(`needsMending.${show}`)} />;
  return show === 'preview' ? (
    <PreviewTab scenario={check.scenario} editing={editing} />
  ) : (
    <RulesPage scenario={check.scenario} />
  );
}
