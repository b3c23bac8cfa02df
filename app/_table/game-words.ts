import type { WhyRefused } from '../../engine/game/game.ts';
import type { Wording } from '../../engine/rulebook/wording.ts';

/** In the words of the rule that refuses it, or as a standard reason. */
export function wordReason({ reason, rule = '' }: WhyRefused, w: Wording): string {
  return reason === 'rule' ? w.ruleText(rule) : w.t(`reasons.${reason}`);
}

/** With one face, the kind says all that there is to say of a token. */
export function hasSeveralFaces(kind: string, w: Wording): boolean {
  return Object.keys(w.tokenTable(kind)?.faces ?? {}).length > 1;
}
