<!-- @component A row of the troop table, as a line of words. -->
<script lang="ts">
  import { length } from '../../app/settings.svelte';
  import type { TroopCard } from './wire';
  import { signed } from '../../words/numbers';

  let { troop }: { troop: TroopCard } = $props();
  const stats = $derived(
    [
      ['Move', length(troop.move)],
      troop.shoot && ['Shoot', troop.shoot.replace('-', '−')],
      ['Melee', troop.melee.replace('-', '−')],
      troop.morale !== 0 && ['Morale', signed(troop.morale)],
      troop.armoured && ['', 'Armoured'],
      troop.light && ['', 'Light'],
    ].filter((stat) => Array.isArray(stat)),
  );
</script>

<span class="stats caption">
  {#each stats as [name, value], i (i)}<span>{name} <b>{value}</b></span>{/each}
</span>

<style>
  .stats {
    font-size: 0.82rem;
    line-height: 1.2;
  }
  .stats span {
    display: inline-block;
    margin-right: 0.5rem;
  }
  b {
    color: var(--ink);
  }
</style>
