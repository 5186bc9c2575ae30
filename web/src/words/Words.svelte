<!-- @component The server's sentences: lengths in the reader's unit, names in their side's colour, dice
with their faces. -->
<script lang="ts">
  import { length } from '../app/settings.svelte';
  import Die from '../design/Die.svelte';
  import type { Text } from '../wire/protocol';

  let { text }: { text: Text } = $props();
</script>

{#each text as span, i (i)}
  {#if typeof span === 'string'}
    {span}
  {:else if 'inches' in span}
    {length(span.inches)}
  {:else if 'die' in span}
    <Die value={span.die} faces={span.faces} />
  {:else}
    <b style:color={span.side === null ? null : `var(--side-${span.side}-ink)`}><bdi>{span.name}</bdi></b>
  {/if}
{/each}
