import type { Page } from '@playwright/test';
import type { NewCampaign } from '../src/wire/protocol';
import { button, log } from './desk';
import { builder } from './fantasy';
import { expect, expose, pageOf, PERSON } from './fixtures';
import { invite, takeSeat, test } from './friends';
import { skirmish } from './hominids';

const seats: [typeof PERSON, typeof PERSON] = [PERSON, PERSON];
const armyName = (page: Page) => page.getByLabel("The army's name");
const units = (page: Page) => builder(page).getByRole('list', { name: 'Units' }).getByRole('listitem');

for (const mapless of [false, true])
  test(`an army outlasts a reload ${mapless ? 'in the tracker' : 'at the table'}, and is one side’s`, async ({
    page,
  }) => {
    const data = { battle: { scenario: 'fantasy/the-ford', set: { mapless } }, seats, own_dice: mapless };
    await page.goto(`/games/${(await (await page.request.post('/api/games', { data })).json()).id}`);
    const open = async () => mapless && (await button(page, 'Open the army builder').click());
    await open();
    await button(page, 'An empty list').click();
    await button(page, /^Add Knights/).click();
    await armyName(page).fill('The Few');
    await page.getByLabel('Name of the commander with unit 1').fill('Hild');

    await page.reload();
    await open();
    await expect(armyName(page)).toHaveValue('The Few');
    await expect(units(page)).toHaveCount(1);
    await expect(page.getByLabel('Name of the commander with unit 1')).toHaveValue('Hild');
    await button(page, 'Take the field').click();
    await open();
    await expect(page.getByRole('dialog', { name: 'An army for Northbank' })).toBeVisible();
    await expect(armyName(page)).not.toHaveValue('The Few');
  });

test('a kept army that cannot be read gives way to the ready-made one', async ({ page, begin }) => {
  await begin({ scenario: 'fantasy/the-ford' });
  const name = await armyName(page).inputValue();
  const key = `sandtable.unsent.army.${pageOf(page).pathname.split('/').at(-1)}.0`;
  await page.evaluate((key) => localStorage.setItem(key, '{"name":7,"pieces":[]}'), key);
  await page.reload();
  await expect(armyName(page)).toHaveValue(name);
});

test('a faction outlasts a change of scenario, and one that is left out is named', async ({ page }) => {
  await page.goto('/');
  await page
    .getByRole('article', { name: 'War of the Hominids' })
    .getByRole('button', { name: 'Set up…' })
    .click();
  const faction = page.getByRole('combobox', { name: /faction/i }).first();
  const [chosen] = await faction.selectOption({ index: 2 });
  await page.getByRole('combobox', { name: 'Scenario' }).selectOption({ index: 1 });
  await expect(faction).toHaveValue(chosen ?? '');

  const buffer = Buffer.from('game = "hominids"\n[rules.factions.mudfolk]\nname = "Mud folk"\n');
  const bring = () =>
    page
      .getByLabel('Open a scenario or house-rule file')
      .setInputFiles({ name: 'mud.toml', mimeType: 'text/plain', buffer });
  await bring();
  await faction.selectOption({ label: 'Mud folk' });
  await button(page, 'Remove mud.toml').click();
  await expect(page.getByRole('status')).toContainText(/Left out.*Mud folk/s);
  await bring();
  await expect(faction).toHaveValue('mudfolk');

  // Start is pressed before the server has said what the new scenario offers.
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await expose(page, /^\/(openings|games)$/);
  await page.route('**/openings', (route) => held.then(() => route.fallback()));
  await page.getByRole('combobox', { name: 'Scenario' }).selectOption({ index: 0 });
  const started = page.waitForRequest('**/api/games');
  await button(page, 'Start the game').click();
  release();
  expect((await started).postDataJSON().battle.set).toEqual({ 'sides.0.faction': 'mudfolk' });
});

test('a campaign’s length outlasts its house rules, and a result a reload', async ({ page }) => {
  await page.goto('/campaigns');
  await page.getByLabel('Battles').fill('3');
  const buffer = Buffer.from('game = "fantasy"\nname = "Ours"\n[rules]\nturn_limit = 3\n');
  await expose(page, /campaign-openings$/);
  const described = page.waitForResponse('**/campaign-openings');
  await page
    .getByLabel('Open a campaign or house-rule file…')
    .setInputFiles({ name: 'ours.toml', mimeType: 'text/plain', buffer });
  await described;
  await button(page, 'Begin the war').click();
  await expect(page.getByText('Battle 1 of 3')).toBeVisible();

  const data: NewCampaign = { campaign: { scenario: 'campaign/two-crowns' }, seats, seed: 1 };
  await page.goto(`/campaigns/${(await (await page.request.post('/api/campaigns', { data })).json()).id}`);
  await page.getByRole('group', { name: 'Provinces in reach' }).getByRole('button').first().click();
  await button(page, /^Attack /).click();
  for (const realm of ['Aldermark', 'Skarrow'])
    await page
      .getByRole('dialog', { name: `Muster for ${realm}` })
      .getByRole('button', { name: 'March', exact: true })
      .click();
  await button(page, /^Enter a result/).click();
  const ticks = [
    page.getByRole('radio', { name: 'Aldermark' }),
    page.getByRole('checkbox', { name: 'The Wolfcoats' }),
  ];
  for (const tick of ticks) await tick.check();
  await page.reload();
  await button(page, /^Enter a result/).click();
  for (const tick of ticks) await expect(tick).toBeChecked();
});

test('a line of chat outlasts a reload until it is sent @host', async ({ page, visit }) => {
  const [link = ''] = await invite(page, skirmish(), [['Ann'], ['Bo']]);
  const ann = await takeSeat(await visit(link));
  const reopen = () => ann.reload().then(() => button(ann, /^Chat/).click());
  await button(ann, /^Chat/).click();
  await ann.getByLabel('Message').fill('Good luck');
  await reopen();
  await button(ann, 'Send').click();
  await expect(log(ann)).toContainText('Ann: Good luck');
  await reopen();
  await expect(ann.getByLabel('Message')).toHaveValue('');
});
