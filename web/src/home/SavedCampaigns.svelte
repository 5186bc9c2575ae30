<!-- @component The campaigns that the server keeps. -->
<script lang="ts">
  import { request } from '../server/request';
  import Trouble from '../server/Trouble.svelte';
  import type { CampaignSummary } from '../wire/protocol';
  import Stored from './Stored.svelte';

  let { unfinished = false }: { unfinished?: boolean } = $props();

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

{#await request<CampaignSummary[]>('GET', '/campaigns') then all}
  <Stored
    title={unfinished ? 'Campaigns to resume' : 'Your campaigns'}
    kind="campaign"
    things={all.filter(({ progress }) => !(unfinished && progress.over)).map(listed)}
  />
{:catch failure}
  <Trouble {failure} />
{/await}
