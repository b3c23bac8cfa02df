import fc from 'fast-check';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { describe, expect, test } from 'vitest';
import { catalogsIn } from '../../messages.ts';
import { BUNDLED_IDS, bundled } from '../testing/books.ts';
import { rulesMarkdown } from './markdown.ts';
import { writeTableRules } from './rules-page.ts';

const ENTITIES = { lt: '<', gt: '>', quot: '"', '#x27': "'", amp: '&' };
const base = bundled('base');
const english = catalogsIn('en');

/** What a reader of GitHub's dialect makes of it: the elements, the HTML that it passes on, and the words. */
function read(markdown) {
  const raw = [];
  const takeHtml = () => (tree) => {
    const visit = (node) => {
      raw.push(...(node.children ?? []).filter(({ type }) => type === 'html').map(({ value }) => value));
      node.children = node.children?.filter(({ type }) => type !== 'html');
      node.children?.forEach(visit);
    };
    visit(tree);
  };
  const html = renderToStaticMarkup(createElement(Markdown, { remarkPlugins: [remarkGfm, takeHtml] }, markdown));
  return {
    tags: html.match(/<\w+/g),
    raw: raw.filter((each) => each !== '<!---->'),
    words: html.replace(/<[^>]*>/g, '').replace(/&(\w+|#x27);/g, (_, name) => ENTITIES[name]),
  };
}

function markdownOf(blocks, title = 'Title', examples = []) {
  const book = { title, summary: title, sections: [{ anchor: 'here', title, blocks, sections: [] }] };
  return rulesMarkdown({ book }, examples, base, english);
}

/** A page with `text` in each of the places where an author's words can stand. */
function pageSaying(text) {
  const passage = {
    anchor: 'rule',
    lead: text,
    text,
    changes: [{ label: 'See', rules: [{ anchor: 'here', title: text }] }],
  };
  const blocks = [
    { kind: 'paragraph', text },
    { kind: 'notice', title: text, text },
    { kind: 'list', ordered: true, items: [passage, { text, replaced: true, notes: [{ text }] }] },
    { kind: 'table', head: [text], rows: [[{ text }]] },
    { kind: 'tally', title: text, items: [{ count: 2, text }] },
    { kind: 'example', index: 0 },
  ];
  const scene = { note: text, lines: [] };
  return markdownOf(blocks, text, [{ title: text, table: text, scenes: [scene, scene] }]);
}

describe('an author’s text stays text', () => {
  const plain = read(pageSaying('Plain'));
  const staysText = (text) => {
    const { tags, raw, words } = read(pageSaying(text));
    expect([tags, raw]).toEqual([plain.tags, plain.raw]);
    const shown = text.replace(/\s+/g, ' ').trim();
    expect(words.split(shown).length).toBeGreaterThanOrEqual(plain.words.split('Plain').length);
  };

  test.each([
    '<script>alert(1)</script>',
    '[click](https://example.org) ![x](y.png)',
    'www.example.org, http://example.org and name@example.org',
    '# One\n\n- two\n===\n    four | five',
    '1. *six* __seven__ ~~eight~~ `nine` &amp; \\',
    '---',
    '> [^1]: note',
  ])('%j', staysText);

  test('whatever signs it is made of', () => {
    const pieces = fc.constantFrom(...'\\`*_[]()<>|~$#&;!-+=:.@/ \n1a가', 'www.', 'http://', 'a@b.c', '&lt;');
    const texts = fc.string({ unit: pieces, minLength: 1, maxLength: 6 }).filter((text) => text.trim() !== '');
    fc.assert(fc.property(texts, staysText), { seed: 6, numRuns: 40 });
  });
});

test('marks are words, explained by a key that lists only those in use', () => {
  const markdown = markdownOf([
    { kind: 'paragraph', text: 'Ties go to the holder.', marks: ['ruling'] },
    { kind: 'paragraph', text: 'Move the robber.', replaced: true },
  ]);
  const { words, tags } = read(markdown);
  expect(words).toContain('Ties go to the holder. [Our ruling]');
  expect(words).toMatch(/\[Our ruling\] The printed rules leave this open.*\n\[Replaced\] A standard rule/);
  expect(words).not.toContain('Unconfirmed');
  expect(tags).toContain('<del');
});

test.each(BUNDLED_IDS)('every link of %s leads to one anchor', (id) => {
  const scenario = bundled(id);
  const setup = { with: scenario.expansions?.['cities-and-knights'] ? ['cities-and-knights'] : [] };
  const unplayed = new Proxy([], { get: () => ({ title: 'Any', table: '', scenes: [] }) });
  const markdown = rulesMarkdown(writeTableRules(scenario, setup, english), unplayed, scenario, english);
  const anchors = [...markdown.matchAll(/<a id="(.*?)">/g)].map(([, anchor]) => anchor);
  const links = [...markdown.matchAll(/\]\(#(.*?)\)/g)].map(([, anchor]) => anchor);
  expect(links).toContain('turn');
  expect(links.filter((link) => !anchors.includes(link))).toEqual([]);
  expect(anchors.filter((anchor, index) => anchors.indexOf(anchor) !== index)).toEqual([]);
});
