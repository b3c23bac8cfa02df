import { useState } from 'react';
import type { BoardView } from '../../../engine/game/view-types.ts';
import { useEditing } from '../editing.ts';
import { useWorkbench } from '../workbench.ts';

interface Dealt {
  /** It is shown for as long as the text and the layout stay the same. */
  readonly text: string;
  readonly layoutIndex: number;
  /** Absent when this deal failed. */
  readonly view?: BoardView;
}

export interface Sample {
  readonly dealt: Dealt | undefined;
  /** Absent while the scenario cannot be dealt. */
  readonly deal: (() => void) | undefined;
  dismiss(): void;
}

/** One way that the layout in view can come out. */
export function useSample(): Sample {
  const { check } = useWorkbench();
  const { layout, layoutIndex } = useEditing();
  const [dealt, setDealt] = useState<Dealt>();

  async function deal(): Promise<void> {
    const view = await check?.dealSample?.(Math.max(...layout.players)).catch(() => undefined);
    if (check) setDealt({ text: check.text, layoutIndex, view });
  }

  return {
    dealt: dealt?.text === check?.text && dealt?.layoutIndex === layoutIndex ? dealt : undefined,
    deal: check?.dealSample && deal,
    dismiss: () => setDealt(undefined),
  };
}
