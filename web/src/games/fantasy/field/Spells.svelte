<!-- @component The signs of the spells that a unit is under. -->
<script lang="ts">
  import { beside } from '../../../table/bases';
  import { useCamera } from '../../../table/camera.svelte';
  import { clamp } from '../../../table/plane';
  import Sigil from '../art/Sigil.svelte';
  import { spellsOn } from '../lookup';
  import type { Standing } from './standing';

  let { unit }: { unit: Standing } = $props();
  const camera = useCamera();
  const size = $derived(clamp((unit.base.width * camera.scale) / 144, 0.4, 0.75) / camera.scale);
</script>

{#each spellsOn(unit) as drawing, i (drawing)}
  {const at = $derived(beside(unit, unit.base.width * (0.46 - i * 0.24), 0))}
  <g transform={camera.upright(at, size)} opacity={unit.opacity}><Sigil {drawing} /></g>
{/each}
