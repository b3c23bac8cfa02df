import { expect, test } from 'vitest';
import { withParticles } from './particles.ts';

test.each([
  ['도로을(를) 마을을(를)', '도로를 마을을'],
  ['도시이(가) 도둑이(가)', '도시가 도둑이'],
  ['배은(는) 양은(는)', '배는 양은'],
  ['나무과(와) 흙과(와)', '나무와 흙과'],
  ['도시(으)로 마을(으)로 사막(으)로', '도시로 마을로 사막으로'],
  ['배(이)나 밀(이)나, 용(이)라는', '배나 밀이나, 용이라는'],
  ['B3을(를) C2을(를) 7(으)로 6(으)로 10이(가) 12이(가)', 'B3을 C2를 7로 6으로 10이 12가'],
  ['"보물"을(를) “화산재”을(를)', '"보물"을 “화산재”를'],
  ['보물(2개)을(를) 도시 (B3)이(가)', '보물(2개)을 도시 (B3)가'],
  [
    'Catan을(를) volcano을(를) castle(으)로 JSON이(가) CSV이(가) ship은(는)',
    'Catan을 volcano를 castle로 JSON이 CSV가 ship은',
  ],
  [`${'마을'.normalize('NFD')}을(를)`, `${'마을'.normalize('NFD')}을`],
  ['Take (2) cards. 답(이)', 'Take (2) cards. 답(이)'],
])('%s', (written, read) => {
  expect(withParticles(written)).toBe(read);
});

test('a sentence in parts looks back at the part before', () => {
  expect([withParticles('이(가) 이겼습니다', '빨강'), withParticles('이(가)', '보라')]).toEqual([
    '이 이겼습니다',
    '가',
  ]);
});
