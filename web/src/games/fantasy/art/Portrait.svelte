<!-- @component One figure in a square, for a list. Its size is `--portrait`. -->
<script lang="ts">
  import type { Drawing, Side } from '../wire';
  import Figure from './Figure.svelte';

  let { drawing, side }: { drawing: Drawing | 'lord'; side: Side } = $props();

  const TALL: Partial<Record<typeof drawing, number>> = {
    cavalry: 156,
    knights: 162,
    ogres: 168,
    giant: 300,
    dragon: 300,
    wizard: 184,
    lord: 182,
  };
  const size = $derived(TALL[drawing] ?? 136);
</script>

<svg class="portrait" viewBox="{-size * 0.46} {-size * 0.97} {size} {size}" aria-hidden="true">
  <Figure {drawing} {side} />
</svg>
