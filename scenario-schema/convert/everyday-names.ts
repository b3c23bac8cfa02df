/** What people write in a table for a thing that the format has one name for. The translations are model-made. */

/** A resource, its terrain and its harbor go by one another's names. */
const ALIKE = [
  'lumber, forest, wood, timber, madera, bosque, holz, wald, 목재, 나무, 숲',
  'brick, hills, clay, arcilla, ladrillo, cerro, colina, lehm, hügelland, 벽돌, 흙, 점토, 언덕',
  'wool, pasture, sheep, meadow, lana, oveja, pasto, wolle, weideland, 양모, 양털, 양, 목초지, 초원',
  'grain, fields, wheat, corn, cereal, trigo, campo, sembrado, getreide, ackerland, 곡물, 밀, 밭, 농지',
  'ore, mountains, stone, rock, mineral, piedra, montaña, erz, gebirge, 광석, 철광석, 철, 돌, 산',
  'desert, desierto, wüste, 사막',
  'gold, gold field, gold river, gold mine, oro, río de oro, goldfluss, 금, 금광',
  'sea, water, ocean, mar, agua, meer, 바다',
  'generic, any, 3:1, 3:01, 3 to 1, ?, genérico, cualquiera, 일반',
  'nothing, none, nada, nichts, 없음',
  'road, carretera, camino, straße, 도로',
  'ship, boat, barco, schiff, 배',
  'settlement, village, house, poblado, siedlung, 마을, 정착지',
  'city, cities, ciudad, stadt, 도시',
  'card, dev card, development card, carta de desarrollo, entwicklungskarte, 발전 카드',
  'knight, soldier, caballero, ritter, 기사',
  'roadBuilding, construcción de carreteras, straßenbau, 도로 건설',
  'yearOfPlenty, invention, invento, año de la abundancia, erfindung, 자원 발견, 풍년',
  'monopoly, monopolio, monopol, 독점',
  'victoryPoint, vp, punto de victoria, puntos de victoria, siegpunkt, 승점',
  'yes, y, true, x, 1, ✓, sí, verdadero, ja, wahr, 예',
  'no, n, false, 0, falso, nein, falsch, 아니요',
  'count, amount, quantity, qty, how many, copies, cantidad, anzahl, 개수, 수량',
  'value, valor, wert, 값',
  'text, face, texto, 텍스트, 내용',
  'title, name, nombre, título, 이름',
  'icon, symbol, icono, 아이콘',
  'color, colour, farbe, 색, 색상',
  'effects, efecto, 효과',
  'produces, produce, 생산',
  'terrain, hex, tile, terreno, gelände, 지형',
  'number, roll, número, zahl, 숫자',
  'harbor, harbour, port, puerto, hafen, 항구',
  'resource, recurso, rohstoff, 자원',
  'piece, purchase, pieza, figur, 말',
  'carta, card, karte, 카드',
  'total, sum, suma, summe, gesamt, 합계',
].map((line) => line.split(', '));

export function everydayNamesOf(name: string): string[] {
  return ALIKE.filter((names) => names.includes(name)).flat();
}
