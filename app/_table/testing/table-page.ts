import type { Locator, Page } from 'playwright-core';

export function button(page: Page, name: string): Locator {
  return page.getByRole('button', { name, exact: true });
}

export function lines(page: Page): Locator {
  return page.getByRole('log').getByRole('listitem');
}

export function boardOf(page: Page): Promise<string> {
  return page.getByRole('img', { name: 'The board' }).innerHTML();
}

/** Fills in the dialog of players and set-up, and leaves it by one of its two buttons. */
export async function setUp(
  page: Page,
  leave: 'Start a new game' | 'Go on with this game',
  fill: () => Promise<unknown>,
): Promise<void> {
  await button(page, 'Players and set-up').click();
  await fill();
  await button(page, leave).click();
}
