import { useState } from 'react';
import { completeAt, matchingEntries } from '../../../scenario-schema/assist/complete.ts';
import type { Entry } from '../../../scenario-schema/assist/entries.ts';
import { scopeAt } from '../../../scenario-schema/assist/scope-at.ts';
import type { Span } from '../../../scenario-schema/assist/tokens.ts';
import { labelHexes } from '../../../scenario-schema/geometry/labels.ts';
import type { Path } from '../../../scenario-schema/problems/finding.ts';
import { useEditing } from '../editing.ts';
import { type EntryWords, useEntryWords } from './use-entry-words.ts';

/** A board has thousands of places. Typing narrows them down. */
const MOST_SHOWN = 80;

interface Offer extends Span {
  readonly entries: readonly Entry[];
  readonly active: number;
}

interface Suggesting {
  /** It has no entries when suggestions were asked for in vain. */
  readonly offer: Offer | undefined;
  readonly wordsOf: (entry: Entry) => EntryWords;
  /** Offers what matches the word being typed, until that word is whole. */
  follow(source: string, caret: number): void;
  /** Offers all that can stand at the caret, with the best match highlighted. */
  ask(source: string, caret: number): void;
  move(by: number): void;
  close(): void;
}

export function useSuggestions(path: Path): Suggesting {
  const { scenario, layout } = useEditing();
  const wordsOf = useEntryWords(scenario);
  const [offer, setOffer] = useState<Offer>();

  function suggest(source: string, caret: number, asked: boolean): void {
    const found = completeAt(scopeAt(scenario, path), source, caret, labelHexes(Object.keys(layout.hexes)));
    const { start, end } = found;
    const matches = matchingEntries(found, (entry) => wordsOf(entry).title);
    const written = source.slice(start, end);
    const whole = found.entries.filter(({ insert }) => insert === written);
    const entries = asked ? [...new Set([...whole, ...matches, ...found.entries])] : matches;
    const isWanted = asked || (entries.length > 0 && whole.length === 0);
    setOffer(isWanted ? { start, end, entries: entries.slice(0, MOST_SHOWN), active: 0 } : undefined);
  }

  return {
    offer,
    wordsOf,
    follow: (source, caret) => suggest(source, caret, false),
    ask: (source, caret) => suggest(source, caret, true),
    move: (by) =>
      setOffer(offer && { ...offer, active: (offer.active + by + offer.entries.length) % offer.entries.length }),
    close: () => setOffer(undefined),
  };
}
