<!-- @component Where a finding's link leads: it plays that game again, and goes to its replay. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Lost from '../app/Lost.svelte';
  import Room from '../app/Room.svelte';
  import { address, go } from '../app/router.svelte';
  import { Failure } from '../server/request';
  import type { Replay } from '../wire/protocol';
  import { inHash } from './link';
  import { lab } from './routes';

  let why = $state('');

  onMount(() => {
    const [game, here] = [inHash<Replay>(address.hash), address.href];
    if (!game) return void (why = 'The link is incomplete.');
    lab.replay(game).then(
      ({ id }) => address.href === here && go(`/games/${id}#replay`, { replace: true }),
      (error) => (why = Failure.of(error).message),
    );
  });
</script>

{#if why}
  <Lost title="This game cannot be shown" {why} />
{:else}
  <Room title="Lab"><h1 class="faint">Playing that game again…</h1></Room>
{/if}
