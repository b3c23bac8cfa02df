import type { Locator, Page } from 'playwright-core';
import { expect } from 'vitest';

/** Waits for what a worker has yet to answer. */
export function soon<T>(read: () => T): ReturnType<typeof expect.poll<T>> {
  return expect.poll(read, { timeout: 15_000 });
}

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
