<!-- @component What the editor draws over the table: outlines of what is pointed at, selected or wrong, and knobs. -->
<script lang="ts">
  import { useCamera } from '../../table/camera.svelte';
  import { closedPath, openPath } from '../../table/plane';
  import Reach from '../../table/Reach.svelte';
  import type { EditorHand } from './hand.svelte';
  import { middleOf, outlineOf } from './shapes';

  let { hand, layer }: { hand: EditorHand; layer: 'outlines' | 'knobs' } = $props();
  const camera = useCamera();
  const { selected, hovered, flawed, handles } = $derived(hand);
  const pixel = $derived(1 / camera.scale);
</script>

{#if layer === 'outlines'}
  {#if hovered && hovered !== selected}<Reach outline={outlineOf(hovered.shape)} tint={0.12} />{/if}
  {#if flawed}<Reach outline={outlineOf(flawed.shape)} colour="#ff4a2e" tint={0.4} />{/if}
  {#if selected}
    <g fill="none" stroke-linejoin="round">
      {#each [['#21150d', 2.5], ['#ffe29a', 0]] as const as [stroke, width] (stroke)}
        <path
          d={closedPath(outlineOf(selected.shape))}
          {stroke}
          stroke-width={(width + (selected.shape.type === 'spot' ? 7 : 2.5)) * pixel}
        />
      {/each}
    </g>
  {/if}
{:else if selected}
  {#each handles as { kind, at, label } (label)}
    {#if kind === 'turn'}
      <path
        d={openPath([middleOf(selected.shape) ?? at, at])}
        stroke="#ffe29a"
        stroke-width={2 * pixel}
        stroke-dasharray={4 * pixel}
      />
    {/if}
    <g transform={camera.upright(at, pixel)} stroke="#21150d" stroke-width="1.5" data-knob={label}>
      <circle r={{ corner: 7, edge: 4.5, turn: 11 }[kind]} fill={kind === 'edge' ? '#fff8dc' : '#ffd34d'} />
      {#if kind === 'turn'}<path
          d="M5-5v3.5H1.5M4.8-1.5A5 5 0 1 0 4.5 2.5"
          fill="none"
          stroke-linecap="round"
        />{/if}
    </g>
  {/each}
{/if}
