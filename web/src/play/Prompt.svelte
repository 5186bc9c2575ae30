<!-- @component What is being asked, and on a phone, what has just happened. -->
<script lang="ts">
  import SideMark from '../design/SideMark.svelte';
  import Lately from '../own-dice/Lately.svelte';
  import type { Side } from '../wire/protocol';
  import Words from '../words/Words.svelte';
  import { useSession } from './session.svelte';

  const session = useSession();

  // The game's own prompt for a die tells a player to roll it, which is not wanted while the server does.
  const prompt = $derived(
    session.due.type === 'roll' && !session.settled
      ? [`Rolling for ${session.due.purpose}…`]
      : session.still.prompt,
  );
  /** At one screen, the side that is asked out of its own go. */
  const asked = $derived.by(() => {
    const { screen, due, moment } = session;
    return screen && due.type === 'decide' && due.side !== moment.go ? due.side : null;
  });
  const isNamed = (side: Side) =>
    typeof prompt[0] === 'object' && 'name' in prompt[0] && prompt[0].name === session.summary.sides[side];
  const latest = $derived(session.log.findLast(({ weight, undone }) => weight !== 'heading' && !undone));
</script>

<p class={['prompt paper slip', { yours: session.canAct }]} role="status" aria-busy={session.animating}>
  {#if asked !== null}
    <SideMark side={asked} />
    {#if !isNamed(asked)}<b><bdi>{session.summary.sides[asked]}</bdi>:</b>{/if}
  {/if}
  <Words text={prompt} />
</p>
{#if session.realTable && !session.review}
  <Lately table={session.realTable} />
{:else if latest}
  <p class="latest" aria-hidden="true"><Words text={latest.text} /></p>
{/if}

<style>
  .prompt {
    align-content: center;
    min-height: 3.3rem;
  }
  .prompt:not(.yours) {
    border-color: var(--line);
  }
  .latest {
    font-size: 0.88rem;
  }
  /* The answers come straight after the question. */
  .yours + .latest {
    order: 1;
  }
  /* The log itself is in sight. */
  @media (min-width: 640px) and (min-aspect-ratio: 6/5) and (min-height: 501px) {
    .latest {
      display: none;
    }
  }
  @media (max-width: 639px), (max-height: 500px) {
    .prompt {
      min-height: 2.6rem;
      padding-block: 0.2rem;
      font-size: 0.92rem;
      line-height: 1.15;
    }
  }
</style>
