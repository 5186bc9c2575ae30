<!-- @component Who won, why, and what to do next. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { to } from '../app/router.svelte';
  import Afterword from '../coach/Afterword.svelte';
  import Dialog from '../design/Dialog.svelte';
  import Proposal from '../online/Proposal.svelte';
  import Rematch from '../online/Rematch.svelte';
  import RuleLink from '../rulebook/RuleLink.svelte';
  import Trouble from '../server/Trouble.svelte';
  import ShareGame from '../share/ShareGame.svelte';
  import Tutorial from '../tutorial/Tutorial.svelte';
  import type { Outcome } from '../wire/protocol';
  import Words from '../words/Words.svelte';
  import { useSession } from './session.svelte';

  let { outcome, banner, onclose }: { outcome: Outcome; banner?: Snippet; onclose: () => void } = $props();
  const session = useSession();

  const title = $derived.by(() => {
    if (outcome.winner === null) return 'A draw';
    if (session.people.length !== 1) return `Victory for ${session.summary.sides[outcome.winner]}`;
    return outcome.winner === session.seat ? 'Victory!' : 'Defeat';
  });
  let analysing = $state(false);
  const blows = $derived(
    session.log
      .filter(({ weight, undone, rule }) => weight === 'major' && !undone && rule !== outcome.rule)
      .slice(-3),
  );
</script>

<Dialog {title} banner={analysing ? undefined : banner} {onclose}>
  <div>
    <p class="eyebrow">After {outcome.turns} {outcome.turns === 1 ? 'turn' : 'turns'}</p>
    <p class="why"><Words text={outcome.text} /> <RuleLink rule={outcome.rule} /></p>
  </div>
  <Tutorial atResult />
  {#if analysing}
    <Afterword {outcome} />
  {:else}
    <div class="row">
      <button type="button" class="button" onclick={() => (analysing = true)}>Luck or judgement?</button>
      <ShareGame summary={session.summary} />
      {#if session.undo}
        <button type="button" class="button" onclick={() => session.takeBack()}>Undo</button>
      {/if}
    </div>
  {/if}
  {#if blows.length && !analysing}
    <div>
      <h3 class="eyebrow">The last blows</h3>
      <ul>
        {#each blows as line (line)}<li><Words text={line.text} /></li>{/each}
      </ul>
    </div>
  {/if}
  <Trouble failure={session.failure} />
  {#snippet buttons()}
    {#if session.gathering}<Proposal gathering={session.gathering} />{/if}
    <a class="button quiet" href={to('/')}>Home</a>
    <button type="button" class="button" onclick={() => session.startReview()}>Step through</button>
    {#if session.summary.campaign && (!session.gathering || session.seat !== null || session.isExhibition)}
      <a class="button primary" data-first href={to(`/campaigns/${session.summary.campaign}`)}>
        On with the campaign
      </a>
    {:else if session.gathering}<Rematch gathering={session.gathering} />{:else}
      <button
        type="button"
        class="button primary"
        data-first
        onclick={() => session.playOn(0, session.summary.seats)}
      >
        Play again
      </button>{/if}
  {/snippet}
</Dialog>

<style>
  .why {
    font-size: 1.15rem;
  }
  ul {
    margin: 0.2rem 0 0;
    padding-left: 1.1rem;
    font-size: 0.95rem;
  }
</style>
