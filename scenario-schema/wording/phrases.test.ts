import { expect, test } from 'vitest';
import { phrasesOf, rewordedSchema, sayerOf } from './phrases.ts';

const say = sayerOf({ Cost: 'Coste', 'What is paid.': 'Lo que se paga.', 'A hand.': 'Una mano.' });

test.each([
  ['Cost', 'Coste'],
  ['Cost. What is paid.', 'Coste. Lo que se paga.'],
  ['What is paid. A hand.', 'Lo que se paga. Una mano.'],
  ['Cost. Something new.', 'Cost. Something new.'],
  ['constructor', 'constructor'],
])('%s', (english, said) => expect(say(english)).toBe(said));

test("a schema's help is reworded, and its values and fields are not", () => {
  const schema = { properties: { title: { title: 'Cost', enum: ['Cost'], enumDescriptions: ['A hand.'] } } };
  expect(rewordedSchema(schema, say)).toEqual({
    properties: { title: { title: 'Coste', enum: ['Cost'], enumDescriptions: ['Una mano.'] } },
  });
  expect(phrasesOf((ask) => rewordedSchema(schema, ask))).toEqual(['Cost', 'A hand.']);
});
