/**
 * A Korean particle depends on the sound before it, which a message cannot know of a name. So messages give both
 * forms, as in "{name}을(를)", and this picks one once the name is in.
 */

/** Each spelling, with its form after a consonant and after a vowel. */
const PARTICLES: Readonly<Record<string, readonly [string, string]>> = {
  '을(를)': ['을', '를'],
  '이(가)': ['이', '가'],
  '은(는)': ['은', '는'],
  '과(와)': ['과', '와'],
  '(으)로': ['으로', '로'],
  '(이)': ['이', ''],
};
/** "(이)" only begins a particle: (이)나, (이)라고, (이)며. */
const UNDECIDED = /을\(를\)|이\(가\)|은\(는\)|과\(와\)|\(으\)로|\(이\)(?=[나라란랑며면고든])/g;

/** ㄹ is a consonant to every particle but 로. */
type Ending = 'vowel' | 'rieul' | 'consonant';

const FIRST_SYLLABLE = 0xac00;
const FINALS = 28;
const RIEUL = 8;

/** Digits and capitals are read by their names; other Latin words as English is usually taken into Korean. */
function endingOf(word: string): Ending {
  if (/[가-힣]$/.test(word)) {
    const final = (word.charCodeAt(word.length - 1) - FIRST_SYLLABLE) % FINALS;
    return final === 0 ? 'vowel' : final === RIEUL ? 'rieul' : 'consonant';
  }
  if (/([178LRl]|le|\br)$/.test(word)) return 'rieul';
  return /([036MNmn]|[mn]e|ng|ck|ook|[^aeiou][aeiou][kp])$/.test(word) ? 'consonant' : 'vowel';
}

/** Quotes are not spoken, and a particle after a remark in brackets follows the word before the remark. */
function lastSpoken(text: string): string {
  const near = text.slice(-80).normalize('NFC');
  return near.replace(/(?<=\S) ?\([^()]*\)$/, '').replace(/[^\p{L}\p{N}]+$/u, '');
}

/** `before` is what stands ahead of the text, where a sentence comes in parts. */
export function withParticles(text: string, before = ''): string {
  return text.replace(UNDECIDED, (spelling: string, at: number) => {
    const ending = endingOf(lastSpoken(before + text.slice(0, at)));
    const isOpen = ending === 'vowel' || (ending === 'rieul' && spelling === '(으)로');
    return PARTICLES[spelling][Number(isOpen)];
  });
}
