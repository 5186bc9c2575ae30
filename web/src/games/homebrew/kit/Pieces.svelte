<script lang="ts">
  import { transformOf } from '../../../table/bases';
  import { useCamera } from '../../../table/camera.svelte';
  import Likeness from '../../../table/Likeness.svelte';
  import type { Pictures } from '../../../wire/protocol';
  import { likenessOf } from '../../../workshop/likeness';
  import Models from '../Models.svelte';
  import Objectives from '../Objectives.svelte';
  import Stand from '../Stand.svelte';
  import type { Entry, Scene } from '../wire';
  import { drawnIn, type Scenario } from './scenario';

  let {
    scenario,
    entries,
    pictures,
  }: { scenario: Scenario; scene: Scene | null; entries: Entry[]; pictures: Pictures } = $props();
  const camera = useCamera();

  const placed = $derived(
    drawnIn(scenario, entries).flatMap((piece) => (piece.at ? [{ ...piece, at: piece.at }] : [])),
  );
</script>

<Objectives objectives={scenario.objectives ?? []} />
{#each placed as piece (piece.path.join())}
  <g transform={transformOf(piece)}><Stand base={piece.base} side={piece.side} /></g>
{/each}
{#each camera.farToNear(placed, ({ at }) => at) as piece (piece.path.join())}
  {const picture = $derived(likenessOf(pictures, piece))}
  {#if picture}<Likeness {piece} {picture} />{:else}<Models {piece} />{/if}
{/each}
