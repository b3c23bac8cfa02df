import { AWARDS } from '../../../scenario-schema/format/names.ts';
import { NONE } from '../../board/grid.ts';
import { LONGEST_ROUTE } from '../../core/ids.ts';
import type { Table } from '../../core/table.ts';

/** The holder keeps an award while level with the best. Otherwise a sole leader takes it, or it is set aside. */
export function reassignAward(table: Table, award: number): void {
  const { longestRoute, largestArmy } = table.rules.settings;
  const { enabled, minimum } = award === LONGEST_ROUTE ? longestRoute : largestArmy;
  if (!enabled) return;
  const scores = award === LONGEST_ROUTE ? table.routeLength : table.army;
  let best = minimum - 1;
  let leader = NONE;
  for (let seat = 0; seat < table.seats; seat++) {
    if (scores[seat] >= best) leader = scores[seat] > best ? seat : NONE;
    best = Math.max(best, scores[seat]);
  }
  const holder = table.holder[award];
  if (holder === leader || (holder !== NONE && best >= minimum && scores[holder] === best)) return;
  table.holder[award] = leader;
  table.log?.push({ type: 'awardMoved', award: AWARDS[award], seat: leader === NONE ? null : leader });
}
