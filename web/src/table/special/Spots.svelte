<!-- @component Some of the places that a special rule allows, and the one that is pointed at. Use it in `notes`. -->
<script lang="ts">
  import { useCamera } from '../camera.svelte';
  import type { Point } from '../plane';
  import type { Picker } from './picker.svelte';

  let { picker }: { picker: Picker } = $props();
  const camera = useCamera();
  const { tried } = $derived(picker);
</script>

{#snippet spot(at: Point, kind: string)}
  {const [x, y] = $derived(camera.toScreen(at))}
  <i class={kind} data-mark={kind} style:translate="calc({x}px - 50%) calc({y}px - 50%)"></i>
{/snippet}

{#each picker.spots as at, i (i)}{@render spot(at, 'spot')}{/each}
{#if tried && Array.isArray(tried.pick)}
  {@render spot(tried.pick, tried.preview.refusal ? 'refused' : 'tried')}
{/if}

<style>
  i {
    position: absolute;
    top: 0;
    left: 0;
    width: 13px;
    height: 13px;
    border: 2px solid #f3e0ff;
    border-radius: 50%;
    background: #9a4ee0;
    box-shadow: 0 0 0 1px var(--outline);
  }
  .tried,
  .refused {
    width: 22px;
    height: 22px;
  }
  .refused {
    background: #d8321c;
  }
</style>
