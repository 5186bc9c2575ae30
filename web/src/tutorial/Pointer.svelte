<!-- @component A ring round the piece or control that the coach means, and an arrow at it. It takes no clicks. -->
<script lang="ts">
  import { distance, toward, xy } from '../table/plane';
  import type { Spot } from './sighting';

  let { at, from }: { at: Spot; from: Spot | null } = $props();

  const MARGIN = 5;
  const [width, height] = $derived([at.width + 2 * MARGIN, at.height + 2 * MARGIN]);
  const rounding = $derived(at.onTable && at.width === at.height ? width / 2 : 11);
  const clearance = ({ width, height }: Spot) => Math.min(width, height) / 2 + 2 * MARGIN;
  const trail = $derived(
    from && distance(from.middle, at.middle) > clearance(from) + clearance(at)
      ? `M${xy(toward(from.middle, at.middle, clearance(from)))}L${xy(toward(at.middle, from.middle, clearance(at)))}`
      : null,
  );
  /** On the table it comes from the side, clear of figures and names. At a control it comes from above. */
  const arrow = $derived.by(() => {
    if (!at.onTable) return `translate(${width / 2 - 18} ${-height / 2})`;
    const way = at.middle[0] + width / 2 + 44 < innerWidth ? 1 : -1;
    return `translate(${(way * width) / 2} 0) rotate(${way * 90})`;
  });
</script>

<svg aria-hidden="true" fill="none" stroke-linecap="round" stroke-linejoin="round">
  {#each [['#0b2a28', 7], ['#3ff0de', 3.5]] as const as [stroke, thickness] (stroke)}
    <g {stroke} stroke-width={thickness}>
      {#if trail}<path d={trail} stroke-dasharray="0.1 12" />{/if}
      <rect
        x={at.middle[0] - width / 2}
        y={at.middle[1] - height / 2}
        {width}
        {height}
        rx={rounding}
        data-pointer={thickness < 7 || null}
      />
    </g>
  {/each}
  <g transform="translate({xy(at.middle)}) {arrow}">
    <path class="arrow" d="M0-3l-11-13h6v-11h10v11h6z" fill="#3ff0de" stroke="#0b2a28" stroke-width="2" />
  </g>
</svg>

<style>
  svg {
    position: fixed;
    z-index: 2;
    inset: 0;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }
  @media (prefers-reduced-motion: no-preference) {
    .arrow {
      animation: beckon 0.55s ease-in-out 12 alternate;
    }
  }
  @keyframes beckon {
    to {
      translate: 0 -7px;
    }
  }
</style>
