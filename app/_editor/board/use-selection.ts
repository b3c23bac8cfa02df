import {
  ArrowDown,
  ArrowLeft,
  ArrowRight,
  ArrowUp,
  ClipboardPaste,
  Copy,
  FlipHorizontal2,
  FlipVertical2,
  type LucideIcon,
  RotateCcw,
  RotateCw,
  Scissors,
  SquareDashed,
  Trash2,
  X,
} from 'lucide-react';
import { useTranslations } from 'next-intl';
import { useEffect, useMemo, useRef, useState } from 'react';
import { canonicalPlace, sortPlaces } from '../../../scenario-schema/geometry/places.ts';
import type { Board } from '../../../scenario-schema/read/board.ts';
import { useEditing } from '../editing.ts';
import { type Clip, canPaste, copyHexes, landingAt, pasteHexes } from '../edits/clips.ts';
import { canMove, moveHexes, removeHexes } from '../edits/groups.ts';
import {
  type Heading,
  MIRROR_SIDEWAYS,
  MIRROR_UPRIGHT,
  type Motion,
  pivotOf,
  shiftOf,
  stepToward,
  type Twist,
  turnBy,
  twistAbout,
} from '../edits/motions.ts';
import { useKept, useWorkbench } from '../workbench.ts';
import type { Command } from './commands.tsx';

export const HEADINGS: Readonly<Record<Heading, { icon: LucideIcon; key: string }>> = {
  west: { icon: ArrowLeft, key: 'ArrowLeft' },
  north: { icon: ArrowUp, key: 'ArrowUp' },
  south: { icon: ArrowDown, key: 'ArrowDown' },
  east: { icon: ArrowRight, key: 'ArrowRight' },
};

export interface Selection {
  /** Those that the layout has, in board order. */
  readonly hexes: readonly string[];
  /** What the next pick will paste. */
  readonly pasting: Clip | undefined;
  readonly commands: readonly Command[];
  select(hexes: readonly string[]): void;
  move(motion: Motion): void;
  pasteAt(hex: string): void;
  stopPasting(): void;
}

interface Host {
  readonly board: Board;
  readonly locked: boolean;
  /** A command needs the Select tool. */
  readonly onSelecting: () => void;
  readonly say: (message: string) => void;
}

export function useSelection({ board, locked, onSelecting, say }: Host): Selection {
  const t = useTranslations('editor.board');
  const { selected, select } = useWorkbench();
  const { scenario, layout, layoutIndex, edit } = useEditing();
  const [clip, setClip] = useKept<Clip | undefined>('clip', undefined);
  const [isPasting, setPasting] = useState(false);
  const hexes = useMemo(
    () => sortPlaces(selected.map(canonicalPlace)).filter((hex) => board.hexes.has(hex)),
    [selected, board],
  );

  const selectedOn = useRef(layoutIndex);
  useEffect(() => {
    if (selectedOn.current !== layoutIndex) select([]);
    selectedOn.current = layoutIndex;
  }, [layoutIndex, select]);

  function move(motion: Motion): void {
    if (canMove(hexes, motion)) {
      edit((file, each) => moveHexes(file, each, hexes, motion), {});
      select(hexes.map(motion));
    } else say(t('noRoom'));
  }

  function pasteAt(hex: string): void {
    if (!clip) return;
    const motion = landingAt(clip, hex);
    if (canPaste(scenario, layout, clip, motion)) {
      edit((file, each) => pasteHexes(file, each, clip, motion), {});
      select([...clip.hexes.keys()].map(motion));
      setPasting(false);
      say('');
    } else say(t('noRoom'));
  }

  function copy(): void {
    setClip(copyHexes(scenario, layout, hexes));
    say(t('copied', { count: hexes.length }));
  }

  function remove(): void {
    edit((file, each) => removeHexes(file, each, hexes), {});
    select([]);
  }

  const twist = (by: Twist) => (): void => move(twistAbout(pivotOf(hexes, [by]), by));
  const disabled = locked || hexes.length === 0;
  const declared = [
    {
      id: 'selectAll',
      icon: SquareDashed,
      keys: ['Mod+A'],
      disabled: locked,
      run: (): void => {
        onSelecting();
        select([...board.hexes.keys()]);
      },
    },
    {
      id: 'deselect',
      icon: X,
      keys: ['Escape'],
      disabled: disabled && !isPasting,
      run: (): void => (isPasting ? setPasting(false) : select([])),
    },
    { id: 'copy', icon: Copy, keys: ['Mod+C'], run: copy },
    {
      id: 'cut',
      icon: Scissors,
      keys: ['Mod+X'],
      run: (): void => {
        copy();
        remove();
      },
    },
    {
      id: 'paste',
      icon: ClipboardPaste,
      keys: ['Mod+V'],
      disabled: locked || !clip,
      pressed: isPasting,
      run: (): void => {
        onSelecting();
        setPasting(!isPasting);
      },
    },
    { id: 'remove', icon: Trash2, keys: ['Delete', 'Backspace'], run: remove },
    { id: 'turnLeft', icon: RotateCcw, keys: [','], run: twist(turnBy(-1)) },
    { id: 'turnRight', icon: RotateCw, keys: ['.'], run: twist(turnBy(1)) },
    { id: 'mirrorSideways', icon: FlipVertical2, keys: ['Shift+H'], run: twist(MIRROR_SIDEWAYS) },
    { id: 'mirrorUpright', icon: FlipHorizontal2, keys: ['Shift+V'], run: twist(MIRROR_UPRIGHT) },
  ] as const;
  const nudges = (Object.keys(HEADINGS) as Heading[]).map((heading) => ({
    id: heading,
    icon: HEADINGS[heading].icon,
    keys: [`Shift+${HEADINGS[heading].key}`],
    run: (): void => move(shiftOf(hexes[0], stepToward(hexes[0], heading))),
  }));
  const commands = [...declared, ...nudges].map(
    (command): Command => ({ group: 'selection', label: t(`commands.${command.id}`), disabled, ...command }),
  );
  return {
    hexes,
    pasting: isPasting ? clip : undefined,
    commands,
    select,
    move,
    pasteAt,
    stopPasting: () => setPasting(false),
  };
}
