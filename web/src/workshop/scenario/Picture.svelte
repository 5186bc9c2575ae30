<!-- @component The small picture of a thing or a ware. -->
<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import { Camera, provideCamera } from '../../table/camera.svelte';
  import Terrain from '../../table/terrain/Terrain.svelte';
  import { useBench } from '../bench.svelte';
  import Face from '../Face.svelte';
  import type { Picture } from '../kit';
  import { patch, rectangle } from './shapes';

  let { picture }: { picture: Picture | undefined } = $props();
  const bench = useBench();
  provideCamera(
    new Camera(
      () => ({ width: 5, depth: 5 }),
      () => false,
    ),
  );

  const STRIPS = ['river', 'road', 'bridge', 'ford'];
</script>

{#if picture && 'terrain' in picture}
  {const outline = $derived(STRIPS.includes(picture.terrain) ? rectangle(4.4, 2.2) : patch([0, 0], 2.2))}
  <svg class="portrait" viewBox="-2.6 -2.8 5.2 5.2" aria-hidden="true">
    <g transform="scale(1 -1)"><Terrain features={[{ kind: picture.terrain, outline }]} /></g>
  </svg>
{:else if picture && bench.kit}
  <Face kit={bench.kit} looks={picture} pictures={bench.opening?.pictures} />
{:else}
  <span class="portrait faint"><Icon name="fit" /></span>
{/if}

<style>
  span {
    display: grid;
    place-items: center;
    font-size: calc(var(--portrait) * 0.6);
  }
</style>
