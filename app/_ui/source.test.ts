import { expect, test } from 'vitest';
import { routesFor } from './routes.ts';
import { atAnchor, splitFragment, withQuery } from './source.ts';

const routes = routesFor('es');

test('each source has its address, and a link’s data stays last, in the fragment', () => {
  const sources = [{ scenario: 'base' }, { draft: 'a b' }, { link: '1Ab' }];
  expect(
    sources.map((source) => atAnchor(withQuery(routes.rulesOf(source), { players: '3', with: '' }), 'robber')),
  ).toEqual([
    '/es/rules/base/?players=3#robber',
    '/es/rules/?draft=a+b&players=3#robber',
    '/es/rules/?source=link&players=3#1Ab&robber',
  ]);
  expect(routes.checkPosition({ link: '1Ab' }, { seed: '#?' })).toBe(
    '/es/play/?source=link&mode=check&seed=%23%3F#1Ab',
  );
});

test('a fragment holds a link’s data, an anchor, or both', () => {
  expect(['', '#robber', '#1Ab', '#1Ab&rule.a.b'].map((hash) => Object.values(splitFragment(hash)))).toEqual([
    ['', ''],
    ['', 'robber'],
    ['1Ab', ''],
    ['1Ab', 'rule.a.b'],
  ]);
  expect(atAnchor('#1Ab&old', 'new')).toBe('#1Ab&new');
});
