<!-- @component A round base at its true size: toothed for the first tribe, beaded for the second. -->
<script lang="ts">
  import { circle, closedPath } from '../../../table/plane';

  let { side, radius }: { side: number | null; radius: number } = $props();

  const TEETH = closedPath(
    circle([0, 0], 1, 20).map(([x, y], i) => (i % 2 ? [x * 0.62, y * 0.62] : [x * 0.95, y * 0.95])),
  );
</script>

<g transform="scale({radius})">
  <circle r="1.15" cy="0.14" fill="#21150d" opacity="0.3" />
  <circle
    r="0.95"
    fill={side === null ? '#6c6558' : side ? 'var(--side-1)' : '#fbe3c0'}
    stroke="#21150d"
    stroke-width="0.1"
  />
  {#if side === 0}
    <path d={TEETH} fill="var(--side-0)" />
  {:else if side === 1}
    <circle
      r="0.72"
      fill="none"
      stroke="#eaf4ff"
      stroke-width="0.18"
      stroke-linecap="round"
      stroke-dasharray="0 0.452"
    />
  {/if}
</g>
