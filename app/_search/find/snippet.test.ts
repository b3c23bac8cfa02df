import { expect, test } from 'vitest';
import { type Stretch, snippetOf } from './snippet.ts';

const shown = (stretches: Stretch[]) => stretches.map(({ text, marked }) => (marked ? `[${text}]` : text)).join('');
const match = (text: string, word: string) => {
  const start = text.indexOf(word);
  return { start, end: start + word.length, want: start, worth: 1 };
};
const FILLER = 'This sentence is about something else altogether. '.repeat(8);

test('a short rule is shown whole, and matches that overlap lose no text', () => {
  const text = 'The longest route wins.';
  expect(shown(snippetOf(text, [match(text, 'route'), match(text, 'longest route')]))).toBe(
    'The [longest route] wins.',
  );
});

test('a long rule is cut to whole sentences round the answer', () => {
  const text = `${FILLER}Ships sail at dawn. ${FILLER}`.trim();
  expect(shown(snippetOf(text, [match(text, 'dawn')]))).toMatch(/^… [A-Z].*sail at \[dawn\]\..* …$/);
});

test('a match far into one endless sentence is still shown', () => {
  const text = `${'and so on '.repeat(100)}until dawn`;
  const snippet = shown(snippetOf(text, [match(text, 'dawn')]));
  expect(snippet).toContain('until [dawn]');
  expect(snippet.length).toBeLessThan(300);
});
