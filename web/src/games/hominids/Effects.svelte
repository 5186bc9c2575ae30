<!-- @component Rocks in flight, and where they land. -->
<script lang="ts">
  import { useCamera } from '../../table/camera.svelte';
  import { circle, closedPath } from '../../table/plane';
  import Trail from '../../table/Trail.svelte';
  import Rock from './art/Rock.svelte';
  import type { Show } from './show.svelte';

  let { show }: { show: Show } = $props();
  const camera = useCamera();

  const STAR = closedPath(circle([0, 0], 1, 18).map(([x, y], i) => (i % 2 ? [x * 0.45, y * 0.45] : [x, y])));
  const PUFFS = circle([0, 0], 1, 7);
</script>

{#if show.tracer}<Trail points={show.tracer} dashed />{/if}
{#if show.rock}
  {const { over, height, spin } = $derived(show.rock)}
  <g transform={camera.upright(over)}>
    <ellipse rx="0.4" ry="0.2" fill="#21150d" opacity="0.35" />
    <g transform="translate(0 {-height}) rotate({spin}) scale({0.034 + height * 0.003})"><Rock /></g>
  </g>
{/if}
{#if show.burst}
  {const { at, share, kind } = $derived(show.burst)}
  <g transform={camera.upright(at)} opacity={1 - share ** 3}>
    {#if kind === 'hit'}
      <g transform="translate(0 -1.5) rotate({share * 30}) scale({0.6 + share * 0.9})">
        <path d={STAR} fill="#ffdf4a" stroke="#b3130a" stroke-width="0.08" stroke-linejoin="round" />
        <path d={STAR} transform="scale(0.5)" fill="#fff" />
      </g>
    {:else}
      {#each PUFFS as [x, y], i (i)}
        <circle
          cx={x * (0.3 + share)}
          cy={y * (0.3 + share) * 0.45 - share * 0.3}
          r={0.35 - share * 0.15}
          fill="#eadcb4"
        />
      {/each}
    {/if}
  </g>
{/if}
