import { CopyPlus, Hand, PaintBucket } from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useState } from 'react';
import type { Point } from '../../../scenario-schema/geometry/points.ts';
import type { Board } from '../../../scenario-schema/read/board.ts';
import { useEditing } from '../editing.ts';
import { pivotOf, SYMMETRIES, type Symmetry } from '../edits/motions.ts';
import { useKept } from '../workbench.ts';
import type { Command } from './commands.tsx';

export const SYMMETRY_NAMES = Object.keys(SYMMETRIES) as Symmetry[];

/** What changes how a tool works. */
export interface Modes {
  readonly fills: boolean;
  readonly adds: boolean;
  readonly pans: boolean;
  readonly symmetry: Symmetry;
  readonly pivot: Point;
  readonly commands: readonly Command[];
  setSymmetry(symmetry: Symmetry): void;
  stopPanning(): void;
}

export function useModes(board: Board): Modes {
  const t = useTranslations('editor.board.commands');
  const { layoutIndex } = useEditing();
  const [fills, setFills] = useKept('fills', false);
  const [adds, setAdds] = useState(false);
  const [pans, setPans] = useState(false);
  const [symmetry, setSymmetry] = useKept<Symmetry>('symmetry', 'none');
  // The middle is found when a symmetry is chosen, so that it stays put while the board grows.
  const [middle, setMiddle] = useState({ symmetry: 'none', layoutIndex, pivot: { x: 0, y: 0 } });
  if (middle.symmetry !== symmetry || middle.layoutIndex !== layoutIndex) {
    setMiddle({ symmetry, layoutIndex, pivot: pivotOf([...board.hexes.keys()], SYMMETRIES[symmetry]) });
  }
  const next = SYMMETRY_NAMES[(SYMMETRY_NAMES.indexOf(symmetry) + 1) % SYMMETRY_NAMES.length];
  const commands: Command[] = [
    {
      id: 'fill',
      group: 'painting',
      label: t('fill'),
      icon: PaintBucket,
      keys: ['F'],
      pressed: fills,
      run: () => setFills(!fills),
    },
    { id: 'symmetry', group: 'painting', label: t('symmetry'), keys: ['Y'], run: () => setSymmetry(next) },
    { id: 'add', group: 'selection', label: t('add'), icon: CopyPlus, pressed: adds, run: () => setAdds(!adds) },
    { id: 'pan', group: 'view', label: t('pan'), icon: Hand, keys: ['M'], pressed: pans, run: () => setPans(!pans) },
  ];
  return { fills, adds, pans, symmetry, pivot: middle.pivot, commands, setSymmetry, stopPanning: () => setPans(false) };
}
