import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { button, expectNoSidewaysScroll } from './desk';
import { position } from './fantasy';
import { expect, expectAccessible, PERSON, test } from './fixtures';

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

const README = readFileSync(resolve(import.meta.dirname, '../../README.md'), 'utf8');
const POSTS = {
  'War of the Hominids': { H1: 'https://deathzap.co.uk/2023/12/17/playtesting-woth' },
  'One Hour Fantasy': {
    F1: 'https://wronghammer.blogspot.com/2019/08/an-idiots-one-hour-medieval-fantasy.html',
  },
  'Wooden Wars': {
    W1: 'https://skullandcrown.blogspot.com/2012/07/wooden-wars-wooden-soldier-project-part.html',
    W14: 'https://skullandcrown.blogspot.com/2012/08/wooden-wars-wooden-soldier-project-part.html',
  },
};

for (const [title, posts] of Object.entries(POSTS)) {
  test(`the rulebook of ${title} and the README link to the designer’s posts`, async ({ page }) => {
    await page.goto('/');
    await page.getByRole('article', { name: title }).getByRole('button', { name: 'Rules' }).tap();
    for (const [rule, address] of Object.entries(posts)) {
      await expect(page.locator(`[data-rule="${rule}"]`).getByRole('link')).toHaveAttribute('href', address);
      expect(README).toContain(`(${address})`);
    }
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  });
}

test('an address in a house rule is not a link', async ({ page, begin }) => {
  const rules = { spells: { ward: { name: 'https://example.com/', text: 'https://example.com/' } } };
  await begin(position([{ troop: 'levies', at: [18, 4] }], [{ troop: 'levies', at: [18, 30] }], { rules }));
  await button(page, 'Rulebook').tap();
  await expect(page.locator('[data-rule="F17"]')).toContainText('https://example.com/');
  await expect(page.getByRole('dialog').getByRole('link')).toHaveCount(1);
});

test('the tracker offers a rally before the morale dice, and none after, if the rules say so', async ({
  page,
}) => {
  const battle = position(
    [{ troop: 'levies' }],
    [{ troop: 'warband', name: 'Wolves', hits: 12, must_test: true, commander: 'Meg', points: 2 }],
    { mapless: true, rules: { rally_timing: 'before_dice' }, start: { phase: 'morale' } },
  );
  const data = { battle, seats: [PERSON, PERSON], own_dice: true, seed: 1 };
  await page.goto(`/games/${(await (await page.request.post('/api/games', { data })).json()).id}`);
  const asked = page.getByRole('region', { name: 'What is being asked' });
  await expect(asked).toContainText('A rally must come before the dice.');
  for (const name of ['Rally Wolves', 'Rolled 2', 'Take the test', 'Rolled 1', 'Rolled 2', 'Rolled 3']) {
    await button(page, name).tap();
    await expect(page.locator('main')).toHaveAttribute('aria-busy', 'false');
  }
  await expect(asked).toContainText('against 10 hits. Re-roll, or let it stand.');
  await expect(button(page, /^Rally/)).toHaveCount(0);
});
