import { useLocale } from 'next-intl';
import { useEffect, useMemo, useState } from 'react';
import type { IndexedRule } from '../../../engine/rulebook/rule-index.ts';
import { voiceOf } from '../../../engine/rulebook/voice.ts';
import { useCatalogs } from '../../_i18n/use-catalogs.ts';
import { rulesQuery } from '../../_reference/page/table-choice.ts';
import { type Routes, routesFor } from '../../_ui/routes.ts';
import { atAnchor, sourceOf, withQuery } from '../../_ui/source.ts';
import type { TableHandle } from '../controls.ts';

export interface Citation extends IndexedRule {
  /** Absent for a scenario that has no page, such as one from a record. */
  readonly href?: string;
}

/** The first of these anchors that the table's rules have. Undefined until the rules have been written. */
export type Cite = (anchors: readonly string[]) => Citation | undefined;

type Cited = Pick<TableHandle, 'opening' | 'origin'> & Partial<Pick<TableHandle, 'facts'>>;

export function rulesAddress({ opening, origin, facts }: Cited, routes: Routes): string | undefined {
  const source = sourceOf(origin);
  if (!source) return undefined;
  const isChosen = (key: string): boolean =>
    [key, key.slice(key.indexOf('.') + 1)].some((name) => Object.hasOwn(opening.options ?? {}, name));
  const chosen = Object.entries(facts?.options ?? opening.options ?? {}).filter(([key]) => isChosen(key));
  return withQuery(routes.rulesOf(source), rulesQuery({ ...opening, options: Object.fromEntries(chosen) }));
}

/** The rule book is large, so it is fetched and written only once it is `wanted`. */
export function useRules(table: Cited, wanted: boolean = true): Cite {
  const catalogs = useCatalogs();
  const address = rulesAddress(table, routesFor(useLocale()));
  const { opening } = table;
  const [index, setIndex] = useState<ReadonlyMap<string, IndexedRule>>();
  useEffect(() => {
    if (!wanted) return;
    let current = true;
    import('../../../engine/rulebook/rule-index.ts').then(
      ({ indexRules }) =>
        current && setIndex(indexRules(opening.scenario, opening, voiceOf(catalogs, opening.scenario))),
      // Offline, a refusal still gives its reason.
      () => {},
    );
    return () => {
      current = false;
    };
  }, [opening, catalogs, wanted]);
  return useMemo(
    () => (anchors) => {
      const rule = anchors.map((anchor) => index?.get(anchor)).find(Boolean);
      return rule && { ...rule, href: address && atAnchor(address, rule.anchor) };
    },
    [index, address],
  );
}
