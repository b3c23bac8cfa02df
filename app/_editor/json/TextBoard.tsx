import { useTranslations } from 'next-intl';
import { type ReactNode, useDeferredValue, useEffect, useMemo, useRef } from 'react';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import { hexesAt } from '../../../scenario-schema/geometry/neighbors.ts';
import type { Camera } from '../../_board/use-camera.ts';
import { ZoomBoard } from '../../_board/ZoomBoard.tsx';
import { useEditing } from '../editing.ts';
import { LayoutSelect } from '../fields/LayoutSelect.tsx';
import styles from './JsonTab.module.css';

interface TextBoardProps {
  readonly marked: readonly string[];
  readonly onPick: (place: string) => void;
}

/** The board beside the text. Whatever has an entry in the layout can be picked. */
export function TextBoard({ marked, onPick }: TextBoardProps): ReactNode {
  const t = useTranslations('editor.json');
  const editing = useEditing();
  // Drawing the board must not hold up the typing.
  const { scenario, layoutIndex, readOnly } = useDeferredValue(editing);
  const camera = useRef<Camera>(null);
  const view = useMemo(() => layoutView(scenario, layoutIndex), [scenario, layoutIndex]);
  const targets = useMemo(
    () => Object.keys({ ...view.hexes, ...view.harbors, ...view.tokens, ...view.pieces }),
    [view],
  );
  const onBoard = marked.filter((place) => hexesAt(place).some((hex) => view.hexes[hex]));
  const first = onBoard.at(0);
  useEffect(() => {
    if (first) camera.current?.reveal(first);
  }, [first]);
  return (
    <div className={styles.board}>
      <LayoutSelect />
      <p className="small-note">{t(readOnly ? 'lastGood' : 'pick')}</p>
      <div className={styles.stage}>
        <ZoomBoard
          {...{ view, scenario, targets, camera, onPick }}
          label={t('board')}
          selected={onBoard}
          showLabels
          quietTargets
        />
      </div>
    </div>
  );
}
