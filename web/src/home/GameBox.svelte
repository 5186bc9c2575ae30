<!-- @component A game on the shelf. -->
<script lang="ts">
  import { NOT_FETCHED } from '../app/edition';
  import Icon from '../design/Icon.svelte';
  import Cover from '../games/Cover.svelte';
  import RulebookDialog from '../rulebook/RulebookDialog.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import { Failure } from '../server/request';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import { hasLesson, startLesson } from '../tutorial/school';
  import type { GameCard } from '../wire/protocol';
  import { startGame, usualSeats } from './start';

  let { game }: { game: GameCard } = $props();
  const id = $props.id();

  const attempt = new Attempt();
  let open = $state<'choices' | 'rules' | null>(null);
  const battle = $derived({ scenario: game.scenarios[0]?.key ?? '' });
  const play = () => attempt.once(() => startGame({ battle, seats: usualSeats(game) }));
</script>

<article class="paper sheet" aria-labelledby={id}>
  <div class="box">
    <div class="cover"><Cover game={game.key} /></div>
    <div class="lid">
      <div>
        <h2 {id}><bdi>{game.title}</bdi></h2>
        <p class="eyebrow">by {game.designer}</p>
      </div>
      <p>{game.blurb}</p>
      <div class="row">
        <button type="button" class="button primary grow" aria-label="Play {game.title}" onclick={play}>
          <Icon name="play" />Play
        </button>
        <button type="button" class="button" onclick={() => (open = 'choices')}>Set up…</button>
        <button type="button" class="button" onclick={() => (open = 'rules')}>Rules</button>
      </div>
      {#if hasLesson(game.key)}
        <button type="button" class="button learn" onclick={() => attempt.once(() => startLesson(game.key))}>
          <Icon name="hint" />Learn to play <small class="caption">in five minutes</small>
        </button>
      {/if}
      <Trouble failure={attempt.failure} />
    </div>
  </div>
</article>

{#if open === 'choices'}
  {#await import('./NewGameDialog.svelte') then { default: NewGameDialog }}
    <NewGameDialog {game} onclose={() => (open = null)} />
  {:catch}
    <Trouble failure={new Failure(NOT_FETCHED)} />
  {/await}
{:else if open === 'rules'}
  <RulebookDialog book={server.rulebook(game.key)} onclose={() => (open = null)} />
{/if}

<style>
  article {
    container-type: inline-size;
  }
  .box {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    height: 100%;
  }
  .cover {
    aspect-ratio: 640 / 300;
  }
  .lid {
    display: flex;
    flex-direction: column;
    gap: 0.7rem;
    padding: 1rem 1.1rem 1.1rem;
  }
  h2 {
    margin-bottom: 0.2rem;
    font-size: 1.65rem;
  }
  .row {
    margin-top: auto;
  }
  .learn {
    margin-top: -0.2rem;
  }
  @container (min-width: 50rem) {
    .box {
      grid-template: auto / 1.7fr 1fr;
    }
    .lid {
      padding: 1.6rem;
    }
    h2 {
      font-size: 2.1rem;
    }
  }
</style>
