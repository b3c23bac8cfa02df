import { BookOpen, Braces, Download, Hexagon, Play, Redo2, SlidersHorizontal, Table2, Undo2 } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useState, useSyncExternalStore } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import type { Overlay } from '../../scenario-schema/format/overlay.ts';
import type { Problem } from '../../scenario-schema/problems/finding.ts';
import type { OpenedDraft } from '../_drafts/autosave.ts';
import { downloadDraft } from '../_drafts/draft-file.ts';
import { glanceAt } from '../_drafts/glance.ts';
import { OpenFileButton, OpenFileFeedback } from '../_drafts/OpenFile.tsx';
import { useAutosave } from '../_drafts/use-autosave.ts';
import { useFileOpener } from '../_drafts/use-file-opener.ts';
import { useText } from '../_i18n/use-text.ts';
import { Button } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import { Tabs } from '../_ui/Tabs.tsx';
import { BoardTab } from './board/BoardTab.tsx';
import { TextHistory } from './document/text-history.ts';
import { useUndoKeys, useVisualEditing } from './document/use-document.ts';
import styles from './Editor.module.css';
import type { Brush } from './edits/brushes.ts';
import { JsonTab } from './json/JsonTab.tsx';
import { PlayableTab } from './PlayableTab.tsx';
import { ProblemList } from './problems/ProblemList.tsx';
import { useCheck } from './problems/use-check.ts';
import { RulesTab } from './rules/RulesTab.tsx';
import { SaveNotices, SaveStatus } from './SaveStatus.tsx';
import { TablesTab } from './tables/TablesTab.tsx';
import { VisualTab } from './VisualTab.tsx';

const TAB_ICONS = {
  board: Hexagon,
  tables: Table2,
  rules: SlidersHorizontal,
  json: Braces,
  preview: Play,
  page: BookOpen,
};
type Tab = keyof typeof TAB_ICONS;
const TABS = Object.keys(TAB_ICONS) as Tab[];

interface EditorProps {
  readonly draft: OpenedDraft;
  readonly library: readonly Overlay[];
  /** Hears the id under which a reload will find the work. */
  readonly onStoredAs: (id: string) => void;
}

export function Editor({ draft, library, onStoredAs }: EditorProps): ReactNode {
  const t = useTranslations('editor');
  const untitled = useTranslations('drafts')('untitled');
  const textOf = useText();
  const [history] = useState(() => new TextHistory(draft.text));
  const { text, canUndo, canRedo } = useSyncExternalStore(history.subscribe, history.getState);
  const editing = useVisualEditing(history, text);
  const save = useAutosave(draft, history);
  const { check, withExamples, complete } = useCheck(history);
  const opener = useFileOpener();
  const [tab, setTab] = useState<Tab>(editing ? 'board' : 'json');
  const [brush, setBrush] = useState<Brush>({ tool: 'terrain', value: 'forest' });
  const [visited, setVisited] = useState<Problem>();
  const firstTitle = useMemo(() => glanceAt(draft.text).title, [draft]);
  useUndoKeys(history);

  const storedAs = save.status === 'untouched' ? undefined : save.id;
  useEffect(() => {
    if (storedAs) onStoredAs(storedAs);
  }, [storedAs, onStoredAs]);

  function show(next: Tab, problem?: Problem): void {
    if (problem?.layout !== undefined) editing?.pickLayout(problem.layout);
    // A copy, so that a second click on one problem is noticed too.
    setVisited(problem && { ...problem });
    setTab(next);
  }

  const download = (): void => downloadDraft(history.text);
  const current = check?.text === text ? check : undefined;
  const showFault = (): void =>
    show(
      'json',
      current?.problems.find(({ severity }) => severity === 'error'),
    );
  return (
    <div className={styles.editor}>
      <div className={styles.header}>
        <div className={styles.titles}>
          <h1>{textOf(editing?.scenario.title ?? firstTitle).trim() || untitled}</h1>
          <SaveStatus status={save.status} />
        </div>
        <div className={styles.commands}>
          <Button icon={Undo2} iconOnly disabled={!canUndo} onClick={history.undo}>
            {t('undo')}
          </Button>
          <Button icon={Redo2} iconOnly disabled={!canRedo} onClick={history.redo}>
            {t('redo')}
          </Button>
          <OpenFileButton opener={opener} iconOnly />
          <Button icon={Download} className={styles.download} onClick={download}>
            <span>{t('download')}</span>
          </Button>
        </div>
      </div>
      <SaveNotices save={save} onDownload={download} />
      <OpenFileFeedback opener={opener} />
      <Tabs
        label={t('tabsLabel')}
        tabs={TABS.map((id) => ({ id, label: t(`tabs.${id}`), icon: TAB_ICONS[id] }))}
        selected={tab}
        onSelect={show}
        className={styles.tabs}
      >
        <ErrorBoundary resetKeys={[tab, text]} fallback={<Notice tone="error">{t('tabFailed')}</Notice>}>
          {(tab === 'board' || tab === 'tables' || tab === 'rules') && (
            <VisualTab editing={editing} check={current} onShowFault={showFault}>
              {tab === 'board' && <BoardTab brush={brush} onBrush={setBrush} check={current} visited={visited} />}
              {tab === 'tables' && <TablesTab />}
              {tab === 'rules' && <RulesTab library={library} />}
            </VisualTab>
          )}
          {tab === 'json' && (
            <JsonTab history={history} check={current && complete ? withExamples : current} visited={visited} />
          )}
          {(tab === 'preview' || tab === 'page') && <PlayableTab show={tab} check={current} onShowFault={showFault} />}
        </ErrorBoundary>
      </Tabs>
      <ProblemList
        check={withExamples}
        stale={!current || !complete}
        inText={tab === 'json'}
        onShowText={(problem) => show('json', problem)}
        onShowPlace={editing?.readOnly === false ? (problem): void => show('board', problem) : undefined}
      />
    </div>
  );
}
