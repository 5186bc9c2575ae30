<!-- @component After the game: the graph of chances, what luck and choices each did, and the turning points. -->
<script lang="ts">
  import Advice from '../play/Advice.svelte';
  import { useSession } from '../play/session.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { Outcome, TurningPoint } from '../wire/protocol';
  import Words from '../words/Words.svelte';
  import Chances from './Chances.svelte';
  import { favoured, points, verdict } from './verdict';

  let { outcome }: { outcome: Outcome } = $props();
  const session = useSession();
  const { sides } = session.summary;

  /** The line of the log that tells most of what the dice did. */
  function told({ from, entry }: TurningPoint) {
    const since = session.log.filter((line) => line.entry >= from && line.weight !== 'heading');
    const lines = since.filter((line) => line.entry <= entry);
    // Dice that could still be re-rolled are told only once they stand.
    return (lines.find(({ weight }) => weight === 'major') ?? lines.at(-1) ?? since[0])?.text ?? [];
  }
</script>

{#await session.coach.review()}
  <p role="status">Going over the game…</p>
{:then review}
  <section class="stack" aria-label="Luck or judgement">
    <p role="status"><b>{verdict(review, outcome, sides)}</b></p>
    {#if review.points.length > 1}<Chances {review} {sides} />{/if}
    <p>
      {#if review.luck !== 0}
        Luck gave <bdi>{sides[favoured(review.luck)]}</bdi>
        {points(review.luck)} of chance.
      {/if}
      Choices cost <bdi>{sides[0]}</bdi>
      {points(review.mistakes[0])}, and <bdi>{sides[1]}</bdi>
      {points(review.mistakes[1])}.
      <small class="faint">These are estimates, from playing on a turn from each position.</small>
    </p>
    <ol aria-label="Turning points">
      {#each review.turning_points as point (point.entry)}
        <li>
          {#if point.cause.type === 'luck'}
            <b>
              Luck, turn {point.turn}: {points(point.swing)} to <bdi>{sides[favoured(point.swing)]}</bdi>.
            </b>
            <Words text={told(point)} />
          {:else}
            <b>
              Choice, turn {point.turn}: <bdi>{sides[point.cause.side]}</bdi>
              <Words text={point.cause.fault} />, which cost {points(point.swing)}.
            </b>
            <Advice side={point.cause.side} chosen={point.cause.chosen} better={point.cause.better} />
          {/if}
          <button type="button" class="link" onclick={() => session.startReview(point.from)}>Show me</button>
        </li>
      {/each}
    </ol>
  </section>
{:catch failure}
  <Trouble {failure} />
{/await}

<style>
  ol {
    margin: 0;
    padding-left: 1.3rem;
    font-size: 0.95rem;
  }
</style>
