import { useTranslations } from 'next-intl';
import { useMemo, useRef, useState } from 'react';
import type { Move } from '../../../scenario-schema/format/move.ts';
import { placesOf } from '../../_board/targets.ts';
import type { Controls, TableHandle } from '../controls.ts';
import { isLift, litPlaces, type Option, optionsAt, pointableKinds, type Tool, toolOf, usesOf } from './aiming.ts';
import { type Handling, HandlingContext, type Intent } from './handling.ts';
import { MovePanel } from './MovePanel.tsx';
import { isAsked, type Situation } from './situation.ts';
import { useLastInput } from './use-last-input.ts';
import { useRules } from './use-rules.ts';
import { MoveWords } from './words.ts';

const NOTHING: Intent = {};

/** What has been done towards a move is forgotten as soon as the game is at another moment. */
function useIntent({ at, actor, opening }: TableHandle): [Intent, (intent: Intent) => void] {
  const moment = useMemo(() => ({ at, actor, opening }), [at, actor, opening]);
  const [kept, keep] = useState({ moment, intent: NOTHING });
  return [kept.moment === moment ? kept.intent : NOTHING, (intent) => keep({ moment, intent })];
}

/** The viewer's hand, and the means to make a move. */
export function useMoves(table: TableHandle): Controls {
  const t = useTranslations('moves');
  const { view, menu, legalMoves: legal, scenario, w, ask, send } = table;
  const cite = useRules(table, menu !== null);
  const [intent, setIntent] = useIntent(table);
  const lastInput = useLastInput();
  const sending = useRef(false);
  const situation = useMemo((): Situation | null => menu && { view, menu, legal }, [view, menu, legal]);
  const { tool, lifted, marked, inquiring } = intent;
  const lit = useMemo(() => (situation ? litPlaces(situation, { tool, lifted }) : []), [situation, tool, lifted]);
  if (!situation || view.outcome) return {};
  const aim: Intent = { tool, lifted, inquiring };

  async function play(moves: readonly Move[]): Promise<boolean> {
    // A second click must not answer the next question.
    if (sending.current) return false;
    sending.current = true;
    const refused = await send('playAll', moves);
    sending.current = false;
    if (refused) setIntent({ ...intent, refused });
    return !refused;
  }

  async function explain(moves: readonly Move[], shown: Intent): Promise<void> {
    setIntent({ ...shown, refused: await ask('whyNot', moves) });
  }

  async function press({ move, legal: allowed }: Option): Promise<boolean> {
    if (allowed && !isLift(move)) return play([move]);
    if (allowed && isLift(move)) setIntent({ tool, lifted: move });
    else await explain([move], intent);
    return false;
  }

  const takeTool = (taken: Tool): void => {
    if (taken === tool) setIntent(NOTHING);
    else if (legal.some((move) => toolOf(move) === taken)) setIntent({ tool: taken });
    else explain(usesOf(taken, situation), legal.length > 0 ? { tool: taken } : NOTHING);
  };

  const onPick = (place: string): void => {
    const options = optionsAt(place, situation, aim);
    const moves = options.map(({ move }) => move);
    // A finger is blunt, and a bare click does not say what it is for: both are asked to confirm.
    const sure = lastInput.current !== 'touch' && !inquiring && (tool || lifted || isAsked(situation));
    if (place === lifted?.from) setIntent({ tool });
    else if (!options.some((option) => option.legal)) explain(moves, { ...aim, marked: place });
    else if (options.length === 1 && (sure || place === marked || isLift(moves[0]))) press(options[0]);
    else setIntent({ ...aim, marked: place });
  };

  const words = new MoveWords(t, w, scenario, situation);
  const pointable = pointableKinds(situation, aim);
  const handling: Handling = {
    ...{ table, situation, intent, words, cite, lastInput, play, press, takeTool, setIntent },
    canPoint: pointable.length > 0,
    mustPoint: lit.length > 0 && Boolean(tool || lifted || isAsked(situation)),
  };
  const ringed = [lifted?.from, marked].flatMap((place) => place ?? []);
  const board: Controls['board'] = inquiring
    ? {
        targets: placesOf(view.board, pointable),
        quietTargets: true,
        selected: [...new Set([...lit, ...ringed])],
        onPick,
      }
    : { targets: lit, pointable, selected: ringed.length > 0 ? ringed : undefined, onPick };
  return {
    board: pointable.length > 0 ? board : undefined,
    panel: (
      <HandlingContext value={handling}>
        <MovePanel key={situation.menu.seat} />
      </HandlingContext>
    ),
  };
}
