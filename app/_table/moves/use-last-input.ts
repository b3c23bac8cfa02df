import { type RefObject, useEffect, useRef } from 'react';

export type Input = 'key' | 'touch' | 'mouse';

export function useLastInput(): RefObject<Input> {
  const last = useRef<Input>('mouse');
  useEffect(() => {
    const listening = new AbortController();
    const note = (event: KeyboardEvent | PointerEvent): void => {
      last.current = 'key' in event ? 'key' : event.pointerType === 'touch' ? 'touch' : 'mouse';
    };
    for (const type of ['keydown', 'pointerdown'] as const)
      addEventListener(type, note, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, []);
  return last;
}
