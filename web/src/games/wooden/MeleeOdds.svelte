<script lang="ts">
  import Words from '../../words/Words.svelte';
  import type { MeleeOdds, Scene } from './wire';

  let { odds, unit, scene }: { odds: MeleeOdds; unit: number; scene: Scene } = $props();
</script>

<p><b>{(odds.wins * 100).toFixed(1)}% to win</b>{odds.flanked ? ', in the flank' : ''}</p>
{#each [0, 1] as const as who (who)}
  {const fighter = $derived(scene.pieces[who ? odds.target : unit])}
  <p class="sum">
    <Words text={fighter ? [{ name: fighter.name, side: fighter.side }] : []} />: {odds.dice[who]}
    {odds.dice[who] === 1 ? 'die' : 'dice'} at {odds.needs[who]}+, fells {odds.fells[who].toFixed(1)}
  </p>
{/each}

<style>
  .sum {
    font-size: 0.82rem;
  }
</style>
