<!-- @component The tape measure, marked in the player's own unit. -->
<script lang="ts">
  import { settings } from '../app/settings.svelte';
  import { useCamera } from './camera.svelte';
  import { openPath, type Point } from './plane';

  let { ends }: { ends: readonly [Point, Point] } = $props();
  const camera = useCamera();
  const pixel = $derived(1 / camera.scale);
  const d = $derived(openPath(ends));
  /** Inches between marks: one unit, or ten or a hundred where those would run together. */
  const mark = $derived.by(() => {
    const unit = 1 / settings.scale.perInch;
    return unit * 10 ** Math.max(Math.ceil(Math.log10((5 * pixel) / unit)), 0);
  });
</script>

<path {d} stroke="#21150d" stroke-width={13 * pixel} stroke-linecap="square" />
<path {d} stroke="#f5cf4e" stroke-width={10 * pixel} />
<path {d} stroke="#21150d" stroke-width={6 * pixel} stroke-dasharray="{pixel} {mark - pixel}" />
