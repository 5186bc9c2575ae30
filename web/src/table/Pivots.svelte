<!-- @component Two buttons that turn something left and right, with whatever is given between them. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    of: string;
    step?: number;
    onpivot: (degrees: number) => void;
    children?: Snippet;
  }
  let { of, step = 15, onpivot, children }: Props = $props();
</script>

{#snippet turn(way: 1 | -1)}
  {const label = $derived(`Pivot ${of} ${step}° ${way > 0 ? 'right' : 'left'}`)}
  <button
    type="button"
    class="button icon"
    aria-label={label}
    title={label}
    data-repeats
    onclick={() => onpivot(step * way)}
  >
    <svg viewBox="-12 -12 24 24" aria-hidden="true">
      <path transform="scale({way} 1)" d="M-7 9V3q0-8 8-8h7M3-10l5 5-5 5" />
    </svg>
  </button>
{/snippet}

{@render turn(-1)}
{@render children?.()}
{@render turn(1)}

<style>
  svg {
    width: 1.2em;
    fill: none;
    stroke: currentColor;
    stroke-width: 2.2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
</style>
