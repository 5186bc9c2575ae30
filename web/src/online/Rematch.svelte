<!-- @component Offering, answering or following a rematch. -->
<script lang="ts">
  import type { Gathering } from './gathering.svelte';

  let { gathering }: { gathering: Gathering } = $props();
  const offer = (swap: boolean) => gathering.ask(() => gathering.routes.rematch({ swap }));
</script>

<div class="inline buttons">
  {#if gathering.company.rematch}
    <button type="button" class="button primary" onclick={() => gathering.goToRematch()}>
      Go to the rematch
    </button>
  {:else if gathering.me !== null && !gathering.company.proposal}
    <button type="button" class="button" onclick={() => offer(true)}>Rematch, changing sides</button>
    <button type="button" class="button primary" onclick={() => offer(false)}>Rematch</button>
  {/if}
</div>

<style>
  div {
    width: 100%;
  }
  div > :global(*) {
    flex: auto;
  }
</style>
