/** Words the errors of the JSON parser. */
import { type ParseError, printParseErrorCode } from 'jsonc-parser';
import { LIMITS } from '../format/limits.ts';
import type { Finding } from '../problems/finding.ts';
import type { ProblemCode } from '../problems/messages.ts';
import { ODD_SPACE } from './decode.ts';
import { excerpt } from './json-value.ts';

export interface SyntaxFault extends ParseError {
  readonly path: Finding['path'];
}

type ErrorName = ReturnType<typeof printParseErrorCode>;

/** Faults within one token. They are real wherever they stand, even after the parser has lost its way. */
const TOKEN_FAULTS: Partial<Record<ErrorName, ProblemCode>> = {
  InvalidSymbol: 'bareWord',
  InvalidNumberFormat: 'badNumber',
  UnexpectedEndOfNumber: 'badNumber',
  UnexpectedEndOfComment: 'commentUnclosed',
  UnexpectedEndOfString: 'quoteUnclosed',
  InvalidUnicode: 'badEscape',
  InvalidEscapeCharacter: 'badEscape',
  InvalidCharacter: 'controlCharacter',
};

const STRUCTURE_FAULTS: Partial<Record<ErrorName, ProblemCode>> = {
  PropertyNameExpected: 'keyMissing',
  ValueExpected: 'valueMissing',
  ColonExpected: 'colonMissing',
  CommaExpected: 'commaMissing',
  EndOfFileExpected: 'textAfterEnd',
};

function wordSymbol(token: string): Pick<Finding, 'code' | 'values'> {
  const first = token[0];
  if (/['`‘’‚“”„«»＂]/.test(first)) return { code: 'wrongQuotes', values: { found: first } };
  if (ODD_SPACE.test(first) || /[\p{C}\p{Z}]/u.test(String.fromCodePoint(token.codePointAt(0) ?? 0))) {
    const found = `U+${first.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}`;
    return { code: 'oddSpace', values: { found } };
  }
  const code = /^[-+.−]/.test(token) ? 'badNumber' : /[\p{L}\d]/u.test(token) ? 'bareWord' : 'strayMark';
  return { code, values: { found: excerpt(token) } };
}

/** A word that touches a closing quote, with another quote to come on its line, was meant to be inside the text. */
function isBetweenInnerQuotes(text: string, offset: number): boolean {
  return (
    text[offset - 1] === '"' && /^[\p{L}\d-][^"\r\n]*"/u.test(text.slice(offset, offset + LIMITS.expressionLength))
  );
}

export function wordSyntaxFault({ error, offset, length, path }: SyntaxFault, text: string): Finding {
  const name = printParseErrorCode(error);
  const token = text.slice(offset, offset + length);
  if ((name === 'InvalidSymbol' || name === 'CommaExpected') && isBetweenInnerQuotes(text, offset)) {
    return { code: 'innerQuotes', path, values: { found: excerpt(token) } };
  }
  if (name === 'InvalidSymbol') return { ...wordSymbol(token), path };
  if (offset >= text.length) return { code: 'bracketUnclosed', path };
  if (name === 'CommaExpected' && /^[\]}:]$/.test(token)) return { code: 'strayMark', path, values: { found: token } };
  // The parser reads 08 as two numbers.
  if (name === 'CommaExpected' && text[offset - 1] === '0' && /^\d/.test(token)) {
    return { code: 'badNumber', path, values: { found: excerpt(`0${token}`) } };
  }
  const code = TOKEN_FAULTS[name] ?? STRUCTURE_FAULTS[name] ?? 'strayMark';
  return { code, path, values: { found: excerpt(token) } };
}

export function isTokenFault({ error }: SyntaxFault): boolean {
  return printParseErrorCode(error) in TOKEN_FAULTS;
}
