<!-- @component A re-roll or a rally. Where two commanders have points, the players say which is in reach. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { length } from '../../../app/settings.svelte';
  import Dialog from '../../../design/Dialog.svelte';
  import type { Action } from '../wire';
  import { count } from '../../../words/numbers';
  import type { Books } from './books.svelte';

  interface Props {
    books: Books;
    action: Extract<Action, { type: 'reroll' | 'rally' }>;
    children: Snippet;
  }
  let { books, action, children }: Props = $props();

  const { scene } = $derived(books);
  const payers = $derived(
    scene.pieces.filter(
      ({ side, status, commander }) => side === books.seat && status === 'standing' && commander?.points,
    ),
  );
  let asking = $state(false);
</script>

<button
  type="button"
  class="button"
  onclick={() => (payers.length > 1 ? (asking = true) : books.act(action))}
>
  {@render children()}
</button>

{#if asking}
  <Dialog title="Whose point?" onclose={() => (asking = false)}>
    <p>He must be within {length(scene.reach.command)}.</p>
    {#each payers as { id, commander } (id)}
      <button
        type="button"
        class="button"
        onclick={() => ((asking = false), books.act({ ...action, commander: id }))}
      >
        <span><bdi>{commander?.name}</bdi>, with {count(commander?.points ?? 0, 'point')}</span>
      </button>
    {/each}
  </Dialog>
{/if}
