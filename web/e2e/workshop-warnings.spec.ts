import { button, expectNoSidewaysScroll } from './desk';
import { expect, test } from './fixtures';
import { box, entry, expectSound, FANTASY, HOMINIDS, newHouseRules, save } from './workshop';

test('a new spell is a flaw until its effect is chosen, even if that is a fireball', async ({ page }) => {
  await newHouseRules(page, FANTASY);
  const spells = entry(page, 'rules.spells');
  await box(spells, 'Name of a new row').fill('Raise dead');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('status').locator('[data-flaw]')).toContainText('needs its “Effect”');
  const effect = entry(page, 'rules.spells.raise_dead.effect').getByRole('combobox');
  await expect(effect).toHaveValue('');
  await effect.selectOption('Fireball');
  await expectSound(page);
});

test('a warning is shown, and does not keep a file off the shelf', async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 800 });
  await newHouseRules(page, HOMINIDS);
  await box(page, 'Damage die').fill('7');
  await expect(page.getByRole('status').locator('[data-flaw]')).toContainText(/^Warning: .* 13, 14\./);
  await expect(button(page, 'Show me')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await save(page);
});
