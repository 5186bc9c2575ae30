<!-- @component Giving each scroll that has come to a commander. -->
<script lang="ts">
  import Dialog from '../../../design/Dialog.svelte';
  import { spellOf } from '../lookup';
  import ScrollCard from '../scrolls/ScrollCard.svelte';
  import type { Card } from '../wire';
  import type { Books } from './books.svelte';

  let { books, scrolls, onclose }: { books: Books; scrolls: Card[]; onclose: () => void } = $props();
  const { scene, seat } = $derived(books);

  const spells = $derived(scene.spells.filter(({ effect }) => effect !== 'blank'));
  const next = $derived(scrolls[0]);
  let written = $derived(spells[0]?.key);
  const spell = $derived(next?.blank ? written : undefined);
</script>

<Dialog title="Scrolls for {scene.sides[seat].name}: {scrolls.length} to give" {onclose}>
  {#if next?.blank}
    <label class="field">
      <span class="eyebrow">A blank: write any spell on it</span>
      <select bind:value={written}>
        {#each spells as { key, name } (key)}<option value={key}>{name}</option>{/each}
      </select>
    </label>
  {/if}
  <div><ScrollCard spell={spellOf(scene, spell ?? next?.spell ?? null)} full flat /></div>
  {#each scene.pieces.filter(({ side, commander }) => side === seat && commander) as { id, commander } (id)}
    <button
      type="button"
      class="button primary"
      onclick={() => books.act({ type: 'give', scroll: 0, commander: id, spell })}
    >
      <span>Give to <bdi>{commander?.name}</bdi></span>
    </button>
  {/each}
</Dialog>
