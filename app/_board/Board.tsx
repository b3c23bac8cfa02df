'use client';
import { type ReactNode, useMemo, useState } from 'react';
import { outlineOf } from '../../engine/picture/outline.ts';
import { type Box, viewBoxOf } from '../../engine/picture/plane.ts';
import { sceneOf } from '../../engine/picture/scene.ts';
import type { PlaceKind } from '../../scenario-schema/geometry/places.ts';
import type { Point } from '../../scenario-schema/geometry/points.ts';
import styles from './Board.module.css';
import type { BoardPictureProps } from './BoardPicture.tsx';
import { SceneFigure } from './SceneFigure.tsx';
import { TargetLayer } from './TargetLayer.tsx';
import { placesOf, targetsOf } from './targets.ts';
import { usePlaceNames } from './use-place-names.ts';
import type { StrokeStart } from './use-pointing.ts';

export interface BoardProps extends BoardPictureProps {
  /** The hexes, corners and edges that can be picked. Hexes may lie beyond the board. */
  readonly targets?: readonly string[];
  /** A pointer may also pick any other place of these kinds, though nothing marks it. */
  readonly pointable?: readonly PlaceKind[];
  /** Shows a target only under the pointer or the focus. */
  readonly quietTargets?: boolean;
  /** Hexes beyond the board that the frame must hold. Without it, those among the targets. */
  readonly room?: readonly string[];
  /** These are ringed, and with this every target says whether it is one of them. */
  readonly selected?: readonly string[];
  /** SVG drawn over the board, on the plane of `centerOf`. It is a layer of its own, so it is cheap to change. */
  readonly marks?: ReactNode;
  readonly onPick?: (place: string) => void;
  /** With this, a drag picks each target that it crosses, once. A click or a key is a stroke of one. */
  readonly onStrokeStart?: (start: StrokeStart) => void;
  /** With this, a stroke picks only where it starts, and tells where on the plane the pointer is. */
  readonly onDrag?: (point: Point) => void;
  readonly onStrokeEnd?: (canceled: boolean) => void;
  /** Puts the picture in a setting that needs to know its extent. */
  readonly mount?: (figure: ReactNode, box: Box) => ReactNode;
}

/** Dashed, so that it is told from a highlight by more than its color. */
export function SelectionRing({ place }: { readonly place: string }): ReactNode {
  const { d, transform } = outlineOf(place);
  return (
    <g transform={transform} className={styles.selected}>
      <path d={d} />
      <path d={d} />
    </g>
  );
}

/** The one board of the editor and the table. It draws, reports picks, and knows no rule. */
export function Board(props: BoardProps): ReactNode {
  const { view, scenario, showLabels, showRegions, flagged, highlights, focus, tradeRates, placeCounters } = props;
  const { selected, marks, pointable, onStrokeStart } = props;
  const targets = useMemo(() => targetsOf(props.targets ?? [], view), [props.targets, view]);
  const room = useMemo(
    () => props.room ?? targets.filter((target) => target.empty).map((target) => target.place),
    [props.room, targets],
  );
  const scene = useMemo(() => {
    const options = { showLabels, showRegions, flagged, highlights, focus, tradeRates, placeCounters, room };
    return sceneOf(view, scenario, options);
  }, [view, scenario, showLabels, showRegions, flagged, highlights, focus, tradeRates, placeCounters, room]);
  const rings = useMemo(() => selected?.map((place) => <SelectionRing key={place} place={place} />), [selected]);
  const nameOf = usePlaceNames(view, scenario, placeCounters, flagged);
  // A stroke may grow the board, which must not slide under the pointer meanwhile.
  const [heldBox, setHeldBox] = useState<Box>();
  const box = heldBox ?? scene.box;

  const stroke = onStrokeStart && {
    start: (start: StrokeStart): void => {
      setHeldBox(scene.box);
      onStrokeStart(start);
    },
    drag: props.onDrag,
    end: (canceled: boolean): void => {
      setHeldBox(undefined);
      props.onStrokeEnd?.(canceled);
    },
  };

  const figure = (
    <SceneFigure scene={scene} box={box} label={props.label} className={props.className}>
      {(marks || rings) && (
        <svg aria-hidden viewBox={viewBoxOf(box)} className={styles.marks}>
          {marks}
          {rings}
        </svg>
      )}
      {(targets.length > 0 || heldBox || pointable) && (
        <TargetLayer
          box={box}
          targets={targets}
          unmarked={pointable && (() => targetsOf(placesOf(view, pointable), view))}
          selected={selected}
          quiet={props.quietTargets ?? false}
          nameOf={nameOf}
          onPick={(place) => props.onPick?.(place)}
          stroke={stroke}
        />
      )}
    </SceneFigure>
  );
  return props.mount ? props.mount(figure, box) : figure;
}
