<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import Likeness from '../../../table/Likeness.svelte';
  import type { Pictures } from '../../../wire/protocol';
  import { likenessOf } from '../../../workshop/likeness';
  import Base from '../art/Base.svelte';
  import Figure from '../art/Figure.svelte';
  import Markers from '../Markers.svelte';
  import type { Entry, Scene } from '../wire';
  import { drawnIn, heightOn, objectivePlace, type Scenario } from './scenario';

  let {
    scenario,
    scene,
    entries,
    pictures,
  }: { scenario: Scenario; scene: Scene | null; entries: Entry[]; pictures: Pictures } = $props();
  const camera = useCamera();

  const placed = $derived(
    drawnIn(scenario, entries).flatMap((piece) => (piece.at ? [{ ...piece, at: piece.at }] : [])),
  );
  // The scene lags behind a drag, so the objective takes its place from the file.
  const markers = $derived(
    (scene?.markers ?? [])
      .filter(({ type }) => type !== 'trophy')
      .map((marker) => ('at' in marker ? { ...marker, at: objectivePlace(scenario) } : marker)),
  );
</script>

{#if scene}<Markers scene={{ ...scene, markers }} />{/if}
{#each placed as { path, at, side, base } (path.join())}
  <g transform={camera.upright(at)}><Base {side} radius={base / 2} /></g>
{/each}
{#each camera.farToNear(placed, ({ at }) => at) as piece (piece.path.join())}
  {const { at, side, base } = $derived(piece)}
  {const picture = $derived(likenessOf(pictures, piece))}
  {#if picture}<Likeness piece={{ at, base, facing: 0, height: heightOn(base) }} {picture} />{:else}
    <g
      transform="{camera.upright(at, heightOn(base) / 100)} scale({side ? -1 : 1} 1) rotate({piece.fallen
        ? -88
        : 0})"
      opacity={piece.hidden || piece.fallen ? 0.6 : 1}
    >
      <Figure {...piece} />
    </g>
  {/if}
{/each}
