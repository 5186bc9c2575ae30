<!-- @component Things as a list, which reaches those that are off the table or hidden under others. -->
<script lang="ts">
  import { dotted } from '../content';
  import type { Thing } from '../kit';
  import type { EditorHand } from './hand.svelte';
  import Picture from './Picture.svelte';

  let { hand, things }: { hand: EditorHand; things: readonly Thing[] } = $props();
</script>

<ul class="plain-list">
  {#each things as thing (dotted(thing.path))}
    {const { shape } = $derived(thing)}
    <li>
      <button
        type="button"
        class={['button', { flawed: thing === hand.flawed }]}
        onclick={() => hand.select(thing.path)}
      >
        <Picture picture={thing.picture} />
        <bdi>{thing.label}</bdi>
        {#if shape.type === 'spot' && !shape.at}<small class="faint">not placed</small>{/if}
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    --portrait: 1.9rem;
    display: grid;
    gap: 0.2rem;
  }
  button {
    justify-content: start;
    width: 100%;
    padding: 0.1rem 0.5rem;
    font-weight: 400;
    text-align: left;
    overflow-wrap: anywhere;
  }
  small {
    margin-left: auto;
    white-space: nowrap;
  }
  .flawed {
    border-color: var(--bad);
    color: var(--bad);
  }
</style>
