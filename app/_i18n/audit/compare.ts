/** What is wrong with the translation of one message, phrase or page. */
import { IntlMessageFormat } from 'intl-messageformat';
import { placeholdersIn } from '../../../scenario-schema/format/text.ts';

type Part = ReturnType<IntlMessageFormat['getAst']>[number];

interface Shape {
  /** Placeholders as `{name}`, and tags as `<name>`. */
  readonly names: Set<string>;
  /** As `name:branch`. Those of a plural are each language's own, but for the exact ones such as `=0`. */
  readonly branches: Set<string>;
  readonly words: string[];
}

const LITERAL = 0;

function collect(parts: readonly Part[], shape: Shape): Shape {
  for (const part of parts) {
    if (!('value' in part)) continue;
    if (part.type === LITERAL) shape.words.push(...wordsIn(part.value));
    else shape.names.add('children' in part ? `<${part.value}>` : `{${part.value}}`);
    if ('children' in part) collect(part.children, shape);
    for (const [branch, { value }] of Object.entries('options' in part ? part.options : {})) {
      if ('pluralType' in part ? branch.startsWith('=') : branch !== 'other')
        shape.branches.add(`${part.value}:${branch}`);
      collect(value, shape);
    }
  }
  return shape;
}

function wordsIn(text: string): string[] {
  return text.toLowerCase().match(/\p{L}{2,}/gu) ?? [];
}

/** `icu` has tags, `plain` is ICU where angle brackets are text, and a `phrase` knows `{name}` alone. */
export type Syntax = 'icu' | 'plain' | 'phrase';

function shapeOf(message: string, syntax: Syntax): Shape {
  if (syntax === 'phrase') {
    const names = new Set(placeholdersIn(message).map((name) => `{${name}}`));
    return { names, branches: new Set(), words: wordsIn(message.replace(/\{\w+\}|`[^`]*`/g, '')) };
  }
  const parts = new IntlMessageFormat(message, 'en', undefined, { ignoreTag: syntax === 'plain' }).getAst();
  return collect(parts, { names: new Set(), branches: new Set(), words: [] });
}

const lacking = (wanted: Iterable<string>, had: Set<string>): string[] => [...wanted].filter((each) => !had.has(each));

const FIXED_PARTICLE = /\{\w+\}["'”’]?(을|를|이|가|은|는|과|와|으로|로)(?![가-힣(])/;
const MISSPELLED_PARTICLE =
  /를\(을\)|가\(이\)|는\(은\)|와\(과\)|\([을를은는과와]\)[을를은는과와]|\(이\)가|을\/를|이\/가|은\/는|으로\(로\)/;

export interface Leeway {
  /** Words that this language spells as English does. */
  readonly sameWords: ReadonlySet<string>;
  /** The code passes more values than English uses, and each language takes those that it needs. */
  readonly ownValues?: boolean;
}

/** A translation may add branches, to word a value that English prints as it is. */
export function messageFaults(english: string, translated: string, syntax: Syntax, leeway: Leeway): string[] {
  const wanted = shapeOf(english, syntax);
  let found: Shape;
  try {
    found = shapeOf(translated, syntax);
  } catch (error) {
    return [`is not well formed (${(error as Error).message})`];
  }
  const needsWords = wanted.words.some((word) => !leeway.sameWords.has(word));
  const isEnglish = found.words.join() === wanted.words.join() || translated.trim() === '';
  const unlike = [
    ...lacking(wanted.names, found.names).map((name) => `lacks ${name}`),
    ...lacking(found.names, wanted.names).map((name) => `has ${name}, which English lacks`),
    ...lacking(wanted.branches, found.branches).map((branch) => `lacks the branch ${branch}`),
  ];
  return [
    ...(needsWords && isEnglish ? ['is not translated'] : []),
    ...(leeway.ownValues ? [] : unlike),
    ...(FIXED_PARTICLE.test(translated) || MISSPELLED_PARTICLE.test(translated)
      ? ['must spell a particle after a placeholder as 을(를), 이(가), 은(는), 과(와) or (으)로']
      : []),
  ];
}
