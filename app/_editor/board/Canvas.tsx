import { useTranslations } from 'next-intl';
import { type ReactNode, type RefObject, useEffect, useMemo, useState } from 'react';
import type { BoardView } from '../../../engine/game/view-types.ts';
import { layoutView } from '../../../engine/picture/layout-view.ts';
import { canonicalPlace } from '../../../scenario-schema/geometry/places.ts';
import type { Board } from '../../../scenario-schema/read/board.ts';
import type { Camera } from '../../_board/use-camera.ts';
import { ZoomBoard } from '../../_board/ZoomBoard.tsx';
import { useEditing } from '../editing.ts';
import { type Brush, paintAll, targetsOf, worksOnHexes } from '../edits/brushes.ts';
import { landingAt } from '../edits/clips.ts';
import { distanceTo, SYMMETRIES, twistAbout } from '../edits/motions.ts';
import { roomBeside } from '../edits/spreads.ts';
import { useWorkbench } from '../workbench.ts';
import { brushGesture, followsPointer, placingGesture, selectGesture } from './gestures.ts';
import { SketchMarks, SymmetryGuides } from './SketchMarks.tsx';
import { optionsFor, Sketch } from './sketch.ts';
import { useGesture } from './use-gesture.ts';
import type { Modes } from './use-modes.ts';
import type { Selection } from './use-selection.ts';

/** Stays the same list while nothing is highlighted, or every check of the text would draw the board again. */
function useHighlights(camera: RefObject<Camera | null>): readonly string[] {
  const { check, visited } = useWorkbench();
  const { layoutIndex } = useEditing();
  const isOpen = !check || check.problems.some(({ path }) => path === visited?.path);
  const place = visited?.layout === layoutIndex && isOpen ? visited.place : undefined;
  useEffect(() => {
    if (visited?.place) camera.current?.reveal(visited.place);
  }, [visited, camera]);
  return useMemo(() => (place ? [canonicalPlace(place)] : []), [place]);
}

interface CanvasProps {
  readonly board: Board;
  readonly brush: Brush;
  readonly modes: Modes;
  readonly selection: Selection;
  /** Shown in place of the layout. */
  readonly sample: BoardView | undefined;
  readonly camera: RefObject<Camera | null>;
}

/** The board, and what the pointer and the keys do on it. */
export function Canvas({ board, brush, modes, selection, sample, camera }: CanvasProps): ReactNode {
  const t = useTranslations('editor.board');
  const { scenario, layoutIndex, readOnly, edit } = useEditing();
  const { fills, symmetry, pivot } = modes;
  const { pasting } = selection;
  const [sketch] = useState(() => new Sketch());
  const isLive = !readOnly && !sample;
  const view = useMemo(() => layoutView(scenario, layoutIndex), [scenario, layoutIndex]);
  // Every tool keeps the room, so that the board stays where it is when the tool changes.
  const room = useMemo(() => roomBeside([...board.hexes.keys()]), [board]);
  const targets = useMemo(
    () => (isLive ? targetsOf(scenario, layoutIndex, pasting ? { tool: 'terrain' } : brush) : []),
    [scenario, layoutIndex, brush, pasting, isLive],
  );
  const options = useMemo(() => optionsFor(scenario, board.layout, brush), [scenario, board, brush]);
  const highlights = useHighlights(camera);

  const { onDrag, ...stroke } = useGesture(sketch, ({ modified, byKey }) => {
    const preview = sketch.previewOn(scenario, layoutIndex);
    if (pasting)
      return placingGesture(
        (hex) => [...pasting.hexes.keys()].map(landingAt(pasting, hex)),
        preview,
        selection.pasteAt,
      );
    if (brush.tool === 'select') {
      const adds = modes.adds || modified || byKey;
      return selectGesture({
        board,
        selected: selection.hexes,
        adds,
        fills,
        preview,
        onSelect: selection.select,
        onMove: selection.move,
      });
    }
    const images = SYMMETRIES[symmetry].map((twist) => twistAbout(pivot, twist));
    return brushGesture({
      board,
      brush,
      targets,
      fills,
      images,
      preview,
      onDone: (dabs) => dabs.length > 0 && edit((file, layout) => paintAll(file, layout, dabs), {}),
    });
  });

  const isMirrored = isLive && symmetry !== 'none' && brush.tool !== 'select';
  const marks = (
    <>
      <SketchMarks sketch={sketch} />
      {isMirrored && (
        <SymmetryGuides
          symmetry={symmetry}
          pivot={pivot}
          reach={Math.max(0, ...room.map((hex) => distanceTo(hex, pivot)))}
        />
      )}
    </>
  );
  return (
    <ZoomBoard
      view={sample ?? view}
      scenario={scenario}
      label={t(sample ? 'sampleLabel' : 'label')}
      showLabels
      {...(isLive && options)}
      highlights={highlights}
      room={room}
      targets={targets}
      quietTargets={worksOnHexes(brush)}
      selected={brush.tool === 'select' || selection.hexes.length > 0 ? selection.hexes : undefined}
      marks={marks}
      camera={camera}
      panning={modes.pans}
      onDrag={followsPointer(brush) ? onDrag : undefined}
      {...stroke}
    />
  );
}
