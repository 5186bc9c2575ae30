<!-- @component What a scenario is fought over. -->
<script lang="ts">
  import { bearing } from '../../table/bases';
  import { useCamera } from '../../table/camera.svelte';
  import { between, circle, distance, openPath, xy } from '../../table/plane';
  import Reach from '../../table/Reach.svelte';
  import Carcass from './art/Carcass.svelte';
  import type { Scene } from './wire';

  let { scene }: { scene: Scene } = $props();
  const camera = useCamera();
</script>

{#each scene.markers as marker, i (i)}
  {#if marker.type === 'watering_hole'}
    <Reach
      outline={circle(marker.at, marker.radius + marker.reach)}
      colour={marker.holder === null ? '#d5eef2' : `var(--side-${marker.holder})`}
      tint={0.14}
      dashed
    />
    <g transform={camera.upright(marker.at, marker.radius)}>
      <circle r="1.08" fill="#8a7048" />
      <circle r="1" fill="#8cc0cc" stroke="#35657c" stroke-width="0.03" />
      <circle r="0.82" fill="#4f90ae" />
      <path d="M-.5-.2q.1-.1.2 0t.2 0M0 .3q.1-.1.2 0t.2 0" fill="none" stroke="#d5eef2" stroke-width="0.04" />
    </g>
  {:else if marker.type === 'carcass' && marker.carrier === null}
    <Reach outline={circle(marker.at, marker.radius)} dashed />
    <g transform={camera.upright(marker.at, 0.026)}><Carcass /></g>
  {:else if marker.type === 'exit'}
    {const middle = $derived(between(marker.from, marker.to, 0.5))}
    {const outward = $derived(90 - bearing([scene.width / 2, scene.depth / 2], middle))}
    {const arrows = $derived(Math.min(Math.ceil(distance(marker.from, marker.to) / 4), 30))}
    <path
      d={openPath([marker.from, marker.to])}
      stroke="var(--side-{marker.side})"
      stroke-width="2"
      opacity="0.55"
    />
    {#each { length: arrows }, arrow (arrow)}
      <path
        transform="translate({xy(between(marker.from, marker.to, (arrow + 0.5) / arrows))}) rotate({outward})"
        d="M-.75-.5l.5.5-.5.5"
        fill="none"
        stroke="#fff8dc"
        stroke-width="0.16"
      />
    {/each}
  {:else if marker.type === 'trophy'}
    {const prize = $derived(scene.pieces[marker.piece])}
    {#if prize?.at}<Reach
        outline={circle(prize.at, prize.base / 2 + 0.6)}
        colour="#ffd34d"
        tint={0.45}
        dashed
      />{/if}
  {/if}
{/each}
