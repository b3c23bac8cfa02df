import { expect, test } from 'vitest';
import { CITY, ROAD, VIA_FOUNDING, VIA_PURCHASE } from '../core/ids.ts';
import { compile } from '../setup/compile.ts';
import { mayHold } from './cases.ts';
import { scenarioWith } from './testing/probe.ts';

test.each([
  ["piece == 'road'", true, false],
  ["piece != 'road'", false, true],
  ["piece == 'road' && via == 'founding' && seat.handSize > 0", false, false],
  ["piece == 'road' || via == 'founding'", true, true],
  ["(piece == 'city' && corner.coastal) || (piece == 'ship' && edge.coastal)", false, true],
  ["piece == 'ship' || seat.handSize > 0", true, true],
  // What comes first could fail, and must still be worked out.
  ["1 / seat.handSize > 0 && piece == 'ship'", true, true],
])('a rule with %s is asked about a bought road: %s, and about a starting city: %s', (condition, road, city) => {
  const { overlays } = compile(scenarioWith([{ id: 'no', forbid: 'build', if: condition }]));
  const isAsked = (piece, via) =>
    mayHold(overlays.rules[0].checked, [undefined, piece, undefined, undefined, via], overlays.vocabulary);
  expect([isAsked(ROAD, VIA_PURCHASE), isAsked(CITY, VIA_FOUNDING)]).toEqual([road, city]);
});
