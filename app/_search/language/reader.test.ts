import { describe, expect, test } from 'vitest';
import type { Locale } from '../../_i18n/locales.ts';
import { Reader } from './reader.ts';
import { wordsOf } from './word-lists.ts';

function termsIn(locale: Locale) {
  const reader = new Reader(locale, wordsOf(locale));
  return (text: string) => reader.read(text).flatMap(({ term, ignored }) => (ignored ? [] : term));
}

const READERS = { en: termsIn('en'), es: termsIn('es'), ko: termsIn('ko') };

describe('forms of one word', () => {
  test.each([
    ['en', 'move moves moved moving'],
    ['en', 'build built building Buildings'],
    ['en', "city cities city's city’s"],
    ['en', 'harbor harbour harbours'],
    ['en', 'activate activated activation'],
    ['en', 'win wins winning won'],
    ['en', 'tie ties tied'],
    ['es', 'ladrón ladron LADRONES'],
    ['es', 'mover muevo mueve moverlo movido moviendo'],
    ['es', 'construir construye construyo construido'],
    ['es', 'jugar juego juegan jugué jugarla'],
    ['es', 'empezar empiezo empiece'],
    ['es', 'ciudad ciudades'],
    ['es', 'jugador jugadores'],
    ['es', 'carretera carreteras'],
    ['es', 'caballero caballeros'],
    ['ko', '배 배를 배가 배에서는 배로도'],
    ['ko', '도로 도로를 도로로 도로에는'],
    ['ko', '마을 마을을 마을이랑 마을끼리'],
    ['ko', '옮기다 옮깁니다 옮겨요 옮길 옮겼는데'],
    ['ko', '짓습니다 지어도 지을 지으면'],
    ['ko', '만들어요 만듭니다 만드는 만든'],
    ['ko', '고릅니다 골라요 고르면'],
    ['ko', '건설 건설합니다 건설할 건설된 건설했는데'],
    ['ko', '화산 화산이 화산에서는'],
  ] as const)('are read alike in %s: %s', (locale, forms) => {
    const terms = forms.split(' ').map(READERS[locale]);
    expect(terms[0]).toHaveLength(1);
    expect(terms).toEqual(terms.map(() => terms[0]));
  });
});

test.each([
  ['es', 'costa', 'cuesta'],
  ['es', 'dado', 'dar'],
  ['en', 'play', 'player'],
  ['ko', '배치', '배'],
  ['ko', '사용', '용'],
  ['ko', '사막', '사다'],
] as const)('in %s, %s is not %s', (locale, one, other) => {
  expect(READERS[locale](one)).not.toContain(READERS[locale](other)[0]);
});

test('Korean is read the same however it is spaced', () => {
  const spaced = READERS.ko('기사 카드를 쓸 수 있나요');
  expect(spaced).toEqual(['기사', '카드', '쓰-']);
  expect(READERS.ko('기사카드를쓸수있나요')).toEqual(spaced);
});

test('question words are dropped, and a rate stays whole', () => {
  expect(READERS.en('How does a 2:1 work?')).toEqual(['2:1']);
  expect(READERS.es('¿Para qué sirve el 7?')).toEqual(['7']);
  expect(READERS.ko('3:1은 어떻게 하나요')).toEqual(['3:1']);
});
