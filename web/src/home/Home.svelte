<script lang="ts">
  import Room from '../app/Room.svelte';
  import { entryOf } from '../games/registry';
  import OpenSave from '../online/OpenSave.svelte';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import GameBox from './GameBox.svelte';
  import SavedCampaigns from './SavedCampaigns.svelte';
  import SavedGames from './SavedGames.svelte';
</script>

<Room>
  <div class="welcome">
    <h1>The table is laid. Pick a fight.</h1>
    <p class="faint">
      Tabletop wargames with an umpire who knows the rules, measures the moves and tells you the odds. You
      need not read a thing first.
    </p>
  </div>

  {#await server.catalogue() then { games }}
    <div class="abreast">
      {#each games as game (game.key)}
        {const entry = $derived(entryOf(game.key))}
        {#if entry}<GameBox {game} {entry} />{/if}
      {/each}
    </div>

    {#await server.games() then saved}
      <SavedCampaigns unfinished />
      <SavedGames {saved} cards={games} />
      <OpenSave />
    {:catch failure}
      <Trouble {failure} />
    {/await}

    <section class="credits stack ruled faint">
      <h2 class="eyebrow">Whose games these are</h2>
      {#each games as { key, credit } (key)}<p>{credit}</p>{/each}
      <p>
        Sandtable is unofficial. The games are their designers’; the wording, the drawings and any mistakes
        are ours.
      </p>
    </section>
  {:catch failure}
    <Trouble {failure} />
  {/await}
</Room>

<style>
  .credits {
    padding-top: 1rem;
    font-size: 0.9rem;
  }
  .credits p {
    max-width: 52rem;
  }
</style>
