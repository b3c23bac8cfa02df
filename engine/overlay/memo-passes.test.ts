import { describe, expect, it } from 'vitest';
import { STEP_BUDGET } from '../core/fault.ts';
import { ROAD, VIA_PURCHASE } from '../core/ids.ts';
import { deal } from '../game/game.ts';
import { vetoPlacement } from '../rules/base/building.ts';
import { compile } from '../setup/compile.ts';
import { scenarioWith, withoutMemory } from './testing/probe.ts';

const tableOf = (ruleset) => deal(ruleset, 0).inspect((table) => table.clone());
const rulesetWith = (rule) => compile(scenarioWith([{ id: 'rule', ...rule }]));

/** What each seat is told of a road on each edge, and the steps that it takes. */
function verdicts(table) {
  return [0, 1].flatMap((seat) =>
    Array.from({ length: table.grid.edgeCount }, (_, edge) => {
      table.stepsLeft = STEP_BUDGET;
      return [vetoPlacement(table, seat, ROAD, edge, VIA_PURCHASE), STEP_BUDGET - table.stepsLeft];
    }),
  );
}

describe('places that rules let pass', () => {
  it.each(["edge.in('core')", "seat.index == 1 && edge.in('core')"])(
    'are judged the second time as with nothing kept, for the same steps: %s',
    (condition) => {
      const rule = { forbid: 'build', if: condition };
      const table = tableOf(rulesetWith(rule));
      verdicts(table);
      expect(verdicts(table)).toEqual(verdicts(tableOf(withoutMemory(rulesetWith(rule)))));
      expect(new Set(verdicts(table).map(([refusal]) => refusal))).toEqual(new Set([null, 'house/rule']));
    },
  );

  it('are judged anew by a rule that reads what changes', () => {
    const table = tableOf(rulesetWith({ forbid: 'build', if: 'seat.handSize > 0' }));
    expect(vetoPlacement(table, 0, ROAD, 0, VIA_PURCHASE)).toBeNull();
    table.handSize[0] = 1;
    expect(vetoPlacement(table, 0, ROAD, 0, VIA_PURCHASE)).toBe('house/rule');
  });

  it.each([
    ['holds', { if: 'seat.index == 0', to: 7 }],
    ['reads the value', { if: 'value > 7', to: 7 }],
  ])('do not include one where a rule that %s left a value as it was', (_, rule) => {
    const table = tableOf(rulesetWith({ adjust: 'handLimit', ...rule }));
    expect([7, 9].map((standard) => table.rules.adjust.handLimit(table, 0, standard, 0))).toEqual([7, 7]);
  });
});
