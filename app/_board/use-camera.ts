import { select } from 'd3-selection';
import { type D3ZoomEvent, type ZoomTransform, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import { type RefObject, useEffectEvent, useLayoutEffect, useRef, useState } from 'react';
import { type Box, centerOf, SIDE } from '../../engine/picture/plane.ts';

/** The size of the plane before any zoom. */
export const PIXELS_PER_UNIT = 0.5;
const SCALES: [number, number] = [0.01, 4];
/** A board of a few hexes is not blown up to fill the view. */
const LARGEST_FIT = 1.5;
const STEP = 1.4;
const MARGIN = 6;

export interface Camera {
  zoomIn(): void;
  zoomOut(): void;
  /** Shows the whole board, and goes on doing so as it grows. */
  fit(): void;
  /** Pans as little as will bring the place into view. */
  reveal(place: string): void;
}

function fitted({ clientWidth, clientHeight }: HTMLElement, box: Box): ZoomTransform {
  const [x, y, width, height] = [box.x, box.y, box.width, box.height].map((length) => length * PIXELS_PER_UNIT);
  const scale = Math.min((clientWidth - 2 * MARGIN) / width, (clientHeight - 2 * MARGIN) / height, LARGEST_FIT);
  return zoomIdentity
    .translate(clientWidth / 2, clientHeight / 2)
    .scale(Math.max(scale, SCALES[0]))
    .translate(-x - width / 2, -y - height / 2);
}

/** One finger and the main button paint, where there is something to paint. Over a whole board, a finger scrolls the page. */
function movesView(event: MouseEvent | TouchEvent, panning: boolean, steered: boolean): boolean {
  const paints = (event.target as Element).closest('[data-strokes]') !== null;
  if ('touches' in event) return panning || event.touches.length > 1 || (steered && !paints);
  if (event.type === 'wheel') return true;
  // The middle button would start the browser's own scrolling.
  if (event.button === 1) event.preventDefault();
  return event.button === 1 || (event.button === 0 && !paints);
}

/** Moves the first child of `pane` by its style alone, so that no frame of a pan or a zoom waits for React. */
export function useCamera(pane: RefObject<HTMLDivElement | null>, box: Box, panning: boolean): Camera {
  const [behavior] = useState(() => zoom<HTMLDivElement, unknown>().scaleExtent(SCALES).clickDistance(4));
  const steered = useRef(false);

  function refit(): void {
    if (pane.current && !steered.current) behavior.transform(select(pane.current), fitted(pane.current, box));
  }

  const onResize = useEffectEvent(refit);
  const accepts = useEffectEvent((event: MouseEvent | TouchEvent) => movesView(event, panning, steered.current));
  useLayoutEffect(() => {
    const element = pane.current;
    if (!element) return;
    behavior
      .filter((event) => accepts(event))
      .on('zoom', ({ transform: { x, y, k }, sourceEvent }: D3ZoomEvent<HTMLDivElement, unknown>) => {
        if (sourceEvent) steered.current = true;
        element.toggleAttribute('data-steered', steered.current);
        (element.firstElementChild as HTMLElement).style.transform = `translate(${x}px, ${y}px) scale(${k})`;
      });
    select(element).call(behavior).on('dblclick.zoom', null);
    const observer = new ResizeObserver(() => onResize());
    observer.observe(element);
    return (): void => {
      observer.disconnect();
      select(element).on('.zoom', null);
    };
  }, [behavior, pane]);

  const extent = Object.values(box).join();
  useLayoutEffect(() => onResize(), [extent]);

  function zoomBy(factor: number): void {
    steered.current = true;
    if (pane.current) behavior.scaleBy(select(pane.current), factor);
  }

  function reveal(place: string): void {
    const element = pane.current;
    if (!element || !steered.current) return;
    const view = zoomTransform(element);
    const center = centerOf(place);
    const [x, y] = view.apply([center.x * PIXELS_PER_UNIT, center.y * PIXELS_PER_UNIT]);
    const shift = (at: number, length: number): number => {
      const room = Math.min(SIDE * PIXELS_PER_UNIT * view.k, length / 2);
      return (Math.min(Math.max(at, room), length - room) - at) / view.k;
    };
    behavior.translateBy(select(element), shift(x, element.clientWidth), shift(y, element.clientHeight));
  }

  return {
    zoomIn: () => zoomBy(STEP),
    zoomOut: () => zoomBy(1 / STEP),
    fit: (): void => {
      steered.current = false;
      refit();
    },
    reveal,
  };
}
