<!-- @component Who a piece is and how it fares, in words. -->
<script lang="ts">
  import { count } from '../../words/numbers';
  import Words from '../../words/Words.svelte';
  import type { PieceScene, Scene } from './wire';

  let { piece, scene }: { piece: PieceScene; scene: Scene } = $props();

  const facts = $derived([
    `${piece.rage || 'No'} Rage`,
    piece.wounds ? count(piece.wounds, 'wound') : 'unhurt',
    ...(piece.crippled ? ['crippled'] : []),
    ...(piece.hidden ? ['hidden'] : []),
    ...piece.standing_in.map((kind) => (kind === 'hill' ? 'on a hill' : `in the ${kind}`)),
  ]);
</script>

<p><Words text={[{ name: piece.name, side: piece.side }]} />{piece.role ? `, ${piece.role}` : ''}</p>
<p>{facts.join(', ')}</p>
{#if piece.foes.length}<p>
    Toe to toe with <bdi>{piece.foes.map((id) => scene.pieces[id]?.name).join(' and ')}</bdi>
  </p>{/if}
{#if piece.wounds >= piece.fatal_wounds}<p class="doomed">Too angry to die: only Rage keeps it alive.</p>{/if}
{#each piece.notes as note (note)}<p class="faint">{note}</p>{/each}

<style>
  .doomed {
    color: var(--bad);
  }
</style>
