<!-- @component The survivors, for the victory screen. After a draw both tribes stand there. -->
<script lang="ts">
  import Parade from '../Parade.svelte';
  import Figure from './art/Figure.svelte';
  import type { Scene, Side } from './wire';

  let { scene, winner }: { scene: Scene; winner: Side | null } = $props();

  const survivors = $derived(
    ([0, 1] as const)
      .filter((side) => winner === null || side === winner)
      .flatMap((side) =>
        scene.pieces
          .filter((piece) => piece.side === side)
          .map((piece, index) => ({ ...piece, index }))
          .filter(({ status }) => status !== 'fallen')
          .slice(0, winner === null ? 3 : 6),
      ),
  );
</script>

<Parade marchers={survivors} sky={['#a24c48', '#f8d27c']}>
  {#snippet scenery()}
    <circle cy="130" r="95" fill="#fff0bd" opacity="0.7" />
    <path d="M-255 150Q0 116 255 150v25h-510z" fill="#9a9446" />
  {/snippet}
  {#snippet figure(survivor, place)}
    {const pose = $derived(winner === null ? 'stand' : place % 2 ? 'roar' : 'cheer')}
    <g transform="scale(0.95)"><Figure {...survivor} {pose} /></g>
  {/snippet}
</Parade>
