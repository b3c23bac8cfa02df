import { Dices, Paintbrush } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import type { BoardView } from '../../../engine/game/view-types.ts';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import { Board } from '../../_board/Board.tsx';
import { Button } from '../../_ui/Button.tsx';
import type { Gesture } from '../document/text-history.ts';
import { useEditing } from '../editing.ts';
import { type Brush, paint, targetsOf } from '../edits/brushes.ts';
import { LayoutSelect } from '../fields/LayoutSelect.tsx';
import type { Check } from '../problems/use-check.ts';
import { useKept, useWorkbench } from '../workbench.ts';
import styles from './BoardTab.module.css';
import { Toolbox } from './Toolbox.tsx';
import { usePalettes } from './use-palettes.tsx';

interface Sample {
  /** It is shown for as long as the text and the layout stay the same. */
  readonly check: Check;
  readonly layoutIndex: number;
  /** Absent when this deal failed. */
  readonly view?: BoardView;
}

export function BoardTab(): ReactNode {
  const { check, visited } = useWorkbench();
  const [chosen, onBrush] = useKept<Brush>('brush', { tool: 'terrain', value: 'forest' });
  const t = useTranslations('editor.board');
  const { scenario, layout, layoutIndex, readOnly, edit, cancel } = useEditing();
  const palettes = usePalettes(chosen);
  const stroke = useRef<Gesture>({});
  const stage = useRef<HTMLDivElement>(null);
  const [dealt, setDealt] = useState<Sample>();
  const sample = dealt?.check === check && dealt?.layoutIndex === layoutIndex ? dealt : undefined;

  // An undo can take away the region, terrain or token that the brush held.
  const swatches = palettes[chosen.tool];
  const brush = swatches.some((swatch) => swatch.brush.value === chosen.value) ? chosen : undefined;
  const view = useMemo(() => layoutView(scenario, layoutIndex), [scenario, layoutIndex]);
  const isPainting = !readOnly && !sample?.view;
  const targets = useMemo(
    () => (brush && isPainting ? targetsOf(scenario, layoutIndex, brush) : undefined),
    [scenario, layoutIndex, brush, isPainting],
  );
  const highlights = useMemo(() => {
    const isOpen = !check || check.problems.some(({ path }) => path === visited?.path);
    return visited?.place && visited.layout === layoutIndex && isOpen ? [canonicalPlace(visited.place)] : [];
  }, [visited, check, layoutIndex]);
  useEffect(() => {
    if (visited) stage.current?.scrollIntoView({ block: 'nearest' });
  }, [visited]);

  async function dealSample(): Promise<void> {
    const board = await check?.dealSample?.(Math.max(...layout.players)).catch(() => undefined);
    if (check) setDealt({ check, layoutIndex, view: board });
  }

  function pickBrush(next: Brush): void {
    setDealt(undefined);
    onBrush(next);
  }

  return (
    <div className={styles.tab}>
      <Toolbox brush={chosen} palettes={palettes} onBrush={pickBrush} />
      <div ref={stage} className={styles.stage}>
        <Board
          view={sample?.view ?? view}
          scenario={scenario}
          label={t(sample?.view ? 'sampleLabel' : 'label')}
          showLabels
          showRegions={chosen.tool === 'region' && isPainting}
          highlights={highlights}
          targets={targets}
          quietTargets={!['harbor', 'token', 'figure'].includes(chosen.tool)}
          onStrokeStart={() => {
            stroke.current = {};
          }}
          onPick={(place) => brush && edit((file, board) => paint(file, board, brush, place), stroke.current)}
          onStrokeEnd={(canceled) => canceled && cancel(stroke.current)}
        />
      </div>
      <div className={styles.viewing}>
        <LayoutSelect />
        <div className={styles.deal}>
          <Button icon={Dices} disabled={!check?.dealSample} onClick={dealSample}>
            {t(sample ? 'dealAgain' : 'deal')}
          </Button>
          {sample?.view && (
            <Button icon={Paintbrush} onClick={() => setDealt(undefined)}>
              {t('backToLayout')}
            </Button>
          )}
        </div>
        <p role="status" className={styles.hint}>
          {sample && t(sample.view ? 'sampleHelp' : 'dealFailed')}
        </p>
      </div>
    </div>
  );
}
