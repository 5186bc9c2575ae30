<script lang="ts">
  import Room from '../app/Room.svelte';
  import { to } from '../app/router.svelte';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import type { GameCard } from '../wire/protocol';
  import GameBox from './GameBox.svelte';
  import Saved from './Saved.svelte';

  // The built-in games are offered at once, even if these are slow to come or never do.
  let own = $state.raw<GameCard[]>([]);
  server.ownGames().then(
    ({ games }) => (own = games),
    () => null,
  );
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
      {#each [...games, ...own] as game (game.key)}<GameBox {game} />{/each}
    </div>

    <p class="faint">
      Or <a href={to('/workshop')}>write a game of your own</a>, on one page.
    </p>

    <Saved cards={[...games, ...own]} />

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
