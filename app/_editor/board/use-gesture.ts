import { useEffect, useEffectEvent, useRef } from 'react';
import type { BoardProps } from '../../_board/Board.tsx';
import type { StrokeStart } from '../../_board/use-pointing.ts';
import type { BoardGesture } from './gestures.ts';
import type { Sketch } from './sketch.ts';

type Handlers = Required<Pick<BoardProps, 'onStrokeStart' | 'onPick' | 'onDrag' | 'onStrokeEnd'>>;

const LEAVING = ['visibilitychange', 'beforeunload', 'pagehide'];

/** Runs one gesture at a time. One that is under way when the page or the tab is left counts as far as it got. */
export function useGesture(sketch: Sketch, begin: (start: StrokeStart) => BoardGesture): Handlers {
  const gesture = useRef<BoardGesture>(undefined);

  function end(canceled: boolean): void {
    const ending = gesture.current;
    if (!ending) return;
    gesture.current = undefined;
    sketch.clear();
    if (!canceled) ending.finish();
  }

  const finish = useEffectEvent(() => end(false));
  useEffect(() => {
    const listening = new AbortController();
    // In the capture phase, so that the text has changed by the time that it is saved.
    for (const type of LEAVING) addEventListener(type, () => finish(), { capture: true, signal: listening.signal });
    return (): void => {
      listening.abort();
      finish();
    };
  }, []);

  return {
    onStrokeStart: (start): void => {
      gesture.current = begin(start);
    },
    onPick: (place) => gesture.current?.pick(place),
    onDrag: (point) => gesture.current?.drag(point),
    onStrokeEnd: end,
  };
}
