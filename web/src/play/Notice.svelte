<!-- @component Over the table: a lost connection, or why the last request was refused. -->
<script lang="ts">
  import { IS_SITE } from '../app/edition';
  import IconButton from '../design/IconButton.svelte';
  import RuleLink from '../rulebook/RuleLink.svelte';
  import Trouble from '../server/Trouble.svelte';
  import { useSession } from './session.svelte';

  const session = useSession();
</script>

{#if !session.connected}
  <p class="notice paper" role="status">
    {IS_SITE
      ? 'Sandtable has stopped. Starting it again…'
      : 'Connection lost. Trying again: your game is safe.'}
  </p>
{:else if session.failure}
  <div class="notice paper inline">
    <Trouble failure={session.failure} />
    {#if session.failure.problem?.rule}<RuleLink rule={session.failure.problem.rule} />{/if}
    <IconButton icon="close" label="Dismiss" quiet onclick={() => (session.failure = null)} />
  </div>
{/if}

<style>
  .notice {
    position: absolute;
    top: 1.4rem;
    left: 50%;
    width: max-content;
    max-width: 92%;
    padding: 0.3rem 0.7rem;
    border: 2px solid var(--bad);
    border-radius: var(--radius);
    box-shadow: var(--lift);
    translate: -50% 0;
  }
</style>
