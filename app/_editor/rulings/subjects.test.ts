import { expect, test } from 'vitest';
import { setSubject, subjectOf } from './subjects.ts';

test.each([
  ['rule:house/ban', 'house', { rule: 'ban' }],
  ['rule:house/ban', undefined, { rule: 'house/ban' }],
  ['rule:other/ban', 'house', { rule: 'other/ban' }],
  ['token:gem', 'house', { token: 'gem' }],
  ['topic:setUp', undefined, { topic: 'setUp' }],
  ['', 'house', {}],
])('"%s", held by %s, replaces what the ruling concerned and reads back', (subject, overlayId, fields) => {
  const ruling = { id: 'a', mark: 'ruling', rule: 'old', topic: 'turn' };
  setSubject(ruling, subject, overlayId);
  expect(ruling).toStrictEqual({ id: 'a', mark: 'ruling', ...fields });
  expect(subjectOf(ruling, overlayId)).toBe(subject);
});
