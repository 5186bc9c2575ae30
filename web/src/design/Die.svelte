<!-- @component A die showing a face: pips on a D6 or D3, a numeral on its own shape for the rest. -->
<script lang="ts">
  interface Props {
    value: number;
    faces?: number;
    /** Whose die it is; without a side it is ivory. */
    side?: number | null;
    /** Tumbles in when it appears. */
    rolled?: boolean;
  }
  let { value, faces = 6, side = null, rolled = false }: Props = $props();

  /** Cells of a three-by-three grid, in reading order. */
  const PIPS = [[4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
  const pips = $derived(faces === 6 || faces === 3 ? PIPS[value - 1] : undefined);
  const ink = $derived(side === null ? '#2b2015' : '#fff8e8');
</script>

<svg viewBox="-12 -12 24 24" role="img" aria-label="D{faces} showing {value}" class={{ rolled }}>
  <g fill={side === null ? '#fffaf0' : `var(--side-${side})`} stroke="#21150d" stroke-linejoin="round">
    {#if pips}
      <rect x="-11" y="-11" width="22" height="22" rx="4.5" />
      <path d="M-10 6q0 4 4 4H6q4 0 4-4 0 2.5-4 2.5H-6q-4 0-4-2.5" fill="#0003" stroke="none" />
    {:else if faces === 4}
      <path d="M0-11.5L11.5 10h-23z" />
    {:else}
      <path d="M0-11.5L11-3v7L0 11.5-11 4v-7z" />
    {/if}
  </g>
  {#if pips}
    {#each pips as cell (cell)}
      <circle cx={((cell % 3) - 1) * 5.5} cy={(Math.floor(cell / 3) - 1) * 5.5 - 0.3} r="2.15" fill={ink} />
    {/each}
  {:else}
    <text y={faces === 4 ? 7.5 : 4.5} fill={ink}>{value}</text>
  {/if}
</svg>

<style>
  svg {
    flex: none;
    width: var(--die, 1.25em);
    height: var(--die, 1.25em);
    vertical-align: -0.28em;
  }
  text {
    font-size: 14px;
    font-weight: 700;
    text-anchor: middle;
  }
  .rolled {
    animation: tumble 0.38s cubic-bezier(0.2, 0.7, 0.3, 1.15);
  }
  @keyframes tumble {
    from {
      transform: translate(-70%, -60%) rotate(-320deg) scale(0.5);
    }
  }
</style>
