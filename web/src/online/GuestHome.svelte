<!-- @component The home page for someone who does not own the server: their seats, and the rules to read. -->
<script lang="ts">
  import Room from '../app/Room.svelte';
  import { to } from '../app/router.svelte';
  import RulebookDialog from '../rulebook/RulebookDialog.svelte';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import { heldSeats } from './admission';

  const seats = heldSeats().filter(({ id }, place, all) => all.findIndex((seat) => seat.id === id) === place);
  let reading = $state<string | null>(null);
</script>

<Room>
  <div class="welcome">
    <h1>You are a guest here</h1>
    <p class="faint">To play, open the link that you were sent. Only this Sandtable’s owner starts games.</p>
    <p class="faint">
      Is it yours? Open “Your own link”, which it printed when it started, and this browser will remember you.
      Or run <code>sandtable</code> again, which opens that link.
    </p>
  </div>

  {#if seats.length}
    <section class="field">
      <h2>Your games</h2>
      <p class="row">
        {#each seats.toReversed() as { id, name } (id)}
          <a class="button primary" href={to(`/games/${id}`)}><bdi>{name}</bdi></a>
        {/each}
      </p>
    </section>
  {/if}

  {#await server.catalogue() then { games }}
    {#each games as { key, title, blurb, credit } (key)}
      <section class="field game">
        <h2>{title}</h2>
        <p>{blurb}</p>
        <p class="faint"><small>{credit}</small></p>
        <button type="button" class="button" aria-label="Rules of {title}" onclick={() => (reading = key)}>
          Rules
        </button>
      </section>
    {/each}
  {:catch failure}
    <Trouble {failure} />
  {/await}
</Room>

{#if reading}<RulebookDialog book={server.rulebook(reading)} onclose={() => (reading = null)} />{/if}

<style>
  .game {
    justify-items: start;
    max-width: 40rem;
  }
</style>
