<!-- @component A path on the cloth, ending in an arrowhead, or in a cross where it is refused. -->
<script lang="ts">
  import { bearing } from './bases';
  import { useCamera } from './camera.svelte';
  import { legs, openPath, xy, type Point } from './plane';

  interface Props {
    points: readonly Point[];
    refused?: boolean;
    dashed?: boolean;
  }
  let { points, refused = false, dashed = false }: Props = $props();
  const camera = useCamera();
  const pixel = $derived(1 / camera.scale);
  const last = $derived(legs(points).at(-1));
  const strokes = $derived([
    { colour: '#21150db0', width: 5.5 },
    { colour: refused ? '#ff7a5c' : '#fff8dc', width: 2.5 },
  ]);
</script>

{#if last}
  {const [from, to] = $derived(last)}
  {const angle = $derived(90 - bearing(from, to))}
  {#each strokes as { colour, width } (width)}
    <g fill="none" stroke={colour} stroke-linecap="round" stroke-linejoin="round">
      <path
        d={openPath(points)}
        stroke-width={width * pixel}
        stroke-dasharray={dashed || refused ? `${2 * pixel} ${8 * pixel}` : null}
      />
      <path
        transform="translate({xy(to)}) rotate({angle}) scale({pixel})"
        d={refused ? 'M-6-6L6 6M-6 6L6-6' : 'M-8-6L0 0-8 6'}
        stroke-width={width}
      />
    </g>
  {/each}
{/if}
