<!-- @component How this scenario is won, in a sentence. -->
<script lang="ts">
  import type { Scene } from './wire';

  let { scene }: { scene: Scene } = $props();
  const runners = $derived(scene.sides.flatMap(({ name, exit }) => (exit ? [{ name, ...exit }] : [])));
</script>

{#each runners as { name, rank, edge }, i (i)}
  <bdi>{name}</bdi> must march {rank} rank off the {edge} edge by turn {scene.turn_limit}, and the enemy must stop them.
{:else}
  Rout every enemy unit, or {scene.objectives.length ? 'score more from the flags' : 'lose less rank'} by the end of turn {scene.turn_limit}.
{/each}
