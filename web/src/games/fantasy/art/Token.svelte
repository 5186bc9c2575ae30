<!-- @component The small signs of the game in a line of text: a hit, a command point, a scroll. -->
<script lang="ts" module>
  import { GOLD } from './paints';

  export const TOKENS = {
    hit: { d: 'M0-9.5C3-4 7-1 7 2.5a7 6.5 0 0 1-14 0C-7-1-3-4 0-9.5z', fill: '#d8321c' },
    point: { d: 'M-7.5 7L-9-5l5 4 4-7 4 7 5-4-1.5 12z', fill: GOLD },
    scroll: { d: 'M-5-8H7q2.5 2 0 4H5V6q0 2-2 2H-7q-2.5-2 0-4h2zM-2-3h4M-2 1h4', fill: '#fbf0d0' },
  };
</script>

<script lang="ts">
  let { kind }: { kind: keyof typeof TOKENS } = $props();
</script>

<svg viewBox="-10 -10 20 20" aria-hidden="true"><path {...TOKENS[kind]} /></svg>

<style>
  svg {
    flex: none;
    width: 0.95em;
    height: 0.95em;
    vertical-align: -0.1em;
    stroke: var(--outline);
    stroke-width: 1.3;
    stroke-linejoin: round;
  }
</style>
