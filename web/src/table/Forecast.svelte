<!-- @component An attack's exact odds. -->
<script lang="ts">
  import Odds from '../words/Odds.svelte';
  import type { Target } from './pieces';

  let { target }: { target: Pick<Target, 'odds' | 'mean_hits'> } = $props();
  const { mean_hits: hits, odds } = $derived(target);
</script>

{#if hits}
  <p>
    <b>{hits.value.toFixed(1)}</b> hits on average
    {#if hits.fraction.includes('/')}<small class="faint">{hits.fraction}</small>{/if}
  </p>
{/if}
<Odds chances={odds.map(({ label, chance }) => ({ of: label, chance, bad: label === 'Killed' }))} />
