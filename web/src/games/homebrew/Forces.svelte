<!-- @component Both sides, piece by piece. -->
<script lang="ts">
  import Roster from '../../table/Roster.svelte';
  import { count } from '../../words/numbers';
  import type { HomebrewHand } from './hand.svelte';
  import Portrait from './kit/Portrait.svelte';
  import { looksOf } from './looks';
  import type { Battle } from './wire';

  let { play, hand }: { play: Battle; hand: HomebrewHand } = $props();
  const { scene } = $derived(play);

  const ABSENT = { standing: null, waiting: null, coming: 'to come', fallen: 'lost', escaped: 'away' };
  const isScored = $derived(scene.sides.some(({ score }) => score));
</script>

<Roster {scene} {hand} layout="columns" absence={({ status }) => ABSENT[status]}>
  {#snippet summary({ standing, score, cards })}
    {[isScored ? `score ${score}` : `${standing} left`, cards && count(cards, 'card')]
      .filter(Boolean)
      .join(', ')}
  {/snippet}
  {#snippet portrait(piece)}<Portrait {...looksOf(play, piece)} />{/snippet}
  {#snippet marks({ tap })}{tap ? 'sell' : ''}{/snippet}
</Roster>
