<!-- @component Any drawing of the game: a troop type's, a spell's, or an objective's flag. -->
<script lang="ts">
  import Banner from '../art/Banner.svelte';
  import { INK } from '../art/paints';
  import Portrait from '../art/Portrait.svelte';
  import Sigil, { SPELL_COLOURS } from '../art/Sigil.svelte';
  import type { Drawing, Effect } from '../wire';

  let { drawing, side }: { drawing: string; side: number } = $props();
</script>

{#if drawing in SPELL_COLOURS}
  <svg class="portrait" viewBox="-23 -23 46 46" aria-hidden="true"><Sigil drawing={drawing as Effect} /></svg>
{:else if drawing === 'objective'}
  <svg class="portrait" viewBox="-75 -180 190 190" aria-hidden="true" stroke={INK} stroke-width="3.5">
    <Banner side={null} />
  </svg>
{:else}
  <Portrait drawing={drawing as Drawing} side={side ? 1 : 0} />
{/if}
