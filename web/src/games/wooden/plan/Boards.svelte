<!-- @component The floorboards under the plan, out to the walls of the room. -->
<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import { paintBoards, TILE } from '../art/boards';
  import type { Scene } from '../wire';

  let { room }: { room: Scene['room'] } = $props();
  const camera = useCamera();
  const boards = paintBoards(768).toDataURL('image/jpeg', 0.85);
  const [left, top] = $derived(
    camera.toScreen(camera.sign > 0 ? [room.min[0], room.max[1]] : [room.max[0], room.min[1]]),
  );
</script>

<div
  style:left="{left}px"
  style:top="{top}px"
  style:width="{(room.max[0] - room.min[0]) * camera.scale}px"
  style:height="{(room.max[1] - room.min[1]) * camera.scale}px"
  style:background-image="url({boards})"
  style:background-size="{TILE * camera.scale}px"
></div>

<style>
  div {
    position: absolute;
    outline: 8px solid #e6dac0;
  }
</style>
