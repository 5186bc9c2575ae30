<!-- @component The survivors, for the victory screen. -->
<script lang="ts">
  import Parade from '../Parade.svelte';
  import Figure from './Figure.svelte';
  import { looksOf } from './looks';
  import type { Battle } from './wire';

  let { play }: { play: Battle } = $props();

  const survivors = $derived(
    play.scene.pieces.filter(({ side, status }) => status !== 'fallen' && (play.winner ?? side) === side),
  );
</script>

<Parade marchers={survivors.slice(0, 6)} sky={['#5d86b4', '#f3e3b4']}>
  {#snippet scenery()}<path d="M-255 150Q0 116 255 150v25h-510z" fill="#76943f" />{/snippet}
  {#snippet figure(piece, variant)}<Figure {...looksOf(play, piece)} {variant} />{/snippet}
</Parade>
