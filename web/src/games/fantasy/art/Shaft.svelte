<!-- @component A line with an outline: a pole, a bow or a limb. -->
<script lang="ts">
  import { INK, WOOD } from './paints';

  let { d, colour = WOOD, width = 3.5 }: { d: string; colour?: string; width?: number } = $props();
</script>

<path {d} fill="none" stroke={INK} stroke-width={width + 5} />
<path {d} fill="none" stroke={colour} stroke-width={width} />
