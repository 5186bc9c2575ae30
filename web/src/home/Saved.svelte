<!-- @component The part of the home page that lists what has been played. -->
<script lang="ts">
  import { to } from '../app/router.svelte';
  import HomeLine from '../keeping/HomeLine.svelte';
  import OpenSave from '../online/OpenSave.svelte';
  import { Fresh } from '../server/fresh.svelte';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import type { GameCard } from '../wire/protocol';
  import SavedCampaigns from './SavedCampaigns.svelte';
  import SavedGames from './SavedGames.svelte';

  let { cards }: { cards: GameCard[] } = $props();

  const saved = new Fresh(server.games).follow();
</script>

<Trouble failure={saved.failure} />
{#if saved.value}
  <SavedCampaigns unfinished />
  <SavedGames saved={saved.value} {cards} />
  <div class="row"><OpenSave /><a class="button" href={to('/shared')}>Open a link or a file…</a></div>
{/if}
{#if saved.value || saved.failure}<HomeLine />{/if}
