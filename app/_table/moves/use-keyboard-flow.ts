import { type RefObject, useEffect, useEffectEvent } from 'react';
import { useHandling } from './handling.ts';

/** For a person at the keys: the focus goes where the next step is taken, and Escape puts a tool down. */
export function useKeyboardFlow(panel: RefObject<HTMLElement | null>): void {
  const { table, intent, mustPoint, lastInput, setIntent } = useHandling();
  const isOurs = (element: Element | null): boolean =>
    element === document.body || Boolean(element?.closest('[data-place]') || panel.current?.contains(element));

  const follow = useEffectEvent(() => {
    const free = isOurs(document.activeElement) && !document.querySelector('dialog[open]');
    if (lastInput.current !== 'key' || table.actor === null || !free || (intent.refused && !intent.inquiring)) return;
    const answer = panel.current?.querySelector<HTMLElement>('[data-answers] button:not([aria-disabled])');
    const target = document.querySelector<SVGElement>('[data-place][tabindex="0"]');
    const onBoard = intent.marked ? !answer : mustPoint || intent.inquiring;
    ((onBoard ? target : answer) ?? panel.current?.querySelector<HTMLElement>('[data-question]'))?.focus();
  });
  const step = JSON.stringify([table.at, table.actor, intent.tool, intent.lifted, intent.marked, intent.inquiring]);
  useEffect(() => {
    if (step) follow();
  }, [step]);

  const onKey = useEffectEvent(({ key, target }: KeyboardEvent) => {
    if (key === 'Escape' && isOurs(target as Element) && !document.querySelector('dialog[open]')) setIntent({});
  });
  useEffect(() => {
    const listening = new AbortController();
    addEventListener('keydown', (event) => onKey(event), { signal: listening.signal });
    return () => listening.abort();
  }, []);
}
