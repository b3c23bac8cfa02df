import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { wordChange } from '../../engine/rulebook/narration/change-lines.ts';
import { wordMove } from '../../engine/rulebook/narration/move-phrases.ts';
import type { Wording } from '../../engine/rulebook/wording.ts';
import { Button } from '../_ui/Button.tsx';
import { Notice } from '../_ui/Notice.tsx';
import type { TableHandle } from './controls.ts';
import { wordReason } from './game-words.ts';
import { EditRuleButton } from './OwnRules.tsx';
import type { Stop } from './table.ts';
import type { Playback } from './use-playback.ts';

function wordStop({ step, why }: Stop, w: Wording): string {
  if ('change' in step) return wordChange(step.change, w);
  const refused = w.t('example.refused', { seat: w.terms.seat(step.seat), move: wordMove(step.move, w) });
  if (!why) return refused;
  return `${refused} ${wordReason(why, w)}`;
}

/** How far the moves of an earlier game could be played again. It goes once the game has moved on. */
export function ReplayNotice({
  table,
  playback,
}: {
  readonly table: TableHandle;
  readonly playback: Playback;
}): ReactNode {
  const t = useTranslations('table.replayed');
  const { stop, sitting, length, w, editRule, restart, send } = table;
  const again = (
    <Button size="small" onClick={() => restart({})}>
      {t('again')}
    </Button>
  );
  if (!stop) {
    const untouched = sitting.rulesChanged && length > 0 && length === sitting.opening.moves.length;
    return untouched && <Notice tone="success" title={t('whole', { count: length })} actions={again} />;
  }

  async function playOn(position: number): Promise<void> {
    await send('seek', position);
    await send('playOn');
    playback.setPlaying(true);
  }

  const { index, of, turn, why } = stop;
  const actions = (
    <>
      <Button size="small" variant="primary" onClick={() => playOn(index)}>
        {t('playOn')}
      </Button>
      {again}
      <EditRuleButton w={w} editRule={editRule} rule={why?.rule} />
    </>
  );
  return (
    <Notice tone="warning" title={t('stopped', { move: index + 1, of, turn })} actions={actions}>
      {wordStop(stop, w)} {!why && t('change')}
    </Notice>
  );
}
