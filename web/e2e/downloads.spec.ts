import type { Page } from '@playwright/test';
import { readFile } from 'node:fs/promises';
import { button } from './desk';
import { expect, expose, isSite, pageOf, test } from './fixtures';
import { skirmish } from './hominids';

async function downloaded(page: Page, name: string): Promise<[string, string]> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return [file.suggestedFilename(), await readFile(await file.path(), 'utf8')];
}

test('a download that fails says why, and a report and a campaign’s file can be kept @both', async ({
  page,
  begin,
}) => {
  await begin(skirmish());
  await button(page, 'Menu').click();
  await expose(page, /\/save$/);
  await page.route('**/save', (route) => route.abort(), { times: 1 });
  await button(page, 'Save to a file').click();
  const why = page.getByRole('dialog').getByRole('alert');
  await expect(why).toContainText(isSite() ? 'Failed to fetch' : 'not answering');
  expect(await downloaded(page, 'Save to a file')).toEqual([
    expect.stringMatching(/\.json$/),
    expect.stringContaining('Ugg'),
  ]);
  await expect(why).toBeHidden();

  await page.keyboard.press('Escape');
  await page.request.post(`/api${pageOf(page).pathname}/resign`, { data: { seat: 0 } });
  await button(page, 'Step through').click();
  await button(page, 'Menu').click();
  expect(await downloaded(page, 'Battle report')).toEqual([
    expect.stringMatching(/\.html$/),
    expect.stringContaining('Ridge tribe'),
  ]);

  await page.goto('/campaigns');
  expect(await downloaded(page, 'copy this campaign’s file')).toEqual([
    'campaign.toml',
    expect.stringContaining('Otter Fen'),
  ]);
});
