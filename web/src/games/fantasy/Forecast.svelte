<!-- @component An attack's exact odds: the hits to expect, and the chance of a rout. -->
<script lang="ts">
  import Odds from '../../words/Odds.svelte';
  import Token from './art/Token.svelte';
  import type { AttackOdds } from './wire';

  let { odds }: { odds: AttackOdds } = $props();
  const { value, fraction } = $derived(odds.mean_hits);
</script>

<p>
  <Token kind="hit" /> <b>{value.toFixed(1)}</b> hits on average
  {#if fraction.includes('/')}<small class="faint">{fraction}</small>{/if}
</p>
<Odds chances={[{ of: 'Rout', chance: odds.rout }]} />
