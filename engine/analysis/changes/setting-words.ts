/** The label and the value of one setting. */
import type { TSchema } from '@sinclair/typebox';
import { type Card, RESOURCES, type Resource } from '../../../scenario-schema/format/names.ts';
import type { SettingField } from '../../../scenario-schema/format/setting-fields.ts';
import {
  BETWEEN_TURNS,
  type BetweenTurns,
  type FoundingRound,
  Settings,
} from '../../../scenario-schema/format/settings.ts';
import type { Terms } from '../../picture/terms.ts';
import type { Wording } from '../../rulebook/wording.ts';
import type { Teller } from './teller.ts';

function rowLabel(table: string, key: string, w: Wording): string {
  if (table === 'tradeRates') return w.t('settings.tradeRate', { place: key });
  if (table === 'deck') return w.terms.card(key as Card);
  return RESOURCES.includes(key as Resource)
    ? w.terms.resource(key as Resource)
    : w.terms.piece(key as Parameters<Terms['piece']>[0]);
}

export function settingLabel({ keys }: SettingField, w: Wording, teller: Teller): string {
  let schema: TSchema = Settings;
  const labels = keys.map((key) => {
    schema = schema.properties[key];
    return schema.title ? teller.say(schema.title) : rowLabel(keys[0], key, w);
  });
  return teller.within(...labels);
}

/** Undefined for a figure or a switch. */
export function settingValue({ key }: SettingField, value: unknown, w: Wording): string | undefined {
  if (key === 'dice') return w.t('settings.diceValue', { dice: `${value}` });
  if (key === 'betweenTurns' && BETWEEN_TURNS.includes(value as BetweenTurns)) {
    return w.t(`betweenTurns.${value as BetweenTurns}`);
  }
  if (!Array.isArray(value)) return undefined;
  if (key === 'founding.areas') return w.list(value.map((area) => w.area(`${area}`))) || w.t('settings.anywhere');
  const rounds = (value as FoundingRound[]).map(({ piece = 'settlement', reverse = false, collect = false }, index) =>
    w.t('settings.round', { round: index + 1, piece: w.terms.piece(piece), reverse, collect }),
  );
  return rounds.join(w.t('settings.roundsJoint')) || w.t('none');
}
