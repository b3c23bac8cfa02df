import { type DOMAttributes, type KeyboardEvent, type RefObject, useEffect, useRef, useState } from 'react';
import { centerOf } from '../../engine/picture/plane.ts';
import type { Point } from '../../scenario-schema/geometry/points.ts';
import { type Target, targetNear, targetToward } from './targets.ts';
import { type Picking, pickOnce, placeOfElement } from './use-pointing.ts';

const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

interface RovingFocus {
  /** The one target that Tab stops at. */
  readonly current: Target | undefined;
  readonly handlers: DOMAttributes<SVGSVGElement>;
}

export function useRovingFocus(picking: Picking, layer: RefObject<SVGSVGElement | null>): RovingFocus {
  const { targets } = picking;
  const [visited, setVisited] = useState<string>();
  // Rows are staggered, so going up and down keeps to a column, as in a text editor.
  const column = useRef<number>(undefined);
  const usedByKey = useRef(false);
  const current = visited
    ? targetNear(targets, centerOf(visited))
    : (targets.find(({ empty }) => !empty) ?? targets[0]);

  function focus(target: Target | undefined): void {
    if (target) layer.current?.querySelector<SVGElement>(`[data-place="${target.place}"]`)?.focus();
  }

  // A pick or a shortcut often takes its own target away, and the focus would go with it.
  useEffect(() => {
    if (usedByKey.current && document.activeElement === document.body) focus(current);
  });

  function destination(key: string, from: Target): Target | undefined {
    const arrow = ARROWS[key];
    column.current = arrow?.y ? (column.current ?? from.x) : undefined;
    if (arrow) return targetToward(targets, { x: column.current ?? from.x, y: from.y }, arrow) ?? from;
    const index = targets.indexOf(from);
    const to = { Home: 0, End: -1, PageUp: index - 1, PageDown: (index + 1) % targets.length }[key];
    return to === undefined ? undefined : targets.at(to);
  }

  function onKeyDown(event: KeyboardEvent): void {
    usedByKey.current = true;
    if (!current || event.shiftKey || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === 'Enter' || event.key === ' ') {
      event.preventDefault();
      pickOnce(picking, current.place);
      return;
    }
    const next = destination(event.key, current);
    if (!next) return;
    event.preventDefault();
    focus(next);
    usedByKey.current = true;
  }

  return {
    current,
    handlers: {
      onKeyDown,
      onFocus: (event) => setVisited(placeOfElement(event.target)),
      onBlur: (event) => {
        if (event.target.isConnected) usedByKey.current = false;
      },
    },
  };
}
