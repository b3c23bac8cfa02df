import { expect, test } from 'vitest';
import { decodeFile } from './decode.ts';

const TEXT = '{ "title": "Señorío 섬 🐑" }';
const utf16 = (text) => Buffer.from(text, 'utf16le');

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${TEXT}`)],
  ['UTF-16 LE', utf16(`\ufeff${TEXT}`)],
  ['UTF-16 BE', utf16(`\ufeff${TEXT}`).swap16()],
  ['UTF-16 LE with no mark', utf16(TEXT)],
  ['UTF-16 BE with no mark', utf16(TEXT).swap16()],
  ['a closing Ctrl+Z', Buffer.from(`${TEXT}\u001a`)],
])('reads %s', (_, bytes) => expect(decodeFile(bytes)).toBe(TEXT));

test('reads the Western and Korean code pages of Windows', () => {
  expect(decodeFile(Buffer.from('"Se\xf1or \x96 \x93s\xed\x94"', 'latin1'))).toBe('"Señor – “sí”"');
  expect(decodeFile(Buffer.from([0x22, 0xc7, 0xd1, 0xb1, 0xdb, 0x22]))).toBe('"한글"');
});

test('mends odd spaces between strings, and keeps those inside', () => {
  const bytes = Buffer.from('{ // 5" disc\n\u00a0"a":\u200b"1\u00a0\\"\u00a0km"\u3000}');
  expect(decodeFile(bytes)).toBe('{ // 5" disc\n "a": "1\u00a0\\"\u00a0km" }');
});

test('an empty file is an empty text', () => expect(decodeFile(new Uint8Array())).toBe(''));
