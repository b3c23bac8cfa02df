/** A player on a phone, offline, sets up and scores the Great Canal for three. The facts are the scenario's manual's. */
import { expect, test } from 'vitest';
import { RAW } from '../../engine/rulebook/testing/books.ts';
import { button, openJson, openTab, pickBrush, place, saved, storedDrafts } from '../_editor/testing/editor-page.ts';
import { host, stored } from '../_offline/testing/host.ts';
import { inSight } from '../_reference/testing/reading.ts';
import { useBrowser } from '../testing/browser.ts';
import { accessibilityFaults, sidewaysOverflow } from '../testing/checks.ts';
import { OUT } from '../testing/serve-build.ts';

const visit = useBrowser();
const SOON = { timeout: 30_000 };

const SPANISH = {
  contents: 'Índice',
  setUp: 'Preparación',
  search: 'Buscar',
  facts: {
    'this-table': /Con 3 jugadores se gana con 21 puntos/,
    boxes: /juego básico, Navegantes y Ciudades y caballeros.*Tesoros, dragones y aventureros/,
    'set-up.hexes':
      /Sembrado A1–A3, B1, B3 y C2\..*Montaña B4, B6, C6, D5 y E6\..*Desierto B2, E2, G4 y G6\..*8 en F2 y G5/,
    'set-up': /6 en A1, 5 en A2, 3 en A3, 10 en B1, 12 en B3 y 4 en C2/,
    'set-up.region.home': /Ningún 6 u 8.*4 × Bosque, 4 × Cerro, 5 × Pasto/,
    'set-up.harbors': /madera[^.]+E2\..*arcilla[^.]+E2\..*lana[^.]+G6\..*mineral[^.]+G4\./,
    'set-up.token.chit': /2 en cada uno.*A5, A6, B5, B7, C3, C5, C7, D3 y D4/,
    'set-up.robber': /B2/,
    'starting-places': /Isla principal.*Un edificio inicial en la costa/,
    'set-up.round-2': /Del último jugador al primero.*una ciudad/,
    'set-up.round-3': /un poblado.*En la costa se empieza con barco/,
    differences: /ninguna tirada da cereales.*dos caballeros activos.*no aporta nada contra los bárbaros/,
    win: /21 puntos o más en tu propio turno/,
  },
  questions: [
    ['qué cajas necesito', /Qué cajas necesitas/],
    ['cuándo termina la partida', /Ganar la partida/],
    ['empate a puntos', /empate a puntos/],
    ['¿un caballero en un islote defiende contra los bárbaros?', /Demasiado lejos para defender/],
  ],
};

const KOREAN = {
  contents: '목차',
  setUp: '게임 준비',
  search: '검색',
  facts: {
    'this-table': /3인 게임은 21점/,
    boxes: /기본판, 항해자 및 도시와 기사.*보물, 용, 모험가/,
    'set-up.hexes': /농지 A1~A3, B1, B3 및 C2\..*산 B4, B6, C6, D5 및 E6\..*F2 및 G5에 8/,
    'set-up': /A1에 6, A2에 5, A3에 3, B1에 10, B3에 12 및 C2에 4/,
    'set-up.region.home': /4 × 숲, 4 × 언덕, 5 × 초원/,
    'set-up.harbors': /나무 항구 E2.*흙 항구 E2.*양 항구 G6.*철 항구 G4/,
    'set-up.token.chit': /A5, A6, B5, B7, C3, C5, C7, D3 및 D4에 2개씩/,
    'set-up.round-2': /역순으로 각자 도시/,
    differences: /밀을 생산하지 않습니다.*활성 기사 둘.*야만족 방어에 보탬이 되지 않습니다/,
    win: /자기 차례에 21점 이상/,
  },
  questions: [
    ['어떤 상자가 필요', /필요한 상자/],
    ['게임 언제 끝나요', /게임에서 이기기/],
    ['점수가 동점이면', /점수가 동점이면/],
    ['작은 섬의 기사도 야만족을 방어하나요', /너무 멀어 방어 불가/],
  ],
};

const textOf = async (locator) => (await locator.allTextContents()).join(' ').replace(/\s+/g, ' ');
const bar = (page, { contents }) => page.getByRole('navigation', { name: contents });

