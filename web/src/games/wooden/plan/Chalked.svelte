<!-- @component What is marked on the boards of the plan, and the batons. -->
<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import { closedPath, distance, openPath } from '../../../table/plane';
  import type { Markings } from '../marks';

  let { markings }: { markings: Markings } = $props();
  const camera = useCamera();
</script>

{#each markings.chalk as { line, open, colour, tint = 0, weight = 2, dashed }, i (i)}
  <path
    d={open ? openPath(line) : closedPath(line)}
    fill={colour}
    fill-opacity={tint}
    stroke={colour}
    stroke-width={weight / camera.scale}
    stroke-dasharray={dashed ? 6 / camera.scale : null}
    stroke-linejoin="round"
  />
{/each}
{#each markings.batons as ends, i (i)}
  <g stroke-width={Math.max(0.4, 5 / camera.scale)}>
    <path d={openPath(ends)} stroke="#b3261a" />
    <path d={openPath(ends)} stroke="#fbf4e2" stroke-dasharray={distance(...ends) / 6} />
  </g>
{/each}
