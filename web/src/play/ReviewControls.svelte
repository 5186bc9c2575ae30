<!-- @component Steps through a finished game, and starts a new one from any point of it. -->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import IconButton from '../design/IconButton.svelte';
  import Seating from '../home/Seating.svelte';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import SavePosition from '../umpire/SavePosition.svelte';
  import type { Review } from './review.svelte';
  import { useSession } from './session.svelte';

  let { review }: { review: Review } = $props();
  const session = useSession();

  const last = $derived(review.steps.length - 1);
  let seating = $state(false);
  let seats = $state.raw(session.summary.seats);
</script>

<div class="stack grow" role="group" aria-label="Step through the game">
  <input
    type="range"
    min="0"
    max={last}
    aria-label="Step"
    aria-valuetext="Step {review.index} of {last}, turn {session.moment.turn}"
    bind:value={() => review.index, (index) => review.goTo(index)}
    {@attach (slider) => slider.focus({ preventScroll: true })}
  />
  <div class="steps inline">
    <IconButton icon="first" label="First step" onclick={() => review.goTo(0)} />
    <IconButton
      icon="back"
      label="Step back"
      data-repeats
      aria-disabled={review.index === 0}
      onclick={() => review.goTo(review.index - 1)}
    />
    <IconButton
      icon={review.playing ? 'pause' : 'play'}
      label={review.playing ? 'Pause' : 'Play through'}
      onclick={() => review.toggle()}
    />
    <IconButton
      icon="next"
      label="Step forward"
      data-repeats
      aria-disabled={review.atEnd}
      onclick={() => review.goTo(review.index + 1)}
    />
    <IconButton icon="last" label="Last step" onclick={() => review.goTo(last)} />
  </div>
  <div class="inline buttons">
    <button type="button" class="button" onclick={() => session.endReview()}>Done</button>
    {#if session.gathering?.company.owner !== false}<button
        type="button"
        class="button primary"
        disabled={session.due.type === 'over'}
        onclick={() => {
          review.playing = false;
          seating = true;
        }}
      >
        Play on from here
      </button>{/if}
  </div>
  <SavePosition />
</div>

{#if seating}
  <Dialog title="Play on from here" onclose={() => (seating = false)}>
    <p>This starts a new game from this position, with fresh dice. The finished game is kept.</p>
    {#await server.everyGame() then { games, players: usual }}
      {const players = $derived(games.find(({ key }) => key === session.summary.game)?.players ?? usual)}
      <Seating sides={session.summary.sides} {players} bind:seats needsPeople={!!session.realTable} />
    {:catch failure}
      <Trouble {failure} />
    {/await}
    <Trouble failure={session.failure} />
    {#snippet buttons()}
      <button
        type="button"
        class="button primary"
        data-first
        onclick={() => session.playOn(review.still.entry, seats)}
      >
        Play on
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .steps > :global(*) {
    flex: auto;
  }
  input {
    height: 1.5rem;
  }
</style>
