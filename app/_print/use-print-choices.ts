import { useSearchParams } from 'next/navigation';
import { useEffect, useMemo, useState } from 'react';
import { PAPERS, type Paper, paperFor } from '../../engine/print/paper.ts';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { rememberInAddress } from '../_browser/address.ts';
import { wishesIn } from '../_table/address.ts';
import type { ChosenTable } from '../_table/setup/TableFields.tsx';
import { nearestTable } from '../_table/sitting.ts';
import { queryOf } from '../_ui/routes.ts';

/** In the order of their pages. The key is last, so that it comes off the stack in one piece. */
export const PARTS = ['setUp', 'aid', 'rules', 'cutOuts', 'key'] as const;
export type Part = (typeof PARTS)[number];
const USUAL_PARTS: readonly Part[] = ['setUp', 'aid', 'rules'];

export interface PrintChoices {
  readonly paper: Paper;
  readonly parts: readonly Part[];
  /** As it stands in the fields. */
  readonly typed: ChosenTable;
  /** Its seed is never empty. */
  readonly table: ChosenTable;
  setPaper(paper: Paper): void;
  setParts(parts: readonly Part[]): void;
  changeTable(part: Partial<ChosenTable>): void;
}

/** They start from the address, and are kept in it. */
export function usePrintChoices(scenario: Scenario): PrintChoices {
  const query = useSearchParams();
  const [wishes] = useState(() => wishesIn(query));
  const [typed, setTyped] = useState<ChosenTable>(() => ({ ...nearestTable(scenario, wishes), seed: wishes.seed }));
  const [paper, setPaper] = useState(
    () => PAPERS.find((each) => each === query.get('paper')) ?? paperFor(navigator.language),
  );
  const [parts, setParts] = useState(() => {
    const named = query.get('parts')?.split(',');
    return named ? PARTS.filter((part) => named.includes(part)) : USUAL_PARTS;
  });
  const table = useMemo(() => ({ ...typed, seed: typed.seed.trim() || wishes.seed }), [typed, wishes]);
  useEffect(() => {
    const keep = (): void => rememberInAddress({ ...queryOf(table), paper, parts: parts.join() });
    // Some browsers print the address on each page, where a seed would give the key away.
    const hideSeed = (): void => rememberInAddress({ seed: '' });
    keep();
    const listening = new AbortController();
    window.addEventListener('beforeprint', hideSeed, listening);
    window.addEventListener('afterprint', keep, listening);
    return () => listening.abort();
  }, [table, paper, parts]);
  return { paper, parts, typed, table, setPaper, setParts, changeTable: (part) => setTyped({ ...typed, ...part }) };
}
