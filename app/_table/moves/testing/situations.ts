/** The controls of a game in progress, without a screen. */
import { createTranslator } from 'next-intl';
import { menuOf } from '../../../../engine/game/menu.ts';
import { catalogsIn } from '../../../../engine/messages.ts';
import { voiceOf } from '../../../../engine/rulebook/voice.ts';
import { Wording } from '../../../../engine/rulebook/wording.ts';
import en from '../messages/en.json';
import es from '../messages/es.json';
import ko from '../messages/ko.json';
import { MoveWords } from '../words.ts';

export const situationOf = (game, seat = game.decider) => ({
  legal: game.legalMoves(seat),
  view: game.view(seat),
  menu: menuOf(game, seat),
});

/** Gives the words for any situation of this game. A message that cannot be formatted throws. */
export function wordsFor({ ruleset: { figures } }, locale = 'en') {
  const onError = (error) => {
    throw error;
  };
  const t = createTranslator({ locale, messages: { en, es, ko }[locale], onError });
  const w = new Wording(voiceOf(catalogsIn(locale), figures.scenario), figures.scenario, figures);
  return (situation) => new MoveWords(t, w, figures.scenario, situation);
}
