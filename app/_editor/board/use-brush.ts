import {
  Anchor,
  ChessPawn,
  Eraser,
  EyeOff,
  Flag,
  Gem,
  Hash,
  House,
  LandPlot,
  type LucideIcon,
  MousePointer2,
  Tag,
  Trees,
} from 'lucide-react';
import { useTranslations } from 'next-intl';
import type { Brush, Tool } from '../edits/brushes.ts';
import { useKept } from '../workbench.ts';
import type { Command } from './commands.tsx';
import { type Swatch, usePalettes } from './use-palettes.tsx';

const TOOLS: Readonly<Record<Tool, { icon: LucideIcon; key: string }>> = {
  select: { icon: MousePointer2, key: 'V' },
  terrain: { icon: Trees, key: 'T' },
  number: { icon: Hash, key: 'N' },
  harbor: { icon: Anchor, key: 'H' },
  region: { icon: LandPlot, key: 'R' },
  faceDown: { icon: EyeOff, key: 'D' },
  tag: { icon: Tag, key: 'G' },
  token: { icon: Gem, key: 'K' },
  start: { icon: Flag, key: 'S' },
  piece: { icon: House, key: 'P' },
  figure: { icon: ChessPawn, key: 'B' },
  erase: { icon: Eraser, key: 'E' },
};

export interface BrushChoice {
  readonly brush: Brush;
  /** Those of its tool. */
  readonly swatches: readonly Swatch[];
  readonly commands: readonly Command[];
  pick(brush: Brush): void;
}

/** Each tool remembers its last brush. */
export function useBrush(onPick: (brush: Brush) => void): BrushChoice {
  const t = useTranslations('editor.board');
  const [tool, setTool] = useKept<Tool>('tool', 'terrain');
  const [last, setLast] = useKept<Partial<Record<Tool, Brush>>>('brushes', {});
  const palettes = usePalettes(last);
  const swatches = palettes[tool];
  // An undo can take away the region, terrain or token that the brush held.
  const indexIn = (each: Tool): number =>
    Math.max(
      0,
      palettes[each].findIndex(({ brush }) => last[each] && brush.value === last[each].value),
    );
  const brushOf = (each: Tool): Brush => palettes[each][indexIn(each)].brush;

  function pick(brush: Brush): void {
    setTool(brush.tool);
    // With nothing to paint yet, a tool has only its eraser, which must not stay in hand once there is something.
    if (brush.value !== undefined || palettes[brush.tool].length > 1) setLast({ ...last, [brush.tool]: brush });
    onPick(brush);
  }

  const step = (id: 'previousBrush' | 'nextBrush', key: string, by: number): Command => ({
    id,
    group: 'painting',
    label: t(`commands.${id}`),
    keys: [key],
    run: () => pick(swatches[(indexIn(tool) + by + swatches.length) % swatches.length].brush),
  });
  const tools = (Object.keys(TOOLS) as Tool[]).map(
    (id): Command => ({
      id,
      group: 'tools',
      label: t(`tools.${id}`),
      icon: TOOLS[id].icon,
      keys: [TOOLS[id].key],
      pressed: id === tool,
      run: () => pick(brushOf(id)),
    }),
  );
  return {
    brush: brushOf(tool),
    swatches,
    pick,
    commands: [...tools, step('previousBrush', '[', -1), step('nextBrush', ']', 1)],
  };
}
