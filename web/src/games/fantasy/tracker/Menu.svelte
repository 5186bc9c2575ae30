<!-- @component What is seldom wanted in a tracked battle. -->
<script lang="ts">
  import DownloadButton from '../../../app/DownloadButton.svelte';
  import Dialog from '../../../design/Dialog.svelte';
  import Icon from '../../../design/Icon.svelte';
  import { linkRoutes } from '../../../online/routes';
  import PrintSheets from '../../../play/PrintSheets.svelte';
  import ShareGame from '../../../share/ShareGame.svelte';
  import type { Books } from './books.svelte';

  let { books, onclose }: { books: Books; onclose: () => void } = $props();
  const { id, sides } = $derived(books.summary);
  let conceding = $state(false);
</script>

<Dialog title={books.summary.name} {onclose}>
  <PrintSheets sheets={books.routes.sheets} />
  <DownloadButton ask={linkRoutes(id).save}><Icon name="save" />Save to a file</DownloadButton>
  {#if books.now.due.type === 'over'}
    <ShareGame summary={books.summary} />
  {:else}
    <label class="inline">
      <input type="checkbox" bind:checked={() => books.asksAlways, (always) => books.askAlways(always)} />
      Offer every re-roll and rally, even after a good die
    </label>
    {#if conceding}
      <p>The other side wins, and units that still stand survive. That cannot be taken back.</p>
      {#each [0, 1] as const as side (side)}
        <button type="button" class="button primary" onclick={() => books.resign(side).then(onclose)}>
          <span><bdi>{sides[side]}</bdi> concedes</span>
        </button>
      {/each}
    {:else}
      <button type="button" class="button" onclick={() => (conceding = true)}>Concede the battle…</button>
    {/if}
  {/if}
</Dialog>
