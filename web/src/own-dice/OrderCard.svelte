<!-- @component The orders to carry out on the real table: one at a time, or as a list to tick. -->
<script lang="ts">
  import { shortcuts } from '../app/shortcuts';
  import { recall, remember } from '../app/storage';
  import Icon from '../design/Icon.svelte';
  import IconButton from '../design/IconButton.svelte';
  import { useSession } from '../play/session.svelte';
  import Words from '../words/Words.svelte';
  import type { Order } from './orders';
  import type { RealTable } from './real-table.svelte';
  import SetOut from './SetOut.svelte';

  let { table, order }: { table: RealTable; order: Order } = $props();
  const session = useSession();

  let prefersList = $state(recall('order-list') === 'yes');
  const orders = $derived(table.orders.filter(({ kind }) => kind !== 'set_out'));
  const isSetOut = $derived(order.kind === 'set_out');
  const listing = $derived(prefersList && !isSetOut);
  const done = () => table.tick(listing ? table.left : [order]);

  function switchView() {
    prefersList = !prefersList;
    remember('order-list', prefersList ? 'yes' : 'no');
  }

  const onkeydown = shortcuts({ d: () => table.tick([order]), backspace: () => table.stepBack() });
</script>

<svelte:document {onkeydown} />

<!-- What scrolls must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<section class="paper slip scroller" aria-label="On your table" tabindex="0">
  <h2 class="eyebrow">
    On your table
    {#if listing}
      · {table.left.length} to do
    {:else if !isSetOut && orders.length > 1}
      · {orders.findIndex(({ key }) => key === order.key) + 1} of {orders.length}
    {/if}
  </h2>
  {#if listing}
    <ul class="plain-list">
      {#each orders as each (each.key)}
        <li {@attach (row) => void (each.key === order.key && row.scrollIntoView({ block: 'nearest' }))}>
          <label class={['inline', { done: table.isDone(each) }]}>
            <input type="checkbox" bind:checked={() => table.isDone(each), (is) => table.tick([each], is)} />
            <span><Words text={each.what} /><small class="caption"><Words text={each.detail} /></small></span>
          </label>
        </li>
      {/each}
    </ul>
  {:else}
    <div aria-live="polite" aria-atomic="true">
      <p class="what"><Words text={order.what} /></p>
      {#if order.detail.length}<p><Words text={order.detail} /></p>{/if}
    </div>
    {#if isSetOut}<SetOut entry={order.entry} />{/if}
  {/if}
</section>
<div class="inline buttons">
  {#if !isSetOut}
    <IconButton
      icon="undo"
      label="Undo my last die or move"
      aria-disabled={!session.undo}
      onclick={() => session.takeBack()}
    />
    <IconButton icon="list" label="Show all as a list" aria-pressed={listing} onclick={switchView} />
    {#if !listing}
      <IconButton
        icon="back"
        label="The order before"
        data-repeats
        aria-disabled={table.left.length === table.orders.length}
        onclick={() => table.stepBack()}
      />
    {/if}
  {/if}
  <button type="button" class="button primary" onclick={done}>
    <Icon name="tick" />{listing ? 'All done' : 'Done'}
  </button>
</div>

<style>
  section {
    max-height: 36dvh;
    font-size: 0.95rem;
  }
  .what {
    margin: 0.15rem 0 0.25rem;
    font-size: 1.3rem;
    line-height: 1.18;
  }
  label {
    gap: 0.6rem;
    padding: 0.35rem 0;
    font-size: 1rem;
    cursor: pointer;
  }
  li + li {
    border-top: 1px solid var(--line);
  }
  .done {
    color: var(--faint);
    text-decoration: line-through;
  }
  .done small {
    display: none;
  }
  .primary {
    min-height: 3rem;
    font-size: 1.1rem;
  }
  /* A phone on its side, where the card covers none of the table. */
  @media (min-width: 640px) and (min-aspect-ratio: 6/5) and (max-height: 500px) {
    section {
      max-height: calc(var(--screen) - 7.2rem);
    }
  }
</style>
