<!-- @component The survivors on parade, for the victory screen. After a draw both armies stand there. -->
<script lang="ts">
  import Parade from '../Parade.svelte';
  import Figure from './art/Figure.svelte';
  import { drawingOf } from './lookup';
  import type { Drawing, Scene, Side } from './wire';

  let { scene, winner }: { scene: Scene; winner: Side | null } = $props();

  function survivors(side: Side, most: number): { drawing: Drawing | 'lord'; side: Side }[] {
    const units = scene.pieces.filter((unit) => unit.side === side && unit.status !== 'fallen');
    const figures = units.slice(0, most).map((unit) => ({ drawing: drawingOf(scene, unit), side }));
    const half = Math.floor(figures.length / 2);
    const lord = units.some(({ commander }) => commander) ? [{ drawing: 'lord' as const, side }] : [];
    return [...figures.slice(0, half), ...lord, ...figures.slice(half)];
  }
  const parade = $derived(winner === null ? [...survivors(0, 2), ...survivors(1, 2)] : survivors(winner, 6));
</script>

<Parade marchers={parade} sky={['#5a639c', '#f9dfa8']}>
  {#snippet scenery()}
    <path d="M-255 130l70-56 50 38 60-44 90 62 80-50 60 36 50-30 50 40v49h-510z" fill="#7d7cab" />
    <path d="M-255 146Q0 112 255 146v29h-510z" fill="#6a9448" />
  {/snippet}
  {#snippet figure({ drawing, side }, variant)}
    <g transform="scale({drawing === 'giant' ? 0.54 : 0.82})"><Figure {drawing} {side} {variant} /></g>
  {/snippet}
</Parade>
