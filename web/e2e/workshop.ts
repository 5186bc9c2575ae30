import { expect, type Locator, type Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { button, drag, pixelAt } from './desk';

export const HOMINIDS = 'War of the Hominids';
export const FANTASY = 'One Hour Fantasy';
export const WOODEN = 'Wooden Wars';

type Point = [number, number];

export const box = (within: Page | Locator, name: string): Locator =>
  within.getByRole('textbox', { name, exact: true });

/** The part of the form for a dotted path. */
export const entry = (page: Page, path: string): Locator => page.locator(`[data-path="${path}"]`);

export async function newHouseRules(page: Page, game: string): Promise<void> {
  await page.goto('/workshop');
  await page.getByRole('region', { name: game }).getByRole('button', { name: 'New house rules' }).click();
}

export async function newScenario(page: Page, game: string, from: RegExp): Promise<void> {
  await page.goto('/workshop');
  await page.getByRole('region', { name: game }).getByRole('button', { name: 'New scenario' }).click();
  await page.getByRole('dialog').getByRole('button', { name: from }).click();
  await expectSound(page);
}

export async function importFile(page: Page, name: string, buffer: Buffer): Promise<void> {
  await page.goto('/workshop');
  await page.getByLabel('Import a file').setInputFiles({ name, mimeType: 'text/plain', buffer });
}

/** Waits for the server's word on the file as it now is. */
export async function expectSound(page: Page): Promise<void> {
  await expect(page.locator('[data-checked=true]')).toBeAttached();
  await expect(page.locator('[data-flaw]')).toHaveText([]);
}

export async function save(page: Page): Promise<void> {
  await button(page, 'Save').click();
  await expect(button(page, 'Saved')).toBeVisible();
}

export async function exported(page: Page): Promise<string> {
  const download = page.waitForEvent('download');
  await button(page, 'Export as a TOML file').click();
  return readFile(await (await download).path(), 'utf8');
}

export async function dragOnTable(page: Page, from: Point, to: Point): Promise<void> {
  await drag(page, await pixelAt(page, from), await pixelAt(page, to));
}

export async function clickOnTable(page: Page, at: Point): Promise<void> {
  const { x, y } = await pixelAt(page, at);
  await page.mouse.click(x, y);
}
