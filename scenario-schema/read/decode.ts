/** Turns the bytes of a file, however it was saved, into its text. */

function tryDecode(bytes: Uint8Array, encoding: string): string | undefined {
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    return undefined;
  }
}

/** JSON starts with an ASCII character, so a zero byte beside it gives UTF-16 away even without a byte order mark. */
function utf16Of([first, second]: Uint8Array): string | undefined {
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) return 'utf-16be';
  return undefined;
}

/** What Windows calls "ANSI": the Korean code page if that gives Korean words, else the Western one. */
function decodeLegacy(bytes: Uint8Array): string {
  const korean = tryDecode(bytes, 'euc-kr');
  if (korean !== undefined && /[가-힣]{2}/.test(korean)) return korean;
  // Without `stream`, Node 20 takes a shortcut through Latin-1, which has no curly quotes or dashes.
  return new TextDecoder('windows-1252').decode(bytes, { stream: true });
}

/** Spaces that mail and web pages put in place of plain ones, and characters of no width. */
export const ODD_SPACE = /[\u00a0\u2000-\u200b\u202f\u2060\u3000\ufeff]/;
const ODD_SPACE_OR_TEXT = new RegExp(`\\\\.|"|[\\r\\n]|${ODD_SPACE.source}`, 'g');

/** Inside a string such a space may be meant. Between strings it never is. */
function withPlainSpaces(text: string): string {
  if (!ODD_SPACE.test(text)) return text;
  let inString = false;
  return text.replace(ODD_SPACE_OR_TEXT, (match) => {
    if (match === '"') inString = !inString;
    else if (match === '\n' || match === '\r') inString = false;
    else if (!inString && match.length === 1) return ' ';
    return match;
  });
}

export function decodeFile(bytes: Uint8Array): string {
  const utf16 = utf16Of(bytes);
  const text = utf16 ? new TextDecoder(utf16).decode(bytes) : (tryDecode(bytes, 'utf-8') ?? decodeLegacy(bytes));
  // DOS tools end a file with Ctrl+Z.
  return withPlainSpaces(text.endsWith('\u001a') ? text.slice(0, -1) : text);
}
