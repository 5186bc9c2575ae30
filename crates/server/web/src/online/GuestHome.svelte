<!-- @component The home page for someone who does not own the server: the games that they have a seat in. -->
<script lang="ts">
  import { heldSeats } from './admission';

  const games = heldSeats().filter(({ id }, place, all) => all.findIndex((seat) => seat.id === id) === place);
</script>

<section class="field">
  <h2>You are a guest here</h2>
  <p class="faint">
    This Sandtable is someone else’s, so its games are started by its owner. Open the link that you were sent.
    If it is yours, open the owner’s link, which it printed when it started.
  </p>
  <p class="row">
    {#each games.toReversed() as { id, name } (id)}<a class="button" href="/games/{id}">
        <bdi>{name}</bdi>
      </a>{/each}
  </p>
</section>
