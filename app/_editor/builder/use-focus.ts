import { type RefObject, useEffect, useRef } from 'react';

export const FIRST_FIELD = ':is(select, input, textarea)';

/** Moves the focus, once the next change is on screen, to the first of these selectors that the frame holds. */
export function useFocusAfter<T extends HTMLElement>(): [RefObject<T | null>, (...selectors: string[]) => void] {
  const frame = useRef<T>(null);
  const wanted = useRef<readonly string[]>([]);
  useEffect(() => {
    const found = wanted.current.map((selector) => frame.current?.querySelector<HTMLElement>(`:scope ${selector}`));
    wanted.current = [];
    const target = found.find(Boolean);
    target?.focus();
    if (target instanceof HTMLTextAreaElement) target.setSelectionRange(target.value.length, target.value.length);
  });
  return [
    frame,
    (...selectors): void => {
      wanted.current = selectors;
    },
  ];
}
