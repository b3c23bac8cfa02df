/** On one line, and cut to about the width of so many Latin letters. */
export function shortened(text: string, letters: number): string {
  const characters = [...text.replace(/\s+/g, ' ').trim()];
  let width = 0;
  const kept = characters.filter((character) => {
    width += character >= '\u2e80' ? 2.1 : /[\p{Lu}mw]/u.test(character) ? 1.5 : 1;
    return width <= letters;
  });
  return kept.join('') + (kept.length < characters.length ? '…' : '');
}
