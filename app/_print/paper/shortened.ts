function charactersOf(text: string): string[] {
  return [...text.replace(/\s+/g, ' ').trim()];
}

function widthOfCharacter(character: string): number {
  return character >= '\u2e80' ? 2.1 : /[\p{Lu}mw]/u.test(character) ? 1.5 : 1;
}

/** On one line, in widths of a Latin letter. */
export function widthOf(text: string): number {
  return charactersOf(text).reduce((sum, character) => sum + widthOfCharacter(character), 0);
}

/** On one line, and cut to about the width of so many Latin letters. */
export function shortened(text: string, letters: number): string {
  const characters = charactersOf(text);
  let width = 0;
  const kept = characters.filter((character) => {
    width += widthOfCharacter(character);
    return width <= letters;
  });
  return kept.join('') + (kept.length < characters.length ? '…' : '');
}
