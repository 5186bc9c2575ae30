import type { Page } from '@playwright/test';
import type { CampaignSummary, Council, NewCampaign } from '../src/wire/protocol';
import { button } from './desk';
import { expect, PERSON } from './fixtures';
import { invite, players, takeSeat, test } from './friends';
import { skirmish } from './hominids';

const keyOf = (link: string) => new URL(link).searchParams.get('key');

async function forgetAndReload(page: Page) {
  await page.evaluate(() => localStorage.clear());
  await page.reload();
}

test('a browser is told where the owner’s link is, and remembers it once it has opened it @host', async ({
  server,
  visit,
}) => {
  const browser = await visit(server.url);
  await expect(browser.getByText(/run\s+sandtable\s+again/)).toBeVisible();
  await browser.goto(server.ownersLink);
  await expect(button(browser, 'Set up…').first()).toBeVisible();
  expect(browser.url()).toBe(`${server.url}/`);
  await server.stop();
  await server.start();
  await forgetAndReload(browser);
  await expect(button(browser, 'Set up…').first()).toBeVisible();
});

test('a seat in a game with no secrets gets a key of its own, which outlasts the browser’s storage @host', async ({
  page,
  visit,
}) => {
  const [, sent = ''] = await invite(page, skirmish(), [['Ann'], ['Bo']]);
  const friend = await takeSeat(await visit(sent));
  const own = friend.url();
  expect(keyOf(own)).toMatch(/^\w{32}$/);
  expect(keyOf(own)).not.toBe(keyOf(sent));

  await page.goto(sent);
  await expect(players(page)).toContainText('it only watches');
  await friend.goto(sent);
  await expect(players(friend)).toContainText('Bo you');
  await expect(friend).toHaveURL(own);
  await forgetAndReload(friend);
  await expect(players(friend)).toContainText('Bo you');
});

test('a link whose seat was taken with no key of its own still plays it @host', async ({ page, visit }) => {
  const [, sent = ''] = await invite(page, skirmish(), [['Ann'], ['Bo']]);
  await page.request.post(`/api${new URL(sent).pathname}/join?key=${keyOf(sent)}`, { data: {} });
  await expect(players(await visit(sent))).toContainText('Bo you');
});

test('a campaign’s link is the friend’s alone once it is opened, and can be replaced @host', async ({
  page,
  visit,
}) => {
  const data: NewCampaign = {
    campaign: { scenario: 'campaign/two-crowns' },
    seats: [PERSON, PERSON],
    friend: 0,
  };
  const { id }: CampaignSummary = await (await page.request.post('/api/campaigns', { data })).json();
  const { invitation }: Council = await (await page.request.get(`/api/campaigns/${id}`)).json();
  const [sent, ruling] = [invitation?.url ?? '', /choose a province to attack/];
  await page.goto(sent);
  await expect(page.getByText(ruling)).toBeVisible();

  const friend = await visit(sent);
  await expect(friend.getByText(ruling)).toBeVisible();
  expect(keyOf(friend.url())).not.toBe(keyOf(sent));
  await friend.goto(sent);
  await expect(friend.getByText(ruling)).toBeVisible();
  await forgetAndReload(friend);
  await expect(friend.getByText(ruling)).toBeVisible();

  await page.reload();
  await expect(page.getByText(/is choosing a province/)).toBeVisible();
  await button(page, 'Link').click();
  await button(page, 'Make a new link').click();
  const fresh = await page.getByLabel(/^Link for/).inputValue();
  await expect(friend.getByRole('alert')).toContainText('replaced by the host');
  await friend.goto(fresh);
  await expect(friend.getByText(ruling)).toBeVisible();
});

test('both can step through a linked campaign’s battle that the computer fought, and go on @host', async ({
  page,
  visit,
}) => {
  const post = async <Answer>(route: string, data: unknown): Promise<Answer> =>
    (await page.request.post(`/api/campaigns${route}`, { data })).json();
  const campaign = { scenario: 'campaign/two-crowns', set: { turn_limit: 1 } };
  const { id } = await post<CampaignSummary>('', { campaign, seats: [PERSON, PERSON], friend: 1 });
  const first: Council = await (await page.request.get(`/api/campaigns/${id}`)).json();
  let { step } = await post<Council>(`/${id}/orders`, {
    seat: 0,
    step: first.step,
    order: { type: 'attack', province: 5 },
  });
  for (const seat of [0, 1])
    for (const type of ['delegate', 'march'])
      ({ step } = await post<Council>(`/${id}/orders?key=${seat ? first.invitation?.key : ''}`, {
        seat,
        step,
        order: { type },
      }));
  await post(`/${id}/battles`, { step, way: 'computer' });

  await page.goto(`/campaigns/${id}`);
  for (const player of [page, await visit(first.invitation?.url ?? '')]) {
    const link = await player.getByRole('link', { name: /^See The battle/ }).getAttribute('href');
    await player.goto(new URL(link?.replace('#replay', '') ?? '', player.url()).href);
    await expect(button(player, 'Step through')).toBeVisible();
    await player.getByRole('link', { name: 'On with the campaign' }).click();
    await expect(player.getByText('Battle 2 of 7')).toBeVisible();
  }
});
