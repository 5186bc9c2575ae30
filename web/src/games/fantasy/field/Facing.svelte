<!-- @component Arrowheads at the corners of a unit’s front, drawn over the figures that would hide them. -->
<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import { INK, LIVERIES } from '../art/paints';
  import { beside, transformOf } from '../../../table/bases';
  import type { Standing } from './standing';

  let { unit }: { unit: Standing } = $props();
  const size = $derived(unit.base);
  const camera = useCamera();
  const reach = $derived(Math.min(Math.max(size.width * 0.09, 5 / camera.scale), size.width * 0.2));
</script>

<g
  fill={LIVERIES[unit.side].metal}
  stroke={INK}
  stroke-width="0.24"
  stroke-linejoin="round"
  opacity={unit.opacity}
>
  {#each [-1, 1] as corner (corner)}
    {const at = $derived(beside(unit, corner * (size.width / 2 - reach * 0.7), size.depth / 2))}
    <path transform="{transformOf({ ...unit, at })} scale({reach})" d="M-.8 0L0 1.2.8 0z" />
  {/each}
</g>
