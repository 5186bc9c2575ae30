<!-- @component The counters and marks of special rules: a piece's, a side's, or with neither the table's. -->
<script lang="ts">
  import type { Scene } from '../pieces';
  import { tokenInWords, tokensOf } from './words';

  let { scene, piece, side }: { scene: Scene; piece?: number; side?: number } = $props();
  const tokens = $derived(tokensOf(scene, { piece, side }));
</script>

{#if tokens.length}
  <span class="tokens">
    {#each tokens as token, i (i)}<bdi data-token>{tokenInWords(token)}</bdi>{/each}
  </span>
{/if}

<style>
  .tokens {
    display: inline-flex;
    flex-wrap: wrap;
    gap: 2px;
    max-width: 100%;
    vertical-align: middle;
  }
  bdi {
    padding: 0 0.35em;
    border-radius: 0.6em;
    background: #5b3a86;
    color: #fff;
    font: 700 0.75rem/1.3 var(--sans);
    overflow-wrap: anywhere;
    white-space: normal;
  }
</style>
