<!-- @component Where a finding's link leads: it plays that game again, and goes to its replay. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Lost from '../app/Lost.svelte';
  import Room from '../app/Room.svelte';
  import { address, go, isAddressTrusted, to } from '../app/router.svelte';
  import { Failure } from '../server/request';
  import type { Replay } from '../wire/protocol';
  import { inHash } from './link';
  import { lab } from './routes';

  const game = $derived(inHash<Replay>(address.hash));
  let why = $state('');
  let isPlaying = $state(false);

  function play() {
    if (!game) return;
    const here = address.href;
    isPlaying = true;
    lab.replay(game).then(
      ({ id }) => address.href === here && go(`/games/${id}#replay`, { replace: true }),
      (error) => (why = Failure.of(error).message),
    );
  }

  onMount(() => {
    if (isAddressTrusted()) play();
  });
</script>

{#if why || !game}
  <Lost title="This game cannot be shown" why={why || 'The link is incomplete.'} />
{:else if isPlaying}
  <Room title="Lab"><h1 class="faint">Playing that game again…</h1></Room>
{:else}
  <Room title="Lab">
    <h1>A game from a lab report</h1>
    <p>Watching it plays it again, and adds it to your saved games.</p>
    <p class="row">
      <button type="button" class="button primary" onclick={play}>Watch it</button>
      <a class="button" href={to('/')}>Back to the games</a>
    </p>
  </Room>
{/if}
