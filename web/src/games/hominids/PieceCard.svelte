<!-- @component Who a piece is and how it fares, in words. -->
<script lang="ts">
  import type { PieceScene } from './wire';

  let { piece }: { piece: PieceScene } = $props();

  const facts = $derived([
    `${piece.rage || 'No'} Rage`,
    piece.wounds === 0 ? 'unhurt' : `${piece.wounds} ${piece.wounds === 1 ? 'wound' : 'wounds'}`,
    ...(piece.crippled ? ['crippled'] : []),
    ...(piece.hidden ? ['hidden'] : []),
    ...piece.standing_in.map((kind) => (kind === 'hill' ? 'on a hill' : `in the ${kind}`)),
  ]);
</script>

<p>
  <b style:color={piece.side === null ? null : `var(--side-${piece.side}-ink)`}>
    <bdi>{piece.name}</bdi>
  </b>{piece.role ? `, ${piece.role}` : ''}
</p>
<p>{facts.join(', ')}</p>
{#if piece.wounds >= piece.fatal_wounds}<p class="doomed">Too angry to die: only Rage keeps it alive.</p>{/if}
{#each piece.notes as note (note)}<p class="faint">{note}</p>{/each}

<style>
  .doomed {
    color: var(--bad);
  }
</style>
