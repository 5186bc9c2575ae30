import { execFileSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import type { Summary } from '../src/wire/protocol';
import { expect, expose, test } from './fixtures';
import { BINARY } from './server';

test('a game of 50 a side is reviewed in part and says so, and leaving drops the request', async ({
  page,
}, info) => {
  const [scenario, save] = [info.outputPath('crowd.toml'), info.outputPath('crowd.json')];
  const side = '[[sides]]\npieces = [{ count = 50 }]\n';
  writeFileSync(scenario, `game = "hominids"\n[table]\nwidth = 120\n${side}${side}`);
  execFileSync(BINARY, ['play', scenario, '--seed', '1', '--save', save], { stdio: 'ignore' });
  const imported = await page.request.post('/api/saves', { data: JSON.parse(readFileSync(save, 'utf8')) });
  const { id }: Summary = await imported.json();
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto(`/games/${id}`);

  const ask = page.getByRole('button', { name: 'Luck or judgement?' });
  await expose(page, /\/review$/);
  await page.route('**/review', () => {}, { times: 1 });
  await ask.click();
  await expect(page.getByText('Going over the game…')).toBeVisible();
  const dropped = page.waitForEvent('requestfailed');
  await page.keyboard.press('Escape');
  expect((await dropped).url()).toMatch(/\/review$/);

  await page.reload();
  await ask.click();
  await expect(page.getByRole('region', { name: 'Luck or judgement' })).toContainText(
    /too large to go over in full\. What follows counts only \d+ of its [\d,]+ choices and rolls/,
  );
});
