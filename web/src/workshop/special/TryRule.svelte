<!-- @component The buttons that try one special rule: at the table where it matters, and in the lab. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import Dialog from '../../design/Dialog.svelte';
  import Icon from '../../design/Icon.svelte';
  import { Attempt } from '../../server/attempt.svelte';
  import type { Rehearsal } from '../../wire/protocol';
  import { useBench } from '../bench.svelte';
  import { flawOf } from '../flaw';
  import { useTrial } from '../trial.svelte';

  let { key, title }: { key: string; title: string } = $props();
  const [bench, trial] = [useBench(), useTrial()];

  const attempt = new Attempt();
  let isLooking = $state(false);
  /** The start of a battle in which the rule was never seen to matter. */
  let idle = $state.raw<Rehearsal | null>(null);
  let isGone = false;
  onDestroy(() => (isGone = true));

  $effect(() => {
    void bench.content;
    attempt.failure = null;
  });

  async function tryIt() {
    isLooking = true;
    const rehearsal = await trial.rehearse(key).finally(() => (isLooking = false));
    if (!rehearsal.matters) idle = rehearsal;
    else if (!isGone) await trial.playFrom(rehearsal);
  }

  function playAnyway() {
    const rehearsal = idle;
    idle = null;
    if (rehearsal) void attempt.once(() => trial.playFrom(rehearsal));
  }
</script>

{#if bench.kind !== 'army'}
  <button
    type="button"
    class="button"
    title="Have the lab play the battle with and without this rule"
    onclick={() => attempt.once(() => trial.compare(key))}
  >
    With and without
  </button>
  <button
    type="button"
    class="button primary"
    title="Play from a position in which this rule is about to matter"
    aria-disabled={isLooking}
    onclick={() => attempt.once(tryIt)}
  >
    <Icon name="play" />
    {isLooking ? 'Looking…' : 'Try it'}
  </button>
  {#if attempt.failure}
    <p role="alert">{bench.flaw ? 'Mend this first. ' : ''}{flawOf(attempt.failure).message}</p>
  {/if}
{/if}

{#if idle}
  <Dialog title="{title} made no difference" dismiss="Go back" onclose={() => (idle = null)}>
    <p>
      The computer played this battle with and without the rule, and it made no difference in the games tried.
      It may need other troops or another battle, or its conditions may never be met.
    </p>
    {#snippet buttons()}
      <button type="button" class="button primary" onclick={playAnyway}>Play from the start</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  [role='alert'] {
    width: 100%;
    color: var(--bad);
  }
</style>
