<!-- @component What a friend has shared, and the offer to play it or keep it. Only a button changes anything. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { go, to } from '../app/router.svelte';
  import Icon from '../design/Icon.svelte';
  import Cover from '../games/Cover.svelte';
  import NewWar from '../games/fantasy/campaign/NewWar.svelte';
  import NewGameDialog from '../home/NewGameDialog.svelte';
  import { startGame, usualSeats } from '../home/start';
  import { Attempt } from '../server/attempt.svelte';
  import { server } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import type { FileLabel, GameCard, Shared } from '../wire/protocol';
  import { download } from '../workshop/export';
  import { benchLink, titleOf } from '../workshop/shelf';
  import { keep, keepGame } from './keep';
  import { KINDS } from './kinds';
  import Preview from './preview/Preview.svelte';

  let props: { shared: Shared; game: Pick<GameCard, 'key' | 'title' | 'players'>; link: string } = $props();
  const { shared, game, link } = untrack(() => ({ ...props }));
  const { kind, text, content, file } = shared;
  const name = shared.name.trim() || `Unnamed ${KINDS[kind].title.toLowerCase()}`;
  const given = content ? { key: 'shared', name, content } : undefined;
  const carried = content?.['game_file'];

  const attempt = new Attempt();
  /** The game, once it is being set up. */
  let choosing = $state.raw<GameCard>();
  let kept = $state.raw<{ label: FileLabel; isNew: boolean } | null>(null);
  let isDownloaded = $state(false);

  async function watch() {
    go(`/games/${await keepGame(link)}#replay`);
  }

  /** The computer cannot play a battle that has no map. */
  const startsAtOnce = kind === 'own_game' || (kind === 'scenario' && !content?.['mapless']);
  async function play() {
    if (content && startsAtOnce) await startGame({ battle: { scenario: content }, seats: usualSeats(game) });
    else await setUp();
  }

  /** A user's own game must be on the shelf for that. */
  async function setUp() {
    if (carried) await keepIt();
    const key = (kind === 'own_game' && kept?.label.game) || game.key;
    choosing = (await server.everyGame()).games.find((each) => each.key === key);
  }

  async function keepIt() {
    if (kind === 'campaign') {
      download(name, file ?? '');
      isDownloaded = true;
    } else if (content) kept ??= await keep(shared, content);
  }
</script>

{#if choosing && kind === 'campaign'}
  <h1 class="unseen">Begin a war on this map</h1>
  <NewWar game={choosing} {given} />
{:else}
  <article class={['paper sheet', { alone: !content }]}>
    <div class="face">
      <div class="cover">
        <Cover game={game.key} scenario={carried ? { game_file: carried } : undefined} />
      </div>
      <div class="about stack roomy">
        <div>
          <p class="eyebrow">{KINDS[kind].title}{kind === 'own_game' ? '' : ` · ${game.title}`}</p>
          <h1><bdi>{name}</bdi></h1>
        </div>
        {#if text}<p class="text" dir="auto">{text}</p>{/if}
        <div class="row">
          <button
            type="button"
            class="button primary grow"
            onclick={() => attempt.once(content ? play : watch)}
          >
            <Icon name="play" />{content ? 'Play' : 'Watch'}
          </button>
          {#if startsAtOnce}
            <button type="button" class="button" onclick={() => attempt.once(setUp)}>Set up…</button>
          {/if}
          {#if content}
            <button type="button" class="button" aria-disabled={!!kept} onclick={() => attempt.once(keepIt)}>
              {#if kept}<Icon name="tick" />Kept{:else}<Icon name="save" />Keep{/if}
            </button>
          {/if}
        </div>
        <Trouble failure={attempt.failure} />
        <p class={{ caption: !kept && !isDownloaded }} role="status">
          {#if kept}
            It is {kept.isNew ? 'now' : 'already'} on your shelf in the workshop, as
            <a href={to(benchLink(kept.label.id))}><bdi>{titleOf(kept.label)}</bdi></a>, and {kind ===
            'own_game'
              ? 'has its own box on the home page'
              : 'is offered whenever you set up a game'}.
          {:else if isDownloaded}
            Its file is among your downloads. To begin a war on it, press <b>Open a link or a file…</b> on the home
            page.
          {:else if !content}
            Watch shows it move by move, and adds it to your saved games.
          {:else}
            {startsAtOnce
              ? 'Play starts it against the computer.'
              : 'Play lets you choose the opponent first.'}
            {#if kind === 'campaign'}Keep saves its file.
            {:else if carried}Keep puts it on your shelf, and so does setting it up.
            {:else}Keep puts it on your shelf.{/if}
            Until then, nothing is changed.
          {/if}
        </p>
      </div>
    </div>
    {#if content}<div class="inside"><Preview {kind} {content} /></div>{/if}
  </article>
  {#if choosing}<NewGameDialog
      game={choosing}
      given={kind === 'own_game' ? undefined : given}
      onclose={() => (choosing = undefined)}
    />{/if}
{/if}

<style>
  article {
    --margin: clamp(0.9rem, 3vw, 1.6rem);
  }
  .cover {
    height: 6.5rem;
  }
  .alone .cover {
    height: auto;
    aspect-ratio: 640 / 300;
  }
  .alone {
    justify-self: center;
    width: min(44rem, 100%);
  }
  .about {
    padding: var(--margin);
  }
  .inside {
    padding: 0 var(--margin) var(--margin);
  }
  h1 {
    margin-top: 0.2rem;
    font-size: clamp(1.65rem, 4vw, 2.1rem);
  }
  .text {
    white-space: pre-line;
  }
  @media (min-width: 600px) {
    article:not(.alone) {
      display: grid;
      grid-template-columns: minmax(0, 4fr) minmax(0, 5fr);
    }
    .cover {
      height: auto;
      aspect-ratio: 640 / 300;
    }
    .inside {
      padding-top: var(--margin);
      border-left: 1px solid var(--line);
    }
  }
</style>
