<!-- @component How this scenario is won, in a sentence or two. -->
<script lang="ts">
  import type { Objective, Scene, Side } from './wire';

  let { scene, seat }: { scene: Scene; seat: Side | null } = $props();

  const runners = $derived(scene.sides.flatMap(({ name, exit }) => (exit ? [{ name, ...exit }] : [])));
  const when = ({ scored, from_turn: first }: Objective) =>
    scored === 'at_end' ? 'at the end' : `each turn${first > 1 ? ` from turn ${first}` : ''}`;
  const scoring = $derived(
    [...new Set(scene.objectives.map(({ objective }) => when(objective)))].join(' or '),
  );
</script>

{#each runners as { name, rank, edge }, i (i)}
  {#if scene.sides[seat ?? 0].name === name || seat === null}March{:else}Stop <bdi>{name}</bdi> marching{/if}
  {rank} rank off the {edge} edge by turn {scene.turn_limit}.
{:else}
  Rout every enemy unit, or {scoring ? 'score more' : 'lose less rank'} by the end of turn {scene.turn_limit}.
  {#if scoring}A flag scores {scoring} for a side that is alone in its ring.{/if}
{/each}
