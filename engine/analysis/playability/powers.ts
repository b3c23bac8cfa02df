/** What the overlays in play are able to do. A check keeps quiet about whatever they might put right. */
import type { CheckedEffect, CheckedRule } from '../../../scenario-schema/language/checked.ts';
import type { EffectName } from '../../../scenario-schema/language/effects.ts';
import type { Ruleset } from '../../core/ruleset.ts';

export function flatEffects(effects: readonly CheckedEffect[]): CheckedEffect[] {
  return effects.flatMap((effect) => [effect, ...Object.values(effect.blocks).flatMap(flatEffects)]);
}

export class Powers {
  readonly rules: readonly CheckedRule[];
  private readonly effects: readonly CheckedEffect[];

  constructor({ overlays, figures }: Ruleset) {
    this.rules = overlays.rules.map(({ checked }) => checked);
    const faces = figures.program.overlays.flatMap((overlay) => overlay.faces);
    this.effects = [...this.rules, ...faces].flatMap(({ effects }) => flatEffects(effects));
  }

  /** From rules and from the faces of tokens, however deeply nested. */
  named(...names: EffectName[]): CheckedEffect[] {
    return this.effects.filter(({ name }) => names.includes(name));
  }

  has(...names: EffectName[]): boolean {
    return this.named(...names).length > 0;
  }
}
