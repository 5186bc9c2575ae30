import type { NewCampaign } from '../src/wire/protocol';
import { button, log, moveOn } from './desk';
import { expect, expectAccessible, PERSON } from './fixtures';
import { invite, takeSeat, test } from './friends';
import { skirmish } from './hominids';

const PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

test('a request, and why it came to nothing, are in view on a phone that has scrolled @host', async ({
  page,
  visit,
}) => {
  const [first = '', second = ''] = await invite(page, skirmish(), [['Ann'], ['Bo']]);
  const [ann, bo] = [await takeSeat(await visit(first, PHONE)), await takeSeat(await visit(second, PHONE))];
  await moveOn(ann, () => button(ann, 'Enrage Ugg').click());
  await moveOn(ann, () => button(ann, /^Lob at Thok/).click());
  await log(bo).scrollIntoViewIfNeeded();

  await button(ann, 'Ask to take back a move').click();
  await expect(bo.getByRole('alert')).toBeInViewport({ ratio: 1 });
  await expectAccessible(bo);
  await log(ann).scrollIntoViewIfNeeded();
  await button(bo, 'Decline').click();
  await expect(ann.getByText('Bo has declined the take-back.')).toBeInViewport({ ratio: 1 });

  await button(ann, 'Ask to take back a move').click();
  await expect(ann.getByText('Bo has declined')).toBeHidden();
  await expect(button(bo, 'Agree')).toBeVisible();
  await moveOn(ann, () => ann.locator('[data-ask] button').first().click());
  for (const player of [ann, bo])
    await expect(player.getByText(/take-back has lapsed/)).toBeInViewport({ ratio: 1 });
  await button(bo, 'Dismiss').click();
  await expect(bo.getByText(/has lapsed/)).toBeHidden();
});

test('help with the aim shows only a setting that is in force @host', async ({ page, visit }) => {
  const [first = '', second = ''] = await invite(page, { scenario: 'wooden/family-game' }, [['Ann'], ['Bo']]);
  const [ann, bo] = [await takeSeat(await visit(first, PHONE)), await takeSeat(await visit(second, PHONE))];
  await button(ann, 'Help with the aim…').click();
  const [dialog, marksman] = [ann.getByRole('dialog'), ann.getByRole('radio', { name: 'Marksman' }).first()];
  await marksman.click();
  await expect(dialog.getByText('Waiting for Bo')).toBeInViewport();
  await button(bo, 'Decline').click();
  await expect(dialog.getByText('Bo has declined')).toBeInViewport();
  await expect(marksman).not.toBeChecked();
  await marksman.click();
  await button(bo, 'Agree').click();
  await expect(marksman).toBeChecked();
});

test('a unit that is selected while the connection is lost has its orders afterwards @host', async ({
  page,
  begin,
  server,
}) => {
  await begin({ scenario: 'wooden/target-practice' });
  await expect(button(page, 'Take aim')).toBeVisible();
  await server.stop();
  await expect(page.getByText('Connection lost')).toBeVisible();
  await page
    .getByRole('region', { name: 'Forces' })
    .getByRole('button', { name: /Second company/ })
    .click();
  await server.start();
  await expect(page.getByText('Connection lost')).toBeHidden();
  await expect(page.getByRole('region', { name: 'Orders', exact: true })).toContainText('Second company');
  await expect(button(page, 'Take aim')).toBeVisible();
});

test('a campaign’s tab that is behind says so plainly, and catches up', async ({ page }) => {
  const data: NewCampaign = {
    campaign: { scenario: 'campaign/two-crowns' },
    seats: [PERSON, PERSON],
    seed: 1,
  };
  const { id } = await (await page.request.post('/api/campaigns', { data })).json();
  const { step } = await (await page.request.get(`/api/campaigns/${id}`)).json();
  await page.goto(`/campaigns/${id}`);
  await page.getByRole('group', { name: 'Provinces in reach' }).getByRole('button').first().click();
  await page.request.post(`/api/campaigns/${id}/orders`, {
    data: { seat: 0, step, order: { type: 'attack', province: 5 } },
  });
  await button(page, /^Attack /).click();
  await expect(page.getByRole('alert')).toContainText('play had moved on elsewhere');
  await expect(button(page, 'Muster the army')).toBeVisible();
});
