<script lang="ts">
  import { transformOf } from '../../../table/bases';
  import { useCamera } from '../../../table/camera.svelte';
  import Models from '../Models.svelte';
  import Objectives from '../Objectives.svelte';
  import Stand from '../Stand.svelte';
  import type { Entry, Scene } from '../wire';
  import { drawnIn, type Scenario } from './scenario';

  let { scenario, entries }: { scenario: Scenario; scene: Scene | null; entries: Entry[] } = $props();
  const camera = useCamera();

  const placed = $derived(
    drawnIn(scenario, entries).flatMap((piece) => (piece.at ? [{ ...piece, at: piece.at }] : [])),
  );
</script>

<Objectives objectives={scenario.objectives ?? []} />
{#each placed as piece (piece.path.join())}
  <g transform={transformOf(piece)}><Stand base={piece.base} side={piece.side} /></g>
{/each}
{#each camera.farToNear(placed, ({ at }) => at) as piece (piece.path.join())}<Models {piece} />{/each}
