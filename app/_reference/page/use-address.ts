/** Keeps the reader's table and place in step with the address. */

import { useEffect, useEffectEvent, useRef, useState } from 'react';
import type { TableRules } from '../../../engine/rulebook/page/rules-page.ts';
import { rememberInAddress } from '../../_browser/address.ts';
import { atAnchor, splitFragment } from '../../_ui/source.ts';
import { type Choice, choiceIn, queryOfChoice, tableFor, tableWith, USUAL_CHOICE } from './table-choice.ts';

/** One arrival at an anchor. */
export interface Visit {
  readonly anchor: string;
  /** The browser could not go there by itself. */
  readonly needsScroll: boolean;
  /** The chosen table does not have that rule, so another was opened. */
  readonly movedTable?: boolean;
}

interface Address {
  readonly choice: Choice;
  /** Undefined until the address has been read. */
  readonly visit?: Visit;
  choose(choice: Choice): void;
  /** Puts an anchor in the address without going anywhere. */
  point(anchor: string): void;
}

export function useAddress(tables: readonly TableRules[], standalone: boolean): Address {
  const [choice, setChoice] = useState(USUAL_CHOICE);
  const [visit, setVisit] = useState<Visit>();
  const choose = (next: Choice): void => {
    setChoice(next);
    if (standalone) rememberInAddress(queryOfChoice(next, tables[0]));
  };
  const arrive = useEffectEvent((first: boolean) => {
    const anchor = first && !standalone ? '' : splitFragment(window.location.hash).anchor;
    const asked = first && standalone ? choiceIn(window.location.search, tables[0]) : choice;
    const chosen = tableFor(tables, asked);
    const home = (anchor && tableWith(anchor, tables, chosen)) || chosen;
    const movedTable = home !== chosen;
    // Writing the address also makes a step of the history that a plain link added known to the router.
    if (movedTable || !first) choose(movedTable ? { ...asked, players: home.players, with: home.with } : asked);
    else setChoice(asked);
    setVisit({ anchor, movedTable, needsScroll: first || !document.getElementById(anchor)?.offsetParent });
  });
  useEffect(() => {
    const follow = (): void => arrive(false);
    arrive(true);
    window.addEventListener('hashchange', follow);
    return () => window.removeEventListener('hashchange', follow);
  }, []);
  const point = (anchor: string): void => {
    window.history.replaceState(null, '', atAnchor(window.location.hash, anchor));
    setVisit({ anchor, needsScroll: false });
  };
  return { choice, visit, choose, point };
}

function unfold(element: Element): boolean {
  const folded = element.closest('details:not([open])');
  if (!folded) return false;
  folded.setAttribute('open', '');
  unfold(folded);
  return true;
}

/** Highlights the visited rule in `book`, and brings it into sight once that book is the one asked for. */
export function useVisitedRule(visit: Visit | undefined, book: unknown, settled: boolean): void {
  const served = useRef<Visit>(undefined);
  useEffect(() => {
    if (!visit || !book || !settled) return;
    const element = document.getElementById(visit.anchor);
    const isNew = served.current !== visit;
    served.current = visit;
    if (!element) return;
    // `:target` misses an element that came after the address did.
    element.setAttribute('data-visited', '');
    if (isNew && (unfold(element) || visit.needsScroll)) element.scrollIntoView();
    return () => element.removeAttribute('data-visited');
  }, [visit, book, settled]);
}
