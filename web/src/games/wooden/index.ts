import type { GameEntry } from '../entry';
import Cover from './Cover.svelte';

export default { Cover, blueFirst: true, panel: () => import('./Panel.svelte') } satisfies GameEntry;
