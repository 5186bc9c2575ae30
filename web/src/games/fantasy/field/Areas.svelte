<!-- @component The shapes that the server gives for a unit's reach, each kind in its own colour. -->
<script lang="ts" module>
  import type { Area, AreaKind } from '../wire';

  export const AREAS: Record<AreaKind, { name: string; colour: string; tint: number; dashed: boolean }> = {
    move: { name: 'Move', colour: '#fff8dc', tint: 0.2, dashed: false },
    charge: { name: 'Charge', colour: '#ff8a5c', tint: 0.1, dashed: true },
    shot: { name: 'Shoot', colour: '#a8e8ff', tint: 0.12, dashed: true },
    command: { name: 'Command', colour: '#ffd34d', tint: 0, dashed: true },
    spell: { name: 'Spell', colour: '#e0b0ff', tint: 0.12, dashed: false },
    zone: { name: 'Deploy', colour: '#fff8dc', tint: 0.16, dashed: true },
  };
</script>

<script lang="ts">
  import Reach from '../../../table/Reach.svelte';

  let { areas }: { areas: readonly Area[] } = $props();
</script>

{#each areas as { kind, outline } (kind)}
  {const { colour, tint, dashed } = $derived(AREAS[kind])}
  <g data-area={kind}><Reach {outline} {colour} {tint} {dashed} /></g>
{/each}
