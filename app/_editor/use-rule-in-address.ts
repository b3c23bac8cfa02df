import { useSearchParams } from 'next/navigation';
import { useEffect, useEffectEvent } from 'react';
import type { Scenario } from '../../scenario-schema/format/scenario.ts';
import { pointerOf } from '../../scenario-schema/read/json-value.ts';
import { rememberInAddress } from '../_browser/address.ts';
import type { Visit, Workbench } from './workbench.ts';

/** `key` is `overlay/rule`. */
export function visitToRule({ overlays = [] }: Scenario, key: string): Visit | undefined {
  const [overlayId, ruleId] = key.split('/');
  const overlay = overlays.findIndex(({ id }) => id === overlayId);
  const rule = overlays[overlay]?.rules?.findIndex(({ id }) => id === ruleId) ?? -1;
  return rule < 0 ? undefined : { path: pointerOf(['overlays', overlay, 'rules', rule]) };
}

/** Goes, once, to the rule that a link from the table names. */
export function useRuleInAddress(scenario: Scenario | undefined, show: Workbench['show']): void {
  const key = useSearchParams().get('rule');
  const arrive = useEffectEvent((rule: string) => scenario && show('rules', visitToRule(scenario, rule)));
  useEffect(() => {
    if (!key) return;
    arrive(key);
    rememberInAddress({ rule: '' });
  }, [key]);
}
