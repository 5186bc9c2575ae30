<!-- @component What a player has asked for, and the buttons of those who may answer. -->
<script lang="ts">
  import Words from '../words/Words.svelte';
  import type { Gathering } from './gathering.svelte';

  let { gathering }: { gathering: Gathering } = $props();
  const { proposal } = $derived(gathering.company);
</script>

{#if proposal}
  {const reply = (accept: boolean) =>
    gathering.ask(() => gathering.routes.reply({ proposal: proposal.number, accept }))}
  <div class="paper slip stack" role="alert">
    <p><Words text={proposal.text} /></p>
    <p class="row">
      {#if gathering.mustReply}
        <button type="button" class="button primary" onclick={() => reply(true)}>Agree</button>
        <button type="button" class="button" onclick={() => reply(false)}>Decline</button>
      {:else}
        <span class="faint">
          Waiting for {proposal.deciders.map((player) => gathering.nameOf(player)).join(' or ')}.
        </span>
        {#if proposal.by === gathering.me}
          <button type="button" class="button" onclick={() => reply(false)}>Withdraw</button>
        {/if}
      {/if}
    </p>
  </div>
{/if}
