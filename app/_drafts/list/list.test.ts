import { describe, expect, it } from 'vitest';
import { unstoredDraft } from '../draft.ts';
import { retitle } from './retitle.ts';
import { listed, search } from './search.ts';

describe('renaming', () => {
  it.each([
    ['a plain title', '// mine\r\n{ "title" : "Old" /* ! */, }', '// mine\r\n{ "title" : "New" /* ! */, }'],
    ['one language', '{"title":{"es":"Viejo","en":"Old"}}', '{"title":{"es":"Viejo","en":"New"}}'],
    ['a missing language', '{"title":{ "es":"Viejo" }}', '{"title":{ "en": "New", "es":"Viejo" }}'],
    ['a missing title', '{\n  "id": "a"\n}', '{\n  "title": "New",\n  "id": "a"\n}'],
    ['text that breaks later', '{"title":"Old","layouts":[{"hex', '{"title":"New","layouts":[{"hex'],
    ['text that breaks earlier', '{"id":"a" "title":"Old"}', '{"id":"a" "title":"New"}'],
  ])('changes nothing else in %s', (_, before, after) => {
    expect(retitle(before, 'New', 'en')).toBe(after);
  });

  it.each([
    'not json',
    '[1]',
    '{"title":"Old, "id":"a"}',
    '{"title":"Old\n}',
    '{"title":"A","title":"B"}',
    '['.repeat(50_000),
  ])('refuses where it would do harm or no good (%#)', (text) => expect(retitle(text, 'New', 'en')).toBeUndefined());

  it('keeps a title text', () => {
    const title = '"}, $& \\ <b>';
    expect(JSON.parse(retitle('{"title":"Old"}', title, 'en'))).toEqual({ title });
  });
});

describe('searching', () => {
  const entries = listed(
    [
      '{"id":"a","title":{"en":"Twin Isles","es":"Islas del Dragón","ko":"쌍둥이 섬"}}',
      '{"id":"b","title":"Fog","summary":"Two isles", "authors":["Club"], "layouts": [',
      null,
    ].map((text) => unstoredDraft(text)),
  );
  it.each([
    ['ISLES', ['a', 'b']],
    [' isles  twin ', ['a']],
    ['dragon', ['a']],
    ['쌍두', ['a']],
    ['club', ['b']],
    ['layouts', []],
    ['', ['a', 'b', undefined]],
  ])('for "%s"', (query, ids) => expect(search(entries, query).map(({ glance }) => glance.id)).toEqual(ids));
});
