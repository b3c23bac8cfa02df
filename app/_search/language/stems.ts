/** Light stemmers. They take a word in lower case, without accents. A stem need not be a word. */

const ENGLISH_IRREGULAR = new Map(
  Object.entries({
    began: 'begin',
    bought: 'buy',
    broke: 'break',
    broken: 'break',
    built: 'build',
    chose: 'choose',
    chosen: 'choose',
    dealt: 'deal',
    dice: 'die',
    drawn: 'draw',
    drew: 'draw',
    dug: 'dig',
    fought: 'fight',
    gave: 'give',
    given: 'give',
    got: 'get',
    held: 'hold',
    hid: 'hide',
    hidden: 'hide',
    kept: 'keep',
    laid: 'lay',
    lost: 'lose',
    made: 'make',
    metropolises: 'metropolis',
    paid: 'pay',
    ran: 'run',
    sold: 'sell',
    stole: 'steal',
    stolen: 'steal',
    taken: 'take',
    thieves: 'thief',
    tied: 'tie',
    took: 'take',
    used: 'use',
    using: 'use',
    won: 'win',
  }),
);

export function englishStem(word: string): string {
  return (ENGLISH_IRREGULAR.get(word) ?? word)
    .replace(/(?<=..)ie[sd]$/, 'y')
    .replace(/(?<=.[^sui])s$/, '')
    .replace(/(?<=[aeiouy].*)(?<=...)(?:ing|(?<!e)ed)$/, '')
    .replace(/(?<=...)(?:ion)$/, (ending, at, whole) => (/[ts]/.test(whole[at - 1]) ? '' : ending))
    .replace(/(?<=..)([^aeiouls\d])\1$/, '$1')
    .replace(/(?<=...)e$/, '')
    .replace(/our$/, (ending, at) => (at > 2 ? 'or' : ending));
}

/** Nouns that would share a stem with a word of another meaning, as the coast with the cost. */
const SPANISH_WHOLE =
  /^(?:costa|dado|marco|ronda|mano|casa|lana|mar|paso|puerto|baraja|cuenta|partida|prima)(?=(?:e?s)?$)|^primer(?=[ao]?s?$)/;
const SPANISH_PRONOUN = /(?<=..(?:[aei]r|ndo))(?:me|te|se|nos)?(?:l[aeo]s?)?$/;
const SPANISH_ENDING =
  /(?<=...)(?:[ai]cion(?:es)?|[ai]miento?s?|[aei](?:re)?mos|[ai]d[ao]s?|ando|i?endo|aron|ieron|aba[ns]?|[aei]r|io|[ae]n|[aeo]s?)$/;

export function spanishStem(word: string): string {
  return (
    SPANISH_WHOLE.exec(word)?.[0] ??
    word
      .replace(SPANISH_PRONOUN, '')
      .replace(/(?<=[^aeiou])(on|en|ad|ar|er)es$/, '$1')
      .replace(SPANISH_ENDING, '')
      // The changes of spelling and of vowel within a verb: saque, construye, empiece, elijo, juego, muevo, pierdo.
      .replace(/qu$/, 'c')
      .replace(/(?<=u)y$/, '')
      .replace(/z$/, 'c')
      .replace(/(?:gu|j)$/, 'g')
      .replace(/^jueg/, 'jug')
      .replace(/(?<![qg])ue(?=[^aeiou]+$)/, 'o')
      .replace(/ie(?=[^aeiou]+$)/, 'e')
  );
}
