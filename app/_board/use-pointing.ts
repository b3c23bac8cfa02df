import { type DOMAttributes, type MouseEvent, type PointerEvent, useEffect, useEffectEvent, useRef } from 'react';
import type { Box } from '../../engine/picture/plane.ts';
import type { Point } from '../../scenario-schema/geometry/points.ts';
import { type Target, targetMeant, targetsAlong } from './targets.ts';

export interface StrokeStart {
  /** Shift, Ctrl or Cmd is held. */
  readonly modified: boolean;
  /** No pointer makes it: a key does, or a screen reader. */
  readonly byKey: boolean;
}

export interface Picking {
  readonly box: Box;
  readonly targets: readonly Target[];
  /** Places that only a pointer can pick. They are many, so they are listed when it does. */
  readonly unmarked?: () => readonly Target[];
  readonly onPick: (place: string) => void;
  readonly stroke?: { start(start: StrokeStart): void; drag?(point: Point): void; end(canceled: boolean): void };
}

interface Drag {
  readonly pointer: number;
  readonly picked: Set<string | undefined>;
  last: Point;
}

export function placeOfElement(element: EventTarget): string | undefined {
  return element instanceof SVGElement ? element.closest<SVGElement>('[data-place]')?.dataset.place : undefined;
}

/** A pick by a key or a screen reader, which is a whole stroke. */
export function pickOnce({ stroke, onPick }: Picking, place: string): void {
  stroke?.start({ modified: false, byKey: true });
  onPick(place);
  stroke?.end(false);
}

/** Not by `getScreenCTM`, which in some browsers overlooks the transform that a zoom sets. */
function pointUnder({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): Point {
  const [shown, box] = [currentTarget.getBoundingClientRect(), currentTarget.viewBox.baseVal];
  const scale = box.width / shown.width;
  return { x: box.x + (clientX - shown.x) * scale, y: box.y + (clientY - shown.y) * scale };
}

/** A drag goes on outside the board's window, but must not paint what cannot be seen. */
function isInSight({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): boolean {
  const { left, right, top, bottom } = (
    currentTarget.closest('[data-viewport]') ?? currentTarget
  ).getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

function isWithin({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** Clicks, taps and drags on the layer of targets. */
export function usePointing(picking: Picking): DOMAttributes<SVGSVGElement> {
  const { box, targets, unmarked, onPick, stroke } = picking;
  const drag = useRef<Drag>(undefined);

  const placeUnder = (event: MouseEvent<SVGSVGElement>): string | undefined =>
    placeOfElement(event.target) ?? targetMeant(targets, unmarked?.() ?? [], pointUnder(event))?.place;

  function finish(canceled: boolean): void {
    if (!drag.current) return;
    drag.current = undefined;
    stroke?.end(canceled);
  }

  const interrupt = useEffectEvent((event: KeyboardEvent | globalThis.PointerEvent) => {
    // A second finger means a pinch, not paint, wherever it lands.
    if (!drag.current || ('key' in event && event.key !== 'Escape')) return;
    if ('key' in event) event.preventDefault();
    finish(true);
  });
  useEffect(() => {
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown'] as const) {
      addEventListener(type, (event) => interrupt(event), { capture: true, signal: listening.signal });
    }
    return () => listening.abort();
  }, []);

  function onPointerDown(event: PointerEvent<SVGSVGElement>): void {
    if (!stroke || event.button !== 0 || !event.isPrimary) return;
    const place = placeUnder(event);
    if (place === undefined && !stroke.drag) return;
    const point = pointUnder(event);
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { pointer: event.pointerId, picked: new Set([place]), last: point };
    stroke.start({ modified: event.shiftKey || event.ctrlKey || event.metaKey, byKey: false });
    if (place !== undefined) onPick(place);
    stroke.drag?.(point);
  }

  function onPointerMove(event: PointerEvent<SVGSVGElement>): void {
    const current = drag.current;
    if (current?.pointer !== event.pointerId || !isInSight(event)) return;
    const point = pointUnder(event);
    if (stroke?.drag) {
      stroke.drag(point);
      return;
    }
    for (const target of targetsAlong(targets, current.last, point)) {
      if (current.picked.has(target.place) || !isWithin(box, target)) continue;
      current.picked.add(target.place);
      onPick(target.place);
    }
    current.last = point;
  }

  function onClick(event: MouseEvent<SVGSVGElement>): void {
    // Where strokes are on, only a click that no pointer made is still to be handled.
    if (stroke && event.detail > 0) return;
    const place = placeUnder(event);
    if (place !== undefined) pickOnce(picking, place);
  }

  return {
    onPointerDown,
    onPointerMove,
    onPointerUp: () => finish(false),
    onPointerCancel: () => finish(true),
    onClick,
  };
}
