<!-- @component The player who has a piece, where a team shares its side and it is not the viewer's own. -->
<script lang="ts" generics="W extends Wire">
  import type { Wire } from '../play/panel';
  import type { Hand, PieceIn } from './hand.svelte';

  let { hand, piece }: { hand: Hand<W>; piece: PieceIn<W> | undefined } = $props();
  const player = $derived(piece && hand.playerOf(piece));
</script>

{#if player}<small class="clipped"><span class="unseen">played by</span> <bdi>{player}</bdi></small>{/if}

<style>
  small {
    display: inline-block;
    flex: none;
    max-width: min(6.5em, 100%);
    padding: 0 0.4em;
    border: 1px solid var(--line);
    border-radius: 1em;
    font: 0.75rem/1.3 var(--sans);
    vertical-align: middle;
  }
</style>
