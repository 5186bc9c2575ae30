<script lang="ts">
  import type { Looks } from './breeds';
  import Head from './Head.svelte';

  interface Props {
    looks: Looks;
    rage: number;
    wounds: number;
    dead: boolean;
  }
  let { looks, rage, wounds, dead }: Props = $props();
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
