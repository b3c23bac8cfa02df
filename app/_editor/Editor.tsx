import { useTranslations } from 'next-intl';
import {
  type ComponentType,
  type ReactNode,
  useCallback,
  useMemo,
  useRef,
  useState,
  useSyncExternalStore,
} from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Overlay } from '../../scenario-schema/format/overlay.ts';
import type { OpenedDraft } from '../_drafts/autosave.ts';
import { useLabStopsOnLeaving } from '../_lab/run/last-session.ts';
import { Notice } from '../_ui/Notice.tsx';
import { Tabs } from '../_ui/Tabs.tsx';
import { BalanceTab } from './balance/BalanceTab.tsx';
import { BoardTab } from './board/BoardTab.tsx';
import { BoxesTab } from './boxes/BoxesTab.tsx';
import { DetailsTab } from './details/DetailsTab.tsx';
import { TextHistory } from './document/text-history.ts';
import { useUndoKeys, useVisualEditing } from './document/use-document.ts';
import styles from './Editor.module.css';
import { JsonTab } from './json/JsonTab.tsx';
import { LabTab } from './LabTab.tsx';
import { PlayableTab } from './PlayableTab.tsx';
import { ProblemList } from './problems/ProblemList.tsx';
import { useCheck } from './problems/use-check.ts';
import { RulesTab } from './rules/RulesTab.tsx';
import { EditorHeader } from './session/EditorHeader.tsx';
import { TablesTab } from './tables/TablesTab.tsx';
import { TAB_ICONS, TABS } from './tabs.ts';
import { useRuleInAddress } from './use-rule-in-address.ts';
import { useVisitFocus } from './use-visit-focus.ts';
import { VisualTab } from './VisualTab.tsx';
import { type Tab, type Visit, WorkbenchContext } from './workbench.ts';

const VISUAL_TABS: Partial<Record<Tab, ComponentType>> = {
  board: BoardTab,
  tables: TablesTab,
  rules: RulesTab,
  details: DetailsTab,
  balance: BalanceTab,
  boxes: BoxesTab,
};

interface EditorProps {
  readonly draft: OpenedDraft;
  readonly library: readonly Overlay[];
  /** Hears the id under which a reload will find the work. */
  readonly onStoredAs: (id: string) => void;
}

export function Editor({ draft, library, onStoredAs }: EditorProps): ReactNode {
  const t = useTranslations('editor');
  const [history] = useState(() => new TextHistory(draft.text));
  const { text } = useSyncExternalStore(history.subscribe, history.getState);
  const editing = useVisualEditing(history, text);
  const { check, withExamples, complete, mend } = useCheck(history);
  const [tab, setTab] = useState<Tab>(editing ? 'board' : 'json');
  const [visited, setVisited] = useState<Visit>();
  const [selected, select] = useState<readonly string[]>([]);
  const [kept] = useState(() => new Map<string, unknown>());
  useUndoKeys(history);
  useLabStopsOnLeaving();

  const frame = useRef<HTMLDivElement>(null);
  useVisitFocus(frame, visited);

  // This renders for each hex that is painted. What does not depend on the text keeps its identity, and so rests.
  const pickLayout = editing?.pickLayout;
  const show = useCallback(
    (next: Tab, visit?: Visit): void => {
      if (visit?.layout !== undefined) pickLayout?.(visit.layout);
      // A copy, so that a second click on one problem is noticed too.
      setVisited(visit && { ...visit });
      setTab(next);
    },
    [pickLayout],
  );
  useRuleInAddress(editing?.scenario, show);
  const tabs = useMemo(() => TABS.map((id) => ({ id, label: t(`tabs.${id}`), icon: TAB_ICONS[id] })), [t]);
  const current = check?.text === text ? check : undefined;
  const played = current && complete ? withExamples : undefined;
  const workbench = useMemo(
    () => ({
      library,
      check: current,
      exampleFaults: played?.problems.filter(({ path }) => path.startsWith('/examples/')) ?? [],
      selected,
      visited,
      kept,
      select,
      show,
    }),
    [library, current, played, selected, visited, kept, show],
  );

  const Tools = VISUAL_TABS[tab];
  return (
    <WorkbenchContext value={workbench}>
      <div ref={frame} className={styles.editor}>
        <EditorHeader
          draft={draft}
          history={history}
          title={editing?.scenario.title}
          sound={check?.scenario}
          onStoredAs={onStoredAs}
        />
        <Tabs label={t('tabsLabel')} tabs={tabs} selected={tab} onSelect={show} className={styles.tabs}>
          <ErrorBoundary resetKeys={[tab, text]} fallback={<Notice tone="error">{t('tabFailed')}</Notice>}>
            {Tools && (
              <VisualTab editing={editing}>
                <Tools />
              </VisualTab>
            )}
            {tab === 'json' && <JsonTab history={history} check={played ?? current} editing={editing} />}
            {(tab === 'preview' || tab === 'page') && <PlayableTab show={tab} editing={editing} />}
            {tab === 'lab' && <LabTab draftId={draft.id} />}
          </ErrorBoundary>
        </Tabs>
        <ProblemList check={withExamples} stale={!current || !complete} tab={tab} onFix={mend} onShow={show} />
      </div>
    </WorkbenchContext>
  );
}
