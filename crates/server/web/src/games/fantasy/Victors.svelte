<!-- @component The survivors on parade, for the victory screen. After a draw both armies stand there. -->
<script lang="ts">
  import Figure from './art/Figure.svelte';
  import { drawingOf } from './lookup';
  import type { Drawing, Scene, Side } from './wire';

  let { scene, winner }: { scene: Scene; winner: Side | null } = $props();
  const id = $props.id();

  function survivors(side: Side, most: number): { drawing: Drawing | 'lord'; side: Side }[] {
    const units = scene.units.filter((unit) => unit.side === side && unit.status !== 'lost');
    const figures = units.slice(0, most).map((unit) => ({ drawing: drawingOf(scene, unit), side }));
    const half = Math.floor(figures.length / 2);
    const lord = units.some(({ commander }) => commander) ? [{ drawing: 'lord' as const, side }] : [];
    return [...figures.slice(0, half), ...lord, ...figures.slice(half)];
  }
  const parade = $derived(winner === null ? [...survivors(0, 2), ...survivors(1, 2)] : survivors(winner, 6));
  const gap = $derived(Math.min(470 / parade.length, 95));
</script>

<svg viewBox="-255 0 510 175" aria-hidden="true">
  <linearGradient {id} x2="0" y2="1">
    <stop stop-color="#5a639c" />
    <stop offset="0.85" stop-color="#f9dfa8" />
  </linearGradient>
  <path d="M-255 0h510v175h-510z" fill="url(#{id})" />
  <path d="M-255 130l70-56 50 38 60-44 90 62 80-50 60 36 50-30 50 40v49h-510z" fill="#7d7cab" />
  <path d="M-255 146Q0 112 255 146v29h-510z" fill="#6a9448" />
  {#each parade as { drawing, side }, i (i)}
    {const x = $derived((i - (parade.length - 1) / 2) * gap)}
    {const size = $derived(drawing === 'giant' ? 0.54 : 0.82)}
    <g transform="translate({x} {160 + (i % 2) * 6}) scale({x > 0 ? -size : size} {size})">
      <ellipse rx="36" ry="7" fill="#1f371755" />
      <Figure {drawing} {side} variant={i} />
    </g>
  {/each}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
  }
</style>
