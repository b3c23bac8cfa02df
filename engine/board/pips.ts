import { pipsOf } from '../../scenario-schema/format/names.ts';

/** The chances in 36 that a hex pays: on its token, and on the rolls of its terrain. */
export function pipsOn(token: number, terrainRolls: readonly number[] | undefined): number {
  let pips = pipsOf(token);
  if (terrainRolls) for (const roll of terrainRolls) if (roll !== token) pips += pipsOf(roll);
  return pips;
}
