'use client';
import { type ReactNode, useMemo, useState } from 'react';
import type { Box } from '../../engine/picture/plane.ts';
import { sceneOf } from '../../engine/picture/scene.ts';
import type { BoardPictureProps } from './BoardPicture.tsx';
import { SceneFigure } from './SceneFigure.tsx';
import { TargetLayer } from './TargetLayer.tsx';
import { targetsOf } from './targets.ts';
import { usePlaceNames } from './use-place-names.ts';

export interface BoardProps extends BoardPictureProps {
  /** The hexes, corners and edges that can be picked. Hexes may lie beyond the board. */
  readonly targets?: readonly string[];
  /** Shows a target only under the pointer or the focus. */
  readonly quietTargets?: boolean;
  readonly onPick?: (place: string) => void;
  /** With this, a drag picks each target that it crosses, once. A click or a key is a stroke of one. */
  readonly onStrokeStart?: () => void;
  readonly onStrokeEnd?: (canceled: boolean) => void;
}

/** The one board of the editor and the table. It draws, reports picks, and knows no rule. */
export function Board(props: BoardProps): ReactNode {
  const { view, scenario, showLabels, showRegions, highlights, focus, tradeRates, placeCounters, onStrokeStart } =
    props;
  const targets = useMemo(() => targetsOf(props.targets ?? [], view), [props.targets, view]);
  const scene = useMemo(() => {
    const room = targets.filter((target) => target.empty).map((target) => target.place);
    return sceneOf(view, scenario, { showLabels, showRegions, highlights, focus, tradeRates, placeCounters, room });
  }, [view, scenario, showLabels, showRegions, highlights, focus, tradeRates, placeCounters, targets]);
  const nameOf = usePlaceNames(view, scenario, placeCounters);
  // A stroke may grow the board, which must not slide under the pointer meanwhile.
  const [heldBox, setHeldBox] = useState<Box>();
  const box = heldBox ?? scene.box;

  const stroke = onStrokeStart && {
    start: (): void => {
      setHeldBox(scene.box);
      onStrokeStart();
    },
    end: (canceled: boolean): void => {
      setHeldBox(undefined);
      props.onStrokeEnd?.(canceled);
    },
  };

  return (
    <SceneFigure scene={scene} box={box} label={props.label} className={props.className}>
      {(targets.length > 0 || heldBox) && (
        <TargetLayer
          box={box}
          targets={targets}
          quiet={props.quietTargets ?? false}
          nameOf={nameOf}
          onPick={(place) => props.onPick?.(place)}
          stroke={stroke}
        />
      )}
    </SceneFigure>
  );
}
