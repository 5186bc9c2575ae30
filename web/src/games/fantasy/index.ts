import type { GameEntry } from '../entry';
import Cover from './Cover.svelte';

export default {
  Cover,
  ownDice: true,
  army: { pieces: [], scroll_orders: 0 },
  panel: () => import('./Panel.svelte'),
  tracker: () => import('./tracker/TrackerPage.svelte'),
} satisfies GameEntry;
