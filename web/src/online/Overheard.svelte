<!-- @component The newest line of chat, over the table for a moment. -->
<script lang="ts">
  import type { Gathering } from './gathering.svelte';

  let { gathering }: { gathering: Gathering } = $props();

  const newest = $derived(gathering.unread.at(-1));
  let faded = $state(0);

  $effect(() => {
    const number = newest?.number ?? 0;
    const timer = setTimeout(() => (faded = number), 6000);
    return () => clearTimeout(timer);
  });
</script>

<div aria-live="polite">
  {#if newest && newest.number !== faded}
    <button type="button" class="paper clipped" onclick={() => (gathering.chatting = true)}>
      {#if newest.name}<b><bdi>{newest.name}</bdi>{newest.side === null ? ' (watching)' : ''}:</b>{/if}
      <bdi>{newest.words}</bdi>
    </button>
  {/if}
</div>

<style>
  button {
    position: absolute;
    top: 0.4rem;
    left: 0.5rem;
    max-width: min(24rem, 85%);
    padding: 0.25rem 0.8rem;
    border: 0;
    border-radius: 1rem 1rem 1rem 0.2rem;
    font-size: 0.9rem;
    box-shadow: var(--lift);
  }
</style>