async function setsUp(page, words) {
  await page.locator('[data-view] [aria-busy=false]').waitFor();
  await bar(page, words).getByRole('button', { name: words.contents }).tap();
  await bar(page, words).getByRole('link', { name: words.setUp, exact: true }).tap();
  await expect.poll(() => inSight(page, 'set-up'), SOON).toBe(true);
  for (const [anchor, fact] of Object.entries(words.facts)) {
    await expect.poll(() => textOf(page.locator(`[id="${anchor}"] p`)), SOON).toMatch(fact);
  }
  expect(await textOf(page.locator(':is(#parts, #set-up, #scoring) p'))).not.toMatch(RAW);
  expect([await page.locator('article [lang=en]:visible').count(), await sidewaysOverflow(page)]).toEqual([0, 0]);
}

/** Each answer is among the three that fit on the screen, and the last is followed to its rule. */
async function looksUp(page, words) {
  await bar(page, words).getByRole('button', { name: words.search }).tap();
  const results = page.getByRole('dialog').getByRole('option');
  for (const [question, answer] of words.questions) {
    await page.getByRole('dialog').getByRole('combobox').first().fill(question);
    await expect.poll(async () => (await results.allTextContents()).slice(0, 3).join(), SOON).toMatch(answer);
  }
  await results
    .filter({ hasText: words.questions.at(-1)[1] })
    .first()
    .tap();
  await page.waitForURL(/great-canal\/\?players=3#./);
}

const totals = (sheet) => sheet.getByRole('radiogroup').locator('b').allTextContents();

async function counts(sheet, player, things, held = []) {
  await sheet.getByRole('radio', { name: player }).tap();
  for (const [thing, count] of Object.entries(things)) {
    const more = sheet.getByRole('button', { name: `Sumar uno: ${thing}` });
    await more.tap();
    await more.focus();
    for (let done = 1; done < count; done++) await sheet.page().keyboard.press('Enter');
  }
  for (const name of held) await sheet.getByRole('checkbox', { name }).tap();
}

async function scoresInSpanish(page) {
  await bar(page, SPANISH).getByRole('button', { name: 'Puntos' }).tap();
  const sheet = page.getByRole('dialog', { name: 'Hoja de puntuación' });
  // 3 + 8 + 2 + 6 + 2, and 2 + 6 + 4 + 1 + 7 + 1.
  await counts(sheet, 'Rojo', { Poblado: 3, Ciudad: 4, Metrópoli: 1, 'Ficha de Catán': 6 }, ['Mayor ruta comercial']);
  expect(await sheet.getByRole('status').last().innerText()).toMatch(/^Rojo llega a 21/);
  const blue = { Poblado: 2, Ciudad: 3, Metrópoli: 2, 'Cada carta de Defensor': 1, 'Ficha de Catán': 7 };
  await counts(sheet, 'Azul', blue, ['comerciante']);
  await counts(sheet, 'Blanco', { Ciudad: 2, 'Ficha de Catán': 6 });
  await sheet.getByText('Solo hay 18 entre todos').waitFor();
  await sheet.getByRole('button', { name: 'Restar uno: Ficha de Catán' }).tap();
  expect(await totals(sheet)).toEqual(['21', '21', '9']);
  const said = await textOf(sheet);
  expect(said).toContain('Rojo y Azul llegan a 21: gana quien primero los tenga en su propio turno.');
  expect(said).not.toMatch(/Mayor ejército|Solo hay/);
  await sheet.getByRole('button', { name: 'Listo' }).tap();
}

async function scoresInKorean(page) {
  await bar(page, KOREAN).getByRole('button', { name: '점수', exact: true }).tap();
  const sheet = page.getByRole('dialog', { name: '점수 계산표' });
  await sheet.getByRole('radio', { name: '파랑' }).tap();
  expect(await totals(sheet)).toEqual(['21', '21', '9']);
  await sheet.getByRole('checkbox', { name: '최장 교역로' }).tap();
  expect(await totals(sheet)).toEqual(['19', '23', '9']);
  expect(await textOf(sheet)).toContain('21점 도달: 파랑.');
  expect(await textOf(sheet)).not.toMatch(/[a-z]/i);
  expect(await accessibilityFaults(page)).toEqual([]);
  await sheet.getByRole('button', { name: '새로 시작' }).tap();
  expect(await totals(sheet)).toEqual(['0', '0', '0']);
  await sheet.getByRole('button', { name: '점수 되살리기' }).tap();
  expect(await totals(sheet)).toEqual(['19', '23', '9']);
  await sheet.getByRole('button', { name: '완료' }).tap();
}

async function checksAPosition(page) {
  await page.getByRole('link', { name: '상황 확인' }).tap();
  const tools = page.getByRole('region', { name: '상황 확인', exact: true });
  await tools.getByRole('radio', { name: '도시', exact: true }).tap();
  await page.getByRole('img', { name: '게임판' }).scrollIntoViewIfNeeded();
  await page.getByRole('button', { name: 'C4 남쪽 꼭짓점' }).tap({ force: true });
  await page.getByRole('tab', { name: '답변' }).tap();
  await tools.getByRole('radio', { name: '점수', exact: true }).tap();
  await tools.getByText('빨강: 2점').waitFor();
  expect(await page.getByText('/ 21점').count()).toBe(3);
  expect(await page.getByRole('main').getByRole('link', { name: '규칙', exact: true }).getAttribute('href')).toMatch(
    /players=3/,
  );
}

/** Storing the site is slow, so what else must work offline is tried on the same visit. */
async function usesTheRest(page, site) {
  await page.setViewportSize({ width: 1280, height: 900 });
  await page.goto(site.url('/es/print/?scenario=fog-islands'));
  await page.locator('[aria-busy=false] [data-sheet]').first().waitFor();
  expect((await page.goto(site.url('/es/nowhere/'))).status()).toBe(404);
  await page.getByRole('link', { name: 'Back to the scenarios' }).click();
  await page.getByRole('heading', { name: 'Scenarios' }).waitFor();

  await page.goto(site.url('/en/editor?template=small-island'));
  await pickBrush(page, 'Terrain', 'Mountains');
  await place(page, '0,0').click();
  await saved(page);
  expect((await storedDrafts(page))[0].text).toMatch(/"0,0": \{ "terrain": "mountains"/);
  await openJson(page);
  await openTab(page, 'Preview');
  await page.getByRole('log').getByRole('listitem').first().waitFor();
  await openTab(page, 'Lab');
  await page.getByRole('spinbutton', { name: 'Games' }).fill('2');
  await button(page, 'Play 2 games').click();
  await page.getByText('Bots played 2 games').waitFor();
}

test('after one visit, with the server stopped, in Spanish and then in Korean', { timeout: 360_000 }, async () => {
  const site = await host(visit, OUT);
  const phone = { width: 360, height: 740, hasTouch: true, locale: 'es-ES' };
  const page = await site.blank({ ...phone, allowErrors: /status of 404.*nowhere/ });
  await page.goto(site.url('/es/'));
  await page.getByText('No te desconectes todavía').waitFor();
  await stored(page, 'funciona sin conexión');
  const devtools = await page.context().newCDPSession(page);
  const manifest = { errors: [], url: site.url('/manifest.webmanifest') };
  expect(await devtools.send('Page.getAppManifest')).toMatchObject(manifest);
  await site.stop();
  await devtools.send('Network.clearBrowserCache');

  await page.getByRole('banner').getByRole('link', { name: 'Reglas' }).tap();
  await page.waitForURL(/\/es\/rules\/$/);
  await page.getByRole('link', { name: 'El gran canal' }).tap();
  await page.locator('[data-view]').waitFor();
  await page.getByRole('radio', { name: '3', exact: true }).tap();
  await setsUp(page, SPANISH);
  await looksUp(page, SPANISH);
  await scoresInSpanish(page);

  await page.emulateMedia({ colorScheme: 'dark' });
  await bar(page, SPANISH).getByRole('button', { name: SPANISH.contents }).tap();
  await bar(page, SPANISH).getByRole('button', { name: '한국어' }).tap();
  await page.waitForURL(/\/ko\/rules\/great-canal\/\?players=3/);
  await setsUp(page, KOREAN);
  await looksUp(page, KOREAN);
  await scoresInKorean(page);
  await checksAPosition(page);

  await usesTheRest(page, site);
});
