import { type DOMAttributes, type MouseEvent, type PointerEvent, useEffect, useEffectEvent, useRef } from 'react';
import type { Box } from '../../engine/picture/plane.ts';
import type { Point } from '../../scenario-schema/geometry/points.ts';
import { TAP_REACH, type Target, targetNear, targetsAlong } from './targets.ts';

export interface Picking {
  readonly box: Box;
  readonly targets: readonly Target[];
  readonly onPick: (place: string) => void;
  readonly stroke?: { start(): void; end(canceled: boolean): void };
}

interface Drag {
  readonly pointer: number;
  readonly picked: Set<string>;
  last: Point;
}

export function placeOfElement(element: EventTarget): string | undefined {
  return element instanceof SVGElement ? element.closest<SVGElement>('[data-place]')?.dataset.place : undefined;
}

/** A pick by a key or a screen reader, which is a whole stroke. */
export function pickOnce({ stroke, onPick }: Picking, place: string): void {
  stroke?.start();
  onPick(place);
  stroke?.end(false);
}

function pointUnder({ currentTarget, clientX, clientY }: MouseEvent<SVGSVGElement>): Point {
  return new DOMPoint(clientX, clientY).matrixTransform(currentTarget.getScreenCTM()?.inverse());
}

function isWithin({ x, y, width, height }: Box, point: Point): boolean {
  return point.x >= x && point.x <= x + width && point.y >= y && point.y <= y + height;
}

/** Clicks, taps and drags on the layer of targets. */
export function usePointing(picking: Picking): DOMAttributes<SVGSVGElement> {
  const { box, targets, onPick, stroke } = picking;
  const drag = useRef<Drag>(undefined);

  const placeUnder = (event: MouseEvent<SVGSVGElement>): string | undefined =>
    placeOfElement(event.target) ?? targetNear(targets, pointUnder(event), TAP_REACH)?.place;

  function finish(canceled: boolean): void {
    if (!drag.current) return;
    drag.current = undefined;
    stroke?.end(canceled);
  }

  const cancelOnEscape = useEffectEvent((event: KeyboardEvent) => event.key === 'Escape' && finish(true));
  useEffect(() => {
    const listener = (event: KeyboardEvent): unknown => cancelOnEscape(event);
    addEventListener('keydown', listener);
    return () => removeEventListener('keydown', listener);
  }, []);

  function onPointerDown(event: PointerEvent<SVGSVGElement>): void {
    // A second finger means a pinch, not paint.
    if (drag.current) finish(true);
    if (!stroke || event.button !== 0 || !event.isPrimary) return;
    const place = placeUnder(event);
    if (place === undefined) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    drag.current = { pointer: event.pointerId, picked: new Set([place]), last: pointUnder(event) };
    stroke.start();
    onPick(place);
  }

  function onPointerMove(event: PointerEvent<SVGSVGElement>): void {
    const current = drag.current;
    if (current?.pointer !== event.pointerId) return;
    const point = pointUnder(event);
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
