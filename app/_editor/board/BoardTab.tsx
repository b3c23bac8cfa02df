import { Dices, Keyboard, Paintbrush, Play, Plus } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Board } from '../../../scenario-schema/read/board.ts';
import type { Camera } from '../../_board/use-camera.ts';
import { Button } from '../../_ui/Button.tsx';
import { Select } from '../../_ui/Select.tsx';
import { useEditing } from '../editing.ts';
import { LayoutManager } from '../layouts/LayoutManager.tsx';
import { useWorkbench } from '../workbench.ts';
import styles from './BoardTab.module.css';
import { BrushOptions } from './BrushOptions.tsx';
import { Canvas } from './Canvas.tsx';
import { type Command, CommandButtons, useCommandKeys } from './commands.tsx';
import { HelpSheet } from './HelpSheet.tsx';
import { Inspector } from './Inspector.tsx';
import panels from './Panels.module.css';
import { Toolbox } from './Toolbox.tsx';
import { useBrush } from './use-brush.ts';
import { SYMMETRY_NAMES, useModes } from './use-modes.ts';
import { useSample } from './use-sample.ts';
import { useSelection } from './use-selection.ts';

const CLIPBOARD_BAR = ['add', 'selectAll', 'deselect', 'copy', 'cut', 'paste', 'remove'];
const MOTION_BAR = ['turnLeft', 'turnRight', 'mirrorSideways', 'mirrorUpright', 'west', 'north', 'south', 'east'];
const ZOOM_KEYS = { zoomIn: ['+', '='], zoomOut: ['-'], fit: ['0'] } as const;

export function BoardTab(): ReactNode {
  const t = useTranslations('editor.board');
  const zoomLabel = useTranslations('board');
  const { visited, show } = useWorkbench();
  const { scenario, layoutIndex, readOnly } = useEditing();
  const [tab, stage] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const camera = useRef<Camera>(null);
  const [message, say] = useState('');
  const [showsHelp, setShowsHelp] = useState(false);
  const board = useMemo(() => new Board(scenario, layoutIndex), [scenario, layoutIndex]);
  const sample = useSample();
  const modes = useModes(board);
  const locked = readOnly || sample.dealt?.view !== undefined;
  const selection = useSelection({ board, locked, say, onSelecting: () => choice.pick({ tool: 'select' }) });
  const choice = useBrush(({ tool }) => {
    sample.dismiss();
    modes.stopPanning();
    say('');
    if (tool === 'select') return;
    selection.stopPasting();
    selection.select([]);
  });
  const { brush } = choice;
  useEffect(() => {
    if (visited?.place) stage.current?.scrollIntoView({ block: 'nearest' });
  }, [visited, stage]);

  const commands: Command[] = [
    ...choice.commands,
    ...selection.commands,
    ...modes.commands,
    ...(['zoomIn', 'zoomOut', 'fit'] as const).map(
      (id): Command => ({
        id,
        group: 'view',
        label: zoomLabel(id),
        keys: ZOOM_KEYS[id],
        run: () => camera.current?.[id](),
      }),
    ),
    { id: 'help', group: 'view', label: t('help.title'), icon: Keyboard, keys: ['?'], run: () => setShowsHelp(true) },
  ];
  useCommandKeys(commands, tab);

  const isSelecting = brush.tool === 'select' || selection.hexes.length > 0;
  const lacksTokens = brush.tool === 'token' && choice.swatches.length === 1;
  const dealNote = sample.dealt && t(sample.dealt.view ? 'sampleHelp' : 'dealFailed');
  const isBlank = brush.tool === 'terrain' && [...board.hexes.values()].every(({ terrain }) => terrain === 'sea');
  const prompt = selection.pasting ? t('pasteHelp') : isBlank && t('blankHelp');
  return (
    <div ref={tab} className={styles.tab}>
      <div className={styles.side}>
        <Toolbox {...choice} />
        <div className={styles.options}>
          <BrushOptions brush={brush} pick={choice.pick} />
          {isSelecting && (
            <fieldset className={panels.commands} aria-label={t('help.groups.selection')}>
              <div>
                <CommandButtons commands={commands} ids={CLIPBOARD_BAR} />
              </div>
              <div>
                <CommandButtons commands={commands} ids={MOTION_BAR} />
              </div>
            </fieldset>
          )}
          {selection.hexes.length > 0 ? (
            <Inspector board={board} hexes={selection.hexes} />
          ) : (
            <p className="field-help">{lacksTokens ? t('noTokens') : t(`hints.${brush.tool}`)}</p>
          )}
          {lacksTokens && (
            <div>
              <Button size="small" icon={Plus} onClick={() => show('tables', { path: '/overlays/0/tokens' })}>
                {t('makeToken')}
              </Button>
            </div>
          )}
        </div>
      </div>
      <div ref={stage} className={styles.stage}>
        <div className={styles.bar}>
          <div className={styles.modes}>
            <CommandButtons commands={commands} ids={['pan']} />
            <CommandButtons commands={commands} ids={['fill']} labeled />
            <Select
              label={t('symmetry')}
              hideLabel
              value={modes.symmetry}
              options={SYMMETRY_NAMES.map((value) => ({ value, label: t(`symmetries.${value}`) }))}
              onChange={modes.setSymmetry}
            />
            <CommandButtons commands={commands} ids={['help']} />
          </div>
          <div className={styles.layouts}>
            <LayoutManager />
          </div>
        </div>
        <div className={styles.canvas}>
          <Canvas {...{ board, brush, modes, selection, camera }} sample={sample.dealt?.view} />
          <div className={styles.top}>
            <p role="status" className={styles.status}>
              {dealNote ?? (message || prompt)}
            </p>
            {!isBlank && (
              <Button size="small" variant="primary" icon={Play} onClick={() => show('preview')}>
                {t('play')}
              </Button>
            )}
          </div>
          <div className={styles.deal}>
            <Button size="small" icon={Dices} disabled={!sample.deal} onClick={sample.deal}>
              {t(sample.dealt ? 'dealAgain' : 'deal')}
            </Button>
            {sample.dealt?.view && (
              <Button size="small" variant="primary" icon={Paintbrush} onClick={sample.dismiss}>
                {t('backToLayout')}
              </Button>
            )}
          </div>
        </div>
      </div>
      <HelpSheet commands={commands} open={showsHelp} onClose={() => setShowsHelp(false)} />
    </div>
  );
}
