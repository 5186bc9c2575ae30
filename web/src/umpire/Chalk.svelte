<!-- @component A base chalked over the table, with an arrow from where it was. It is drawn in pixels, for any camera. -->
<script lang="ts">
  import { useCamera } from '../table/camera.svelte';
  import { closedPath, distance, openPath, toward, xy } from '../table/plane';
  import { bearing, isRound, outlineOf, type Laid } from '../table/bases';

  interface Props {
    laid: Laid;
    from?: Laid | null;
    colour: string;
    name: string;
  }
  let { laid, from = null, colour, name }: Props = $props();
  const camera = useCamera();

  const pixelsOf = (laid: Laid) => outlineOf(laid).map((corner) => camera.toScreen(corner));
  const outline = $derived(pixelsOf(laid));
  const end = $derived(camera.toScreen(laid.at));
  const start = $derived(from ? camera.toScreen(from.at) : end);
</script>

<g data-chalk={name} fill="none" stroke-linecap="round" stroke-linejoin="round">
  {#each [['#21150dc0', 5.5], [colour, 2.5]] as const as [stroke, width] (width)}
    <g {stroke} stroke-width={width}>
      {#if from}<path d={closedPath(pixelsOf(from))} stroke-width={width - 1} stroke-dasharray="2 6" />{/if}
      <path d={closedPath(outline)} fill={colour} fill-opacity="0.16" />
      {#if !isRound(laid.base)}<path d={openPath(outline.slice(0, 2))} stroke-width={width + 3} />{/if}
      {#if distance(start, end) > 14}
        <path d={openPath([toward(start, end, 4), end])} />
        <path d="M-6-9L0 0 6-9" transform="translate({xy(end)}) rotate({-bearing(start, end)})" />
      {/if}
    </g>
  {/each}
</g>
