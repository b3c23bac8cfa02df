import { type RefObject, useEffect } from 'react';
import { isWithin } from './pointers.ts';
import type { Visit } from './workbench.ts';

const FIELDS = ':is(input, select, textarea):enabled:not([tabindex="-1"])';
/** A tab may take this long to load and unfold what holds the path. */
const PATIENCE_MS = 3000;

/** The element whose `data-path` is the path, else the closest above it. One a step below stands in for a missing whole. */
function nearestTo(path: string, frame: HTMLElement): HTMLElement | undefined {
  const marked = [...frame.querySelectorAll<HTMLElement>('[data-path]')];
  const pathOf = (element: HTMLElement): string => element.dataset.path ?? '';
  const [above] = marked
    .filter((element) => isWithin(path, pathOf(element)))
    .sort((a, b) => pathOf(b).length - pathOf(a).length);
  if (above && pathOf(above) === path) return above;
  return marked.find((element) => pathOf(element).replace(/\/[^/]*$/, '') === path) ?? above;
}

function focusOn(element: HTMLElement): void {
  for (let fold = element.closest('details'); fold; fold = fold.parentElement?.closest('details') ?? null) {
    fold.open = true;
  }
  const control = element.matches(`${FIELDS}, button`) ? element : element.querySelector<HTMLElement>(FIELDS);
  if (!control && !element.hasAttribute('tabindex')) element.tabIndex = -1;
  (control ?? element).focus({ preventScroll: true });
  element.scrollIntoView({ block: element.offsetHeight > innerHeight / 2 ? 'start' : 'center' });
  element.dataset.visited = '';
}

/** Marks and focuses the field that a visit is about, until the user goes on. */
export function useVisitFocus(frame: RefObject<HTMLElement | null>, visited: Visit | undefined): void {
  useEffect(() => {
    const root = frame.current;
    if (!root || !visited?.path) return;
    let found: HTMLElement | undefined;
    const look = (): void => {
      const nearest = nearestTo(visited.path, root);
      if (nearest === found) return;
      found?.removeAttribute('data-visited');
      found = nearest;
      if (nearest) focusOn(nearest);
    };
    const observer = new MutationObserver(look);
    const timer = setTimeout(() => observer.disconnect(), PATIENCE_MS);
    const listening = new AbortController();
    const stop = (): void => {
      observer.disconnect();
      listening.abort();
      clearTimeout(timer);
      found?.removeAttribute('data-visited');
    };
    observer.observe(root, { childList: true, subtree: true });
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, stop, { signal: listening.signal });
    look();
    return stop;
  }, [frame, visited]);
}
