import { Eraser } from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { type AnyPiece, TRACKS } from '../../../scenario-schema/format/names.ts';
import {
  KnightIcon,
  MerchantIcon,
  MetropolisIcon,
  PieceIcon,
  PirateIcon,
  RobberIcon,
  TrackIcon,
} from '../../_board/drawings.tsx';
import { Checkbox } from '../../_ui/Checkbox.tsx';
import { Icon } from '../../_ui/Icon.tsx';
import { useBench } from './bench.ts';
import type { Brush } from './brush.ts';
import { type Chip, Chips, SeatChips } from './Chips.tsx';

const PIECE_ORDER: readonly AnyPiece[] = ['settlement', 'city', 'road', 'ship', 'knight', 'wall'];
const STRENGTHS = [1, 2, 3];

export function usePieceChips(): Chip<AnyPiece>[] {
  const { table, survey, seat } = useBench();
  return PIECE_ORDER.filter((piece) => survey.pieces.includes(piece)).map((piece) => ({
    value: piece,
    label: table.w.terms.piece(piece),
    icon: <PieceIcon piece={piece} seat={seat} />,
  }));
}

interface PiecesTabProps {
  readonly brush: Brush;
  readonly onBrush: (brush: Brush) => void;
}

export function PiecesTab({ brush, onBrush }: PiecesTabProps): ReactNode {
  const t = useTranslations('designer.pieces');
  const { table, survey, seat } = useBench();
  const { terms } = table.w;
  const icons = {
    robber: <RobberIcon />,
    pirate: <PirateIcon />,
    merchant: <MerchantIcon seat={seat} />,
    metropolis: <MetropolisIcon track={brush.track} seat={seat} />,
    eraser: <Icon of={Eraser} />,
  };
  const others = [
    ...survey.figures,
    ...(survey.view.knightly ? (['merchant', 'metropolis'] as const) : []),
    'eraser' as const,
  ];
  const tools: Chip<Brush['tool']>[] = [
    ...usePieceChips(),
    ...others.map((value) => ({ value, label: t(value), icon: icons[value] })),
  ];
  return (
    <>
      <p className="field-help">{t(brush.tool === 'eraser' ? 'eraserHelp' : 'help')}</p>
      <SeatChips />
      <Chips label={t('tool')} chips={tools} value={brush.tool} onChange={(tool) => onBrush({ ...brush, tool })} />
      {brush.tool === 'knight' && (
        <>
          <Chips
            label={t('strength')}
            chips={STRENGTHS.map((value) => ({
              value,
              label: terms.knight(value),
              icon: <KnightIcon seat={seat} strength={value} active={brush.active} />,
            }))}
            value={brush.strength}
            onChange={(strength) => onBrush({ ...brush, strength })}
          />
          <Checkbox label={t('active')} checked={brush.active} onChange={(active) => onBrush({ ...brush, active })} />
        </>
      )}
      {brush.tool === 'metropolis' && (
        <Chips
          label={t('metropolis')}
          chips={TRACKS.map((value) => ({ value, label: terms.track(value), icon: <TrackIcon track={value} /> }))}
          value={brush.track}
          onChange={(track) => onBrush({ ...brush, track })}
        />
      )}
    </>
  );
}
