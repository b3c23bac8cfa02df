/** Hooks that several rules share. */
import { type AnyPiece, SOURCES } from '../../../scenario-schema/format/names.ts';
import type { Rule } from '../../../scenario-schema/format/rule.ts';
import type { EffectName } from '../../../scenario-schema/language/effects.ts';
import type { EventName, QuantityName } from '../../../scenario-schema/language/triggers.ts';
import { canApplyTo, hasEffect, isEnding, type Occasion } from '../rule-reach.ts';
import type { Hooks } from './standard-rule.ts';

/** The rules that give another way to win or to end. */
export const ENDINGS: Hooks = { also: isEnding };

/** A card that no rule names. A rule that applies to it concerns every card. */
export const ANY_CARD: Occasion = { card: [''] };

export function placing(piece: AnyPiece): Hooks {
  return {
    forbid: ['build'],
    when: ['built'],
    on: { piece: [piece], via: SOURCES.filter((via) => via !== 'founding') },
  };
}

export function isActionIn(phase: 'roll' | 'main'): (rule: Rule) => boolean {
  return (rule) => 'action' in rule && ['any', phase].includes(rule.phase ?? 'main');
}

export function isActionWith(...effects: EffectName[]): (rule: Rule) => boolean {
  return (rule) => 'action' in rule && hasEffect(rule, effects);
}

export function does(effect: EffectName): (rule: Rule) => boolean {
  return (rule) => hasEffect(rule, [effect]);
}

export function follows(event: EventName): (rule: Rule) => boolean {
  return (rule) => 'when' in rule && rule.when === event;
}

/** A rule by which hexes start with their numbers face down. */
export function hidesNumbers(rule: Rule): boolean {
  return follows('setUp')(rule) && hasEffect(rule, ['flipNumber']);
}

/** A ban on this piece that holds even when a card places it. */
export function bansFromCard(piece: AnyPiece): (rule: Rule) => boolean {
  return (rule) => 'forbid' in rule && rule.forbid === 'build' && canApplyTo(rule, { piece: [piece], via: ['card'] });
}

export function adjusts(quantity: QuantityName): (rule: Rule) => boolean {
  return (rule) => 'adjust' in rule && rule.adjust === quantity;
}
