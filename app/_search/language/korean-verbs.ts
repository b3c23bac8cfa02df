/** The shapes that a Korean verb's stem takes before its endings: 옮기, 옮긴, 옮길, 옮깁, 옮겨, 옮겼. */
import { combineCharacter, disassembleCompleteCharacter } from 'es-hangul';

interface Syllable {
  readonly choseong: string;
  readonly jungseong: string;
  readonly jongseong: string;
}

/** What a last vowel becomes with 아 or 어. */
const CONTRACTED: Record<string, string> = { ㅣ: 'ㅕ', ㅜ: 'ㅜㅓ', ㅗ: 'ㅗㅏ', ㅗㅣ: 'ㅗㅐ', ㅡ: 'ㅓ' };
const FUSED_ENDINGS = ['ㄴ', 'ㄹ', 'ㅁ', 'ㅂ'];

function partsOf(syllable: string): Syllable {
  return disassembleCompleteCharacter(syllable) ?? { choseong: 'ㅇ', jungseong: 'ㅓ', jongseong: '' };
}

export function verbForms(stem: string): string[] {
  const head = stem.slice(0, -1);
  const { choseong, jungseong, jongseong } = partsOf(stem.slice(-1));
  const ending = (vowel: string, finals: readonly string[], before: string = head): string[] =>
    finals.map((final) => before + combineCharacter(choseong, vowel, final));
  const open = ending(jungseong, [''])[0];
  if (jongseong === 'ㄹ') return [stem, open, ...ending(jungseong, ['ㄴ', 'ㅂ'])];
  if (jongseong === 'ㅅ') return [stem, ...[...'어었은을으음'].map((next) => open + next)];
  if (jongseong === 'ㅂ') return [stem, ...[...'우운울워웠'].map((next) => open + next)];
  if (jongseong !== '') return [stem];
  const forms = [stem, ...ending(jungseong, FUSED_ENDINGS)];
  if (stem.endsWith('하')) return [...forms, ...ending('ㅐ', ['', 'ㅆ'])];
  if (stem.endsWith('르') && head !== '') {
    const before = partsOf(head.slice(-1));
    const vowel = ['ㅏ', 'ㅗ'].includes(before.jungseong) ? 'ㅏ' : 'ㅓ';
    const doubled = head.slice(0, -1) + combineCharacter(before.choseong, before.jungseong, 'ㄹ');
    return [...forms, ...ending(vowel, ['', 'ㅆ'], doubled), ...ending('ㅓ', ['', 'ㅆ'])];
  }
  const vowels = jungseong === 'ㅡ' && head !== '' ? ['ㅓ', 'ㅏ'] : [CONTRACTED[jungseong] ?? jungseong];
  return [...forms, ...vowels.flatMap((vowel) => ending(vowel, ['', 'ㅆ']))];
}
