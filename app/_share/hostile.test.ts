import { readFileSync } from 'node:fs';
import Papa from 'papaparse';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import Markdown from 'react-markdown';
import remarkGfm from 'remark-gfm';
import { expect, test } from 'vitest';
import { hexwright, useScratch } from '../../engine/cli/testing/call.ts';
import { HOSTILE, hostileScenario } from '../../engine/testing/hostile.ts';
import { readScenario } from '../../scenario-schema/read/read-scenario.ts';

const scratch = useScratch();
const file = scratch.write('hostile.json', hostileScenario());
const tagsWithLeak = (markup) => markup.match(/<[^>]*>/g).filter((tag) => tag.includes('leak'));

async function written(...call) {
  expect(await hexwright(...call, scratch.path('written'))).toMatchObject({ code: 0 });
  return readFileSync(scratch.path('written'), 'utf8');
}

test("a stranger's text stays text in SVG", async () => {
  const svg = await written('deal', file, '--svg');
  expect(svg).toContain('&#60;img src=leak');
  expect(tagsWithLeak(svg).filter((tag) => !/^<svg [^<]*aria-label="[^"]*"/.test(tag))).toEqual([]);
});

test.each([[[]], [['--aid']]])('and in Markdown %j', async (flags) => {
  const { stdout } = await hexwright('rules', file, ...flags);
  const raw = [];
  const noteHtml = () => (tree) => {
    const visit = (node) => (node.type === 'html' ? raw.push(node.value) : node.children?.forEach(visit));
    visit(tree);
  };
  const props = { remarkPlugins: [remarkGfm, noteHtml], urlTransform: (url) => url };
  const html = renderToStaticMarkup(createElement(Markdown, props, stdout));
  expect(html).toContain('&lt;img src=leak');
  expect([...tagsWithLeak(html), ...raw.filter((each) => each.includes('leak'))]).toEqual([]);
});

test('and in CSV', async () => {
  const csv = await written('simulate', file, '--games', '1', '--max-turns', '8', '--workers', '1', '--csv');
  const cells = Papa.parse(csv).data.flat();
  expect(cells).toContain(`'${HOSTILE}`);
  expect(cells.filter((cell) => cell.startsWith('='))).toEqual([]);
});

test.each(['"javascript"', '"onload"', '"script"', '"href"', '"chip"', '"img"', '"#336699"', '"M2 2h20v20z"'])(
  'what is written into attributes, as %s is, cannot hold such text',
  (value) => {
    for (const text of [HOSTILE, 'url(leak)', `${JSON.parse(value)}\n"`]) {
      const { shaped } = readScenario(JSON.stringify(hostileScenario()).replaceAll(value, JSON.stringify(text)));
      expect(shaped).toBeUndefined();
    }
  },
);
