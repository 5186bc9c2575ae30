<!-- @component Where a shared link leads. With no link, it asks for one, or for a file. -->
<script lang="ts">
  import Room from '../app/Room.svelte';
  import { address, go } from '../app/router.svelte';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import type { Shared } from '../wire/protocol';
  import { inWords, textOf } from '../workshop/content';
  import { headingOf } from '../workshop/special/rows';
  import Gift from './Gift.svelte';
  import Introduction from './Introduction.svelte';
  import Opener from './Opener.svelte';
  import { links } from './routes';

  // Nothing that is packed needs escaping, so an escape is a stray space or bracket from a message.
  const link = $derived(address.hash.slice(1).replace(/%[\da-f]{2}/gi, ''));
  let fromFile = $state.raw<Shared | null>(null);

  async function unwrap(thing: string | Shared) {
    const [shared, { games, players }] = await Promise.all([
      typeof thing === 'string' ? links.read(thing) : thing,
      server.everyGame(),
    ]);
    const known = games.find(({ key }) => key === shared.game);
    // A user's own game comes with whatever is shared of it.
    const carried = textOf(shared.content?.['game_file']);
    const title = carried ? headingOf(carried) : (known?.title ?? inWords(shared.game));
    return { shared, game: { key: shared.game, title, players: known?.players ?? players } };
  }

  const thing = $derived(link || fromFile);
  const unwrapped = $derived(thing ? unwrap(thing) : null);

  function onfile(shared: Shared) {
    fromFile = shared;
    if (link) go('/shared');
  }
</script>

<Room title="Shared with you">
  {#if unwrapped}
    {#key unwrapped}
      {#await unwrapped}
        <Introduction isWaiting />
      {:then { shared, game }}
        <Gift {shared} {game} {link} />
        <Introduction />
      {:catch failure}
        <div class="welcome stack">
          <h1>This link cannot be opened</h1>
          <Trouble {failure} />
          <p class="faint">Nothing has been changed. If you have the whole link, or a file, open it here.</p>
        </div>
        <Opener {onfile} />
        <Introduction />
      {/await}
    {/key}
  {:else}
    <div class="welcome">
      <h1>Open a link or a file</h1>
      <p class="faint">
        Has a friend shared something with you? Look at it here, and then play it or keep it.
      </p>
    </div>
    <Opener {onfile} />
  {/if}
</Room>
