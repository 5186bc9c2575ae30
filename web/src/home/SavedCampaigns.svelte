<!-- @component The campaigns that the server keeps. -->
<script lang="ts">
  import SideMark from '../design/SideMark.svelte';
  import { request } from '../server/request';
  import Trouble from '../server/Trouble.svelte';
  import type { CampaignSummary } from '../wire/protocol';
  import { ago } from './ago';
  import Stored from './Stored.svelte';

  let { unfinished = false }: { unfinished?: boolean } = $props();

  function standing({ progress: { over, winner, realms, fought, battles } }: CampaignSummary): string {
    if (!over) return `Battle ${fought + 1} of ${battles}`;
    return winner === null ? 'Drawn' : `${realms[winner]} won`;
  }
</script>

{#await request<CampaignSummary[]>('GET', '/campaigns') then all}
  <Stored
    title={unfinished ? 'Campaigns to resume' : 'Your campaigns'}
    kind="campaign"
    things={all.filter(({ progress }) => !(unfinished && progress.over))}
    nameOf={({ progress }) => progress.name}
    lossOf={(war) =>
      `(${standing(war)}) and its chronicle will be gone for good. Its battles stay among your games.`}
    remove={({ id }) => request('DELETE', `/campaigns/${id}`)}
  >
    {#snippet lines(war)}
      <span>
        <SideMark side={0} /> <bdi>{war.progress.realms[0]}</bdi>
        <SideMark side={1} /> <bdi>{war.progress.realms[1]}</bdi>
      </span>
      <small class="faint">{standing(war)} · {ago(war.updated)}</small>
    {/snippet}
  </Stored>
{:catch failure}
  <Trouble {failure} />
{/await}
