/** What the parts of the panel share. */

import { createContext, type RefObject, useContext } from 'react';
import type { Move } from '../../../scenario-schema/format/move.ts';
import type { TableHandle } from '../controls.ts';
import type { Aim, Option, Tool } from './aiming.ts';
import type { Refused } from './most-telling.ts';
import type { Situation } from './situation.ts';
import type { Input } from './use-last-input.ts';
import type { Cite } from './use-rules.ts';
import type { MoveWords } from './words.ts';

/** A move in the making. */
export interface Intent extends Aim {
  /** The place last pointed at. */
  readonly marked?: string;
  /** Every place is a target, so that a key can ask about any. */
  readonly inquiring?: boolean;
  readonly refused?: Refused;
}

export interface Handling {
  readonly table: TableHandle;
  readonly situation: Situation;
  readonly intent: Intent;
  readonly words: MoveWords;
  readonly cite: Cite;
  readonly lastInput: RefObject<Input>;
  readonly canPoint: boolean;
  /** The next thing to do is on the board. */
  readonly mustPoint: boolean;
  /** These two tell whether the game has moved on. If it has not, the intent says why. */
  play(moves: readonly Move[]): Promise<boolean>;
  press(option: Option): Promise<boolean>;
  takeTool(tool: Tool): void;
  setIntent(intent: Intent): void;
}

export const HandlingContext = createContext<Handling | undefined>(undefined);

export function useHandling(): Handling {
  return useContext(HandlingContext) as Handling;
}
