<script lang="ts">
  import Room from '../../../app/Room.svelte';
  import SavedCampaigns from '../../../home/SavedCampaigns.svelte';
  import OpenSave from '../../../online/OpenSave.svelte';
  import { server } from '../../../server/routes';
  import Trouble from '../../../server/Trouble.svelte';
  import NewWar from './NewWar.svelte';
  import { campaigns } from './routes';
</script>

<Room title="Campaign">
  <div class="welcome">
    <h1>Fight a whole war</h1>
    <p class="faint">
      Battles of One Hour Fantasy, on a map of provinces. Your units keep their names, their scars and their
      scrolls.
    </p>
  </div>
  <SavedCampaigns />
  {#await server.catalogue() then { games }}
    {#each games.filter((game) => game.campaigns.length) as game (game.key)}<NewWar {game} />{/each}
  {:catch failure}
    <Trouble {failure} />
  {/await}
  <OpenSave kind="campaign" send={campaigns.import} />
</Room>
