<script lang="ts">
  import type { PieceScene } from '../wire';
  import { looksOf } from './breeds';
  import Head from './Head.svelte';

  let { piece, index }: { piece: PieceScene; index: number } = $props();

  const { side, drawing, regalia, rage, wounds, status } = $derived(piece);
  const looks = $derived(looksOf(side, index, drawing, regalia));
  const dead = $derived(status === 'fallen');
  const mood = $derived(dead ? 'dead' : rage >= 3 ? 'roaring' : rage > 0 ? 'cross' : 'calm');
</script>

<svg viewBox="-33 -38 66 68" aria-hidden="true" class={{ dead }}>
  <Head {looks} {mood} raging={rage > 0} {wounds} />
</svg>

<style>
  svg {
    flex: none;
    width: 2.1rem;
    height: 2.1rem;
    overflow: visible;
  }
  .dead {
    filter: grayscale(1);
    opacity: 0.6;
  }
</style>
