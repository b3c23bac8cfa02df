import type { Pack } from '../format/pack.ts';
import { fingerprintOf, fingerprintOfValue } from '../share/fingerprint.ts';
import { fileText } from '../write/json-print.ts';
import { PACK_LIMITS } from './pack-limits.ts';

export function fitsIn(text: string, bytes: number): boolean {
  return new TextEncoder().encode(text).length <= bytes;
}

/** Laid out for people to read, unless the spaces would take it past its limit. */
export function textWithin(value: object, bytes: number): string {
  const text = fileText(value);
  return fitsIn(text, bytes) ? text : JSON.stringify(value);
}

/** The schedule stands before the scenarios, where a reader of the file sees it. */
export function writePack({ hexwrightPack, rounds, scenarios, ...about }: Pack): string {
  return textWithin({ hexwrightPack, ...about, rounds, scenarios }, PACK_LIMITS.bytes);
}

/** Downloading an unchanged event again gives the same fingerprint. */
export function fingerprintOfPack(pack: Pack): string {
  const scenarios = Object.entries(pack.scenarios).map(([key, scenario]) => [key, fingerprintOf(scenario)]);
  return fingerprintOfValue({ ...pack, writtenAt: undefined, scenarios: Object.fromEntries(scenarios) });
}
