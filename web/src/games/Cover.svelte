<!-- @component The picture on a game's box. That of a user's own game is made from a scenario. -->
<script lang="ts">
  import type { Ingredients } from '../wire/protocol';
  import { entryOf } from './registry';

  let { game, scenario = game }: { game: string; scenario?: Ingredients['scenario'] } = $props();
  const { Cover } = $derived(entryOf(game));
</script>

{#if Cover}
  <Cover />
{:else}
  {#await import('./homebrew/Cover.svelte') then { default: OwnCover }}<OwnCover {scenario} />{/await}
{/if}
