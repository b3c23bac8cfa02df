import { useLocale, useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useEffectEvent, useMemo, useRef, useState } from 'react';
import type { PlaceInText } from '../../../scenario-schema/assist/text-assistant.ts';
import { hexesAt } from '../../../scenario-schema/geometry/neighbors.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import { useProblemText } from '../../_i18n/use-problem-text.ts';
import { useVocabulary } from '../../_i18n/vocabulary.tsx';
import { Notice } from '../../_ui/Notice.tsx';
import { useTheme } from '../../_ui/use-theme.ts';
import type { TextHistory } from '../document/text-history.ts';
import { type Editing, EditingContext } from '../editing.ts';
import { useEntryWords } from '../expression/use-entry-words.ts';
import type { Check } from '../problems/use-check.ts';
import { useKept, useWorkbench } from '../workbench.ts';
import styles from './JsonTab.module.css';
import { loadTextEditor } from './load-text-editor.ts';
import { TextBoard } from './TextBoard.tsx';
import type { TextEditor } from './text-editor.ts';

/** As in the style sheet: the board has room beside the text. */
const WIDE = '(min-width: 56rem)';

interface JsonTabProps {
  readonly history: TextHistory;
  /** Undefined until the present text has been checked. The old marks move with the text meanwhile. */
  readonly check: Check | undefined;
  /** Undefined until the text has once had the shape of a scenario. There is no board until then. */
  readonly editing: Editing | undefined;
}

export function JsonTab({ history, check, editing }: JsonTabProps): ReactNode {
  const t = useTranslations('editor.json');
  const locale = useLocale();
  const say = useVocabulary();
  const theme = useTheme();
  const problemText = useProblemText();
  const entryWords = useEntryWords(editing?.scenario);
  const { selected, select, visited } = useWorkbench();
  const frame = useRef<HTMLDivElement>(null);
  const [editor, setEditor] = useState<TextEditor>();
  const [failed, setFailed] = useState(false);
  const [showsBoard, setShowsBoard] = useKept('boardBesideText', matchMedia(WIDE).matches);
  // The selection holds hexes alone, and a harbor or a token may be on an edge or a corner.
  const [pointed, setPointed] = useState<PlaceInText>();
  const layout = editing?.layoutIndex ?? 0;
  const marked = useMemo(() => (pointed?.layout === layout ? [pointed.place] : selected), [pointed, layout, selected]);
  const label = t('label');

  function point(found: PlaceInText | undefined): void {
    const isSame = found ? found.place === pointed?.place && found.layout === layout : marked.length === 0;
    if (isSame) return;
    setPointed(found);
    if (found) editing?.pickLayout(found.layout);
    const hexes = Object.keys((found && editing?.scenario.layouts[found.layout]?.hexes) ?? {}).map(canonicalPlace);
    select(found ? hexesAt(found.place).filter((hex) => hexes.includes(hex)) : []);
  }

  function pick(place: string): void {
    point({ place, layout });
    editor?.marks.reveal(layout, [place]);
    frame.current?.scrollIntoView({ block: 'nearest' });
  }

  const onCursor = useEffectEvent(point);
  const wordsOf = useEffectEvent(entryWords);
  const layoutInView = useEffectEvent(() => layout);
  const revealSelected = useEffectEvent(() => editor?.marks.reveal(layout, selected));

  useEffect(() => {
    let made: TextEditor | undefined;
    let element = frame.current;
    loadTextEditor(locale).then(
      ({ TextEditor }) => {
        if (!element) return;
        made = new TextEditor(element, history, { label, say }, { onCursor, wordsOf, layoutInView });
        setEditor(made);
      },
      () => setFailed(true),
    );
    return (): void => {
      element = null;
      made?.dispose();
    };
  }, [history, label, locale, say]);
  useEffect(() => editor?.setTheme(theme), [editor, theme]);
  useEffect(() => check && editor?.mark(check.problems, problemText), [editor, check, problemText]);
  useEffect(() => editor?.marks.mark(layout, marked), [editor, layout, marked]);
  useEffect(() => (visited ? editor?.reveal(visited) : revealSelected()), [editor, visited]);

  if (failed) return <Notice tone="error">{t('failed')}</Notice>;
  return (
    <div className={styles.tab}>
      {editing && (
        <details
          open={showsBoard}
          className={styles.fold}
          onToggle={(event) => setShowsBoard(event.currentTarget.open)}
        >
          <summary>{t('board')}</summary>
          <EditingContext value={editing}>{showsBoard && <TextBoard marked={marked} onPick={pick} />}</EditingContext>
        </details>
      )}
      <div className={styles.text}>
        <div ref={frame} className={styles.frame} />
        <p className="small-note">{editor ? t('keys') : <span role="status">{t('loading')}</span>}</p>
      </div>
    </div>
  );
}
