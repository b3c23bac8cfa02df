/** Rulings follow the rule or the token that they are about. */
import { type Ruling, ruleKeyOf } from '../../../scenario-schema/format/ruling.ts';
import type { Scenario } from '../../../scenario-schema/format/scenario.ts';
import { prune } from './records.ts';

interface Holder {
  readonly holder: { rulings?: Ruling[] };
  readonly overlayId?: string;
}

type Holding = Pick<Scenario, 'rulings' | 'overlays'>;

function holdersOf(scenario: Holding): Holder[] {
  return [{ holder: scenario }, ...(scenario.overlays ?? []).map((holder) => ({ holder, overlayId: holder.id }))];
}

/** `from` and `to` are `overlay/rule`. Call it while the overlays still have their old ids. */
export function redirectRulings(scenario: Holding, from: string, to: string): void {
  for (const { holder, overlayId } of holdersOf(scenario)) {
    for (const ruling of holder.rulings ?? []) {
      if (ruleKeyOf(ruling, overlayId) === from) ruling.rule = ruling.rule === from ? to : to.split('/')[1];
    }
  }
}

function subjectsOf({ overlays = [] }: Scenario): Set<string | undefined> {
  return new Set(
    overlays.flatMap(({ id, rules = [], tokens = {} }) => [
      ...rules.map((rule) => `${id}/${rule.id}`),
      ...Object.keys(tokens),
    ]),
  );
}

/** Makes a change, and then removes the rulings on whatever it took away. */
export function droppingRulings(scenario: Scenario, change: () => void): void {
  const before = subjectsOf(scenario);
  change();
  const after = subjectsOf(scenario);
  const isGone = (subject: string | undefined): boolean => before.has(subject) && !after.has(subject);
  for (const { holder, overlayId } of holdersOf(scenario)) {
    if (!holder.rulings?.length) continue;
    holder.rulings = holder.rulings.filter((ruling) => !isGone(ruleKeyOf(ruling, overlayId)) && !isGone(ruling.token));
    prune(holder, 'rulings');
  }
}
