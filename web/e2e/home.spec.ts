import { gzipSync } from 'node:zlib';
import { button, stillPlaying } from './desk';
import { expect, expectAccessible, pageOf, test } from './fixtures';
import { skirmish } from './hominids';

const toml = (name: string, text: string) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

test('the home page credits the designers, and is under 300 kB compressed @both', async ({ page }) => {
  // The site's home page must show before the program has come.
  await page.route('**/*.bin', (route) => route.abort());
  const bodies: Promise<Buffer>[] = [];
  page.on('response', (response) => bodies.push(response.body()));
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(page.getByRole('main')).toContainText('Deathzap');
  await expect(page.getByRole('main')).toContainText('unofficial');
  const bytes = (await Promise.all(bodies)).reduce((sum, body) => sum + gzipSync(body).length, 0);
  expect(bytes).toBeLessThan(300_000);
  await expectAccessible(page);
});

test('a game is listed, resumed and deleted, and its name stays text', async ({ page, begin }) => {
  const name = '<img src=x> & "Ügg"';
  await begin(skirmish({ name }));
  await page.getByRole('link', { name: 'Home' }).click();
  await page.getByRole('link', { name }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(name);
  const game = page.url();
  await page.goBack();

  await button(page, `Delete ${name}`).click();
  await expectAccessible(page);
  await button(page, 'Delete').click();
  await expect(page.getByRole('link', { name })).toHaveCount(0);
  await page.goto(game);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This game cannot be opened');
  await expectAccessible(page);
});

test('a game is set up with a side and house rules, after a mistyped key is explained', async ({ page }) => {
  await page.goto('/');
  await page
    .getByRole('article', { name: 'War of the Hominids' })
    .getByRole('button', { name: 'Set up…' })
    .click();
  await page.getByRole('group', { name: 'Your side' }).getByRole('radio').last().check();
  const file = page.getByLabel('Open a scenario or house-rule file');
  await file.setInputFiles(toml('mine.toml', 'game = "hominids"\n[rules]\nturn_limt = 7\n'));
  await expect(page.getByRole('alert')).toContainText('turn_limit');
  await expectAccessible(page);
  await file.setInputFiles(toml('mine.toml', 'game = "hominids"\n[rules]\nturn_limit = 7\n'));
  await expect(button(page, 'Remove mine.toml')).toBeVisible();
  await button(page, 'Start the game').click();

  await stillPlaying(page);
  await expect(page.locator('[data-ready]').first()).toHaveAttribute('data-side', '1');
  await button(page, 'Rulebook').click();
  await expect(page.locator('[data-rule="H10"]')).toContainText(/turn_limit = 7\s+usually 30/);
});

test('a game that is deleted while it is open says so', async ({ page, begin }) => {
  await begin(skirmish());
  await page.request.delete(`/api${pageOf(page).pathname}`);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('This game has been deleted');
});

test('a guest is offered the rules, and nothing that only the owner may do @host', async ({ page }) => {
  // On this machine every caller is the owner, so the refusal that a guest gets is played back.
  await page.route('**/api/games', (route) =>
    route.fulfill({ status: 403, json: { kind: 'forbidden', error: 'only the owner may do that' } }),
  );
  await page.goto('/');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('You are a guest here');
  await expect(button(page, /^Play/).or(page.getByRole('link', { name: 'Lab' }))).toHaveCount(0);
  await button(page, 'Rules of Wooden Wars').click();
  await expect(page.getByRole('dialog')).toContainText('It must bounce');
});
