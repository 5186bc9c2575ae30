<!-- @component What a player has asked for, and the buttons of those who may answer; or why it came to nothing. -->
<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import Words from '../words/Words.svelte';
  import type { Gathering } from './gathering.svelte';

  let { gathering }: { gathering: Gathering } = $props();
  const { proposal } = $derived(gathering.company);

  async function resignWithout(mates: number[]) {
    const { me, myself, routes } = gathering;
    for (const mate of mates) if (!(await gathering.standIn(mate, me))) return;
    if (myself) await gathering.ask(() => routes.resign({ seat: myself.side }));
  }
</script>

{#if gathering.dropped}
  <div class="paper slip inline" role="status">
    <bdi class="grow">{gathering.dropped.words}</bdi>
    <IconButton icon="close" label="Dismiss" quiet onclick={() => (gathering.dropped = null)} />
  </div>
{/if}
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
          {#if proposal.kind === 'resign' && proposal.deciders.every( (mate) => gathering.absent.includes(mate) )}
            <button type="button" class="button" onclick={() => resignWithout(proposal.deciders)}>
              Resign without them
            </button>
          {/if}
        {/if}
      {/if}
    </p>
  </div>
{/if}

<style>
  div {
    width: 100%;
  }
</style>
