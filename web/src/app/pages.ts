import type { Component } from 'svelte';
import type { Params } from './route';

export interface Page {
  /** Such as `/games/:id`. The page gets the values as its `params`. */
  path: string;
  load(): Promise<{ default: Component<{ params: Params }> }>;
  /** Its name in the masthead, if it has a link there. */
  link?: string;
}

/** A page that takes no props ignores its `params`, though its type would refuse them. */
const withoutParams = (page: Promise<{ default: Component<Record<string, never>> }>) =>
  page as unknown as ReturnType<Page['load']>;

/** Every page but home. Each is fetched when it is first visited. */
export const PAGES: Page[] = [
  { path: '/games/:id', load: () => import('../play/GamePage.svelte') },
  {
    path: '/campaigns',
    load: () => withoutParams(import('../games/fantasy/campaign/CampaignsPage.svelte')),
    link: 'Campaign',
  },
  { path: '/campaigns/:id', load: () => import('../games/fantasy/campaign/WarPage.svelte') },
  { path: '/lab', load: () => withoutParams(import('../lab/LabPage.svelte')), link: 'Lab' },
  { path: '/lab/game', load: () => withoutParams(import('../lab/ExamplePage.svelte')) },
  { path: '/odds', load: () => withoutParams(import('../lab/OddsPage.svelte')), link: 'Odds' },
  {
    path: '/workshop',
    load: () => withoutParams(import('../workshop/WorkshopPage.svelte')),
    link: 'Workshop',
  },
  { path: '/storage', load: () => withoutParams(import('../keeping/StoragePage.svelte')) },
  { path: '/shared', load: () => withoutParams(import('../share/SharedPage.svelte')) },
  { path: '/workshop/bench', load: () => withoutParams(import('../workshop/BenchPage.svelte')) },
];
