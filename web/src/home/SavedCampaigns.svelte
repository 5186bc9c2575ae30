<!-- @component The campaigns that the server keeps. -->
<script lang="ts">
  import { Fresh } from '../server/fresh.svelte';
  import { request } from '../server/request';
  import Trouble from '../server/Trouble.svelte';
  import type { CampaignSummary } from '../wire/protocol';
  import Stored from './Stored.svelte';

  let { unfinished = false }: { unfinished?: boolean } = $props();

  const all = new Fresh(() => request<CampaignSummary[]>('GET', '/campaigns')).follow();

  function standing({ progress: { over, winner, realms, fought, battles } }: CampaignSummary): string {
    if (!over) return `Battle ${fought + 1} of ${battles}`;
    return winner === null ? 'Drawn' : `${realms[winner]} won`;
  }

  const listed = (war: CampaignSummary) => ({
    ...war,
    name: war.progress.name,
    sides: war.progress.realms,
    notes: [standing(war)],
    loss: `(${standing(war)}) and its chronicle will be gone for good. Its battles stay among your games.`,
  });
</script>

<Trouble failure={all.failure} />
<Stored
  title={unfinished ? 'Campaigns to resume' : 'Your campaigns'}
  kind="campaign"
  things={(all.value ?? []).filter(({ progress }) => !(unfinished && progress.over)).map(listed)}
/>
