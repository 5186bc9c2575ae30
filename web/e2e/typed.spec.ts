import type { Page } from '@playwright/test';
import { button, expectNoSidewaysScroll } from './desk';
import { expect, expectAccessible, test } from './fixtures';
import { box, entry, expectSound, exported, HOMINIDS, newHouseRules, newScenario } from './workshop';

const inCentimetres = (page: Page) =>
  page.addInitScript(() =>
    localStorage.setItem('sandtable.settings', JSON.stringify({ scale: { unit: 'cm', perInch: 2.54 } })),
  );

test('a length in the workshop is read in the unit that is typed, and only a length takes one', async ({
  page,
}) => {
  await newHouseRules(page, HOMINIDS);
  await box(page, 'Rush').clear();
  await box(page, 'Rush').pressSequentially('12.7 cm');
  await expect(box(page, 'Rush')).toHaveValue('12.7 cm');
  await box(page, 'Turn limit').fill('12 cm');
  await expect(box(page, 'Rush')).toHaveValue('5');
  await expect(entry(page, 'rules.turn_limit')).toContainText('takes no unit');
  await box(page, 'Turn limit').fill('12');
  await expectSound(page);
  expect(await exported(page)).toMatch(/^rush = 5$/m);
});

test('a range is refused in the player’s unit, and the rulebook keeps what is sound', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await inCentimetres(page);
  await newHouseRules(page, HOMINIDS);
  await box(page, 'Rush').fill('5"');
  await box(page, 'Turn limit').fill('7');
  await expect(box(page, 'Rush')).toHaveValue('12.7');
  await box(page, 'Rush').fill('5000');
  await expect(entry(page, 'rules.rush')).toContainText(
    /must be from [\d.]+\scm to [\d.]+\scm, not 5000\scm/,
  );
  await expectNoSidewaysScroll(page);
  await box(page, 'Lob per pip').fill('far');

  await button(page, 'Rule H10').click();
  await expect(page.locator('[data-rule="H10"]')).toContainText(/turn_limit = 7\s+usually 30/);
  const notice = page.getByRole('dialog').getByRole('alert');
  await expect(notice).toContainText('Rush, Lob per pip');
  await expect(notice).toBeInViewport();
  await expectAccessible(page);
});

test('a flaw on the table leaves a scenario’s own rules in its rulebook', async ({ page }) => {
  await newScenario(page, HOMINIDS, /Clash/i);
  await button(page, /^House rules/).click();
  await box(page, 'Turn limit').fill('7');
  await button(page, 'Table').click();
  await button(page, 'Battle').click();
  await box(page, 'Width').fill('1 cm');
  await expect(entry(page, 'table.width')).toContainText('must be from');
  await button(page, 'Rulebook').click();
  await expect(page.locator('[data-rule="H10"]')).toContainText(/turn_limit = 7\s+usually 30/);
  await expect(page.getByRole('dialog').getByRole('alert')).toHaveCount(0);
});

test('the lab takes lengths, gives their range and reports them in the player’s unit', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 760 });
  await inCentimetres(page);
  await page.goto('/lab');
  const [form, results] = [page.getByRole('form'), page.getByRole('region', { name: 'Results' })];
  await page.getByRole('radio', { name: 'What does a change do?' }).check();
  await page.getByRole('radio', { name: 'A glance' }).check();
  await page.getByLabel('Rule to change').selectOption('rush');
  await expect(form).toContainText(/from 15.24\scm to/);
  await page.getByLabel('New value of Rush').fill('5000');
  await expect(form).toContainText(/Rush must be from [\d.]+\scm to [\d.]+\scm, not 5000\scm/);
  await page.getByLabel('New value of Rush').fill('10"');
  await button(page, 'Compare them').click();
  await expect(results).toContainText('rush = 25.4 cm');
  await expectNoSidewaysScroll(page);

  await page.getByRole('radio', { name: 'Which value is right?' }).check();
  await page.getByRole('radio', { name: 'A glance' }).check();
  await page.getByLabel('What to vary').selectOption('rush');
  await page.getByLabel('Values to try').fill('4, 6"');
  await expect(form).toContainText('Give each length its unit.');
  await page.getByLabel('Values to try').fill('10cm, 200mm');
  await button(page, 'Try each value').click();
  await expect(results).toContainText(/with rush = [12]0 cm/, { timeout: 120_000 });
});

test('the sheets say which name had no font', async ({ page, begin }) => {
  await begin({ scenario: 'hominids/clash', set: { 'sides.0.name': 'Ug\u{10fff0}' } });
  await button(page, 'Menu').click();
  const download = page.waitForEvent('download');
  await button(page, 'Sheets, A4').click();
  expect((await download).suggestedFilename()).toMatch(/\.pdf$/);
  await expect(page.getByRole('alert')).toContainText('the sheets have boxes in “Ug\u{10fff0}”');
});
