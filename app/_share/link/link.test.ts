import { expect, test } from 'vitest';
import { LINK_LIMITS, writeLink } from '../../../scenario-schema/share/link.ts';
import { catalogIn } from '../../_editor/start/build-catalog.ts';
import { qrOf } from './qr.ts';
import { isLoopback } from './reach.ts';

test('an address that only this computer can open is known', () => {
  const loopbacks = (hosts) => hosts.filter((host) => isLoopback(new URL(`http://${host}/open/`)));
  const own = [
    'localhost:3000',
    'LOCALHOST.',
    'app.localhost',
    '127.0.0.1',
    '127.8.0.9:80',
    '0.0.0.0',
    '[::1]',
    '[::ffff:127.0.0.1]',
  ];
  expect(loopbacks(own)).toEqual(own);
  expect(loopbacks(['example.org', 'localhost.example.org', 'notlocalhost', '127.example.org', '192.0.2.1'])).toEqual(
    [],
  );
});

test('a QR code is made up to what the largest one holds', () => {
  // Version 40 has 177 modules a side, and holds 2,953 bytes.
  expect(qrOf('x'.repeat(2953))).toHaveLength(177 + 2 * 4);
  expect(qrOf('x'.repeat(2954))).toBeUndefined();
});

test('a template without overlays makes a link that fits a chat message', () => {
  const plain = catalogIn('en')
    .templates.map(({ text }) => JSON.parse(text))
    .filter(({ overlays }) => !overlays);
  expect(plain.length).toBeGreaterThan(3);
  for (const scenario of plain) expect(writeLink(scenario).length, scenario.id).toBeLessThan(LINK_LIMITS.chat - 200);
});
