<!-- @component A note pinned to a point of the table, kept inside the window. Use it in `notes`. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useCamera } from './camera.svelte';
  import { clamp, type Point } from './plane';

  interface Props {
    at: Point;
    /** Pixels to leave clear above the point, for whatever stands there. */
    above?: number;
    /** Pixels to leave clear below it. */
    below?: number;
    /** The side of the point to use if there is room. */
    prefer?: 'above' | 'below';
    tone?: 'plain' | 'refusal';
    children: Snippet;
  }
  let { at, above = 10, below = 14, prefer = 'above', tone = 'plain', children }: Props = $props();
  const camera = useCamera();

  const TAIL = 8;
  let width = $state(0);
  let height = $state(0);
  const [x, y] = $derived(camera.toScreen(at));
  const under = $derived(
    prefer === 'above' ? y - above - TAIL - height < 2 : y + below + TAIL + height < camera.height - 2,
  );
  const left = $derived(clamp(x - width / 2, 4, camera.width - width - 4));
  const top = $derived(
    clamp(under ? y + below + TAIL : y - above - TAIL - height, 2, camera.height - height - 2),
  );
</script>

<div
  class={['callout paper', tone, { under }]}
  style:translate="{Math.round(left)}px {Math.round(top)}px"
  style:--tail="{clamp(x - left, 12, width - 12)}px"
  style:opacity={width ? 1 : 0}
  bind:offsetWidth={width}
  bind:offsetHeight={height}
>
  {@render children()}
</div>

<style>
  .callout {
    --edge: var(--outline);
    position: absolute;
    top: 0;
    left: 0;
    width: max-content;
    max-width: min(16rem, 100% - 8px);
    padding: 0.25rem 0.55rem;
    border: 1.5px solid var(--edge);
    border-radius: 8px;
    font-size: 0.9rem;
    line-height: 1.2;
    text-align: center;
    box-shadow: 0 3px 8px #0006;
  }
  .refusal {
    --edge: var(--bad);
    --surface: #ffe9dd;
  }
  .callout::after {
    content: '';
    position: absolute;
    bottom: -6.5px;
    left: calc(var(--tail) - 7px);
    width: 11px;
    height: 11px;
    border: solid var(--edge);
    border-width: 0 1.5px 1.5px 0;
    background: var(--surface);
    rotate: 45deg;
  }
  .under::after {
    top: -6.5px;
    rotate: 225deg;
  }
  /* The note lets gestures through to the table, but its links and buttons work. */
  .callout :global(:is(a, button)) {
    pointer-events: auto;
  }
</style>
