import { memo, type ReactNode, useId, useSyncExternalStore } from 'react';
import { SIDE } from '../../../engine/picture/plane.ts';
import type { Point } from '../../../scenario-schema/geometry/points.ts';
import { SelectionRing } from '../../_board/Board.tsx';
import { Drawn } from '../../_board/Drawn.tsx';
import type { Symmetry } from '../edits/motions.ts';
import styles from './SketchMarks.module.css';
import type { Sketch } from './sketch.ts';

const Ring = memo(SelectionRing);

/** The gesture under way. */
export function SketchMarks({ sketch }: { readonly sketch: Sketch }): ReactNode {
  const { patches, drawings, outlined, band } = useSyncExternalStore(sketch.subscribe, sketch.getState);
  const prefix = `${useId()}-`;
  return (
    <g data-sketch>
      <defs>
        {[...drawings].map(([key, drawing]) => (
          <Drawn key={key} shape={drawing} prefix={prefix} />
        ))}
      </defs>
      {patches.map((patch, index) => (
        <Drawn key={index} shape={patch} prefix={prefix} />
      ))}
      {outlined.map((place) => (
        <Ring key={place} place={place} />
      ))}
      {band && <rect {...band} className={styles.band} />}
    </g>
  );
}

/** The lines that part the board into its copies, as angles from north. */
const SPOKES: Readonly<Record<Symmetry, readonly number[]>> = {
  none: [],
  sideways: [0, 180],
  upright: [90, 270],
  both: [0, 90, 180, 270],
  halves: [30, 210],
  thirds: [0, 120, 240],
  sixths: [0, 60, 120, 180, 240, 300],
};

interface GuidesProps {
  readonly symmetry: Symmetry;
  readonly pivot: Point;
  /** In sides of a hex, as the pivot is. */
  readonly reach: number;
}

export function SymmetryGuides({ symmetry, pivot, reach }: GuidesProps): ReactNode {
  return (
    <g transform={`translate(${pivot.x * SIDE} ${pivot.y * SIDE})`} className={styles.guides}>
      {SPOKES[symmetry].map((angle) => (
        <path key={angle} d={`M0 0V${-reach * SIDE}`} transform={`rotate(${angle})`} />
      ))}
      <circle r={14} />
    </g>
  );
}
