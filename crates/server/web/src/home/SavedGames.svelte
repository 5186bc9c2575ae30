<!-- @component Games to resume, then finished ones. -->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import Icon from '../design/Icon.svelte';
  import IconButton from '../design/IconButton.svelte';
  import SideMark from '../design/SideMark.svelte';
  import { entryOf } from '../games/registry';
  import { Failure } from '../server/request';
  import { gameRoutes } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';
  import type { GameCard, Side, Summary } from '../wire/protocol';
  import { ago } from './ago';

  let { saved, cards }: { saved: Summary[]; cards: GameCard[] } = $props();

  let games = $derived(saved);
  let shown = $state(6);
  let doomed = $state.raw<Summary | null>(null);
  let failure = $state.raw<Failure | null>(null);

  const shelves = $derived([
    { title: 'Games to resume', games: games.filter(({ outcome }) => !outcome) },
    { title: 'Finished games', games: games.filter(({ outcome }) => outcome) },
  ]);

  function who({ seats, teams }: Summary, side: Side): string {
    const seat = seats[side];
    const names = seat.kind === 'computer' ? seat.player : teams?.[side].join(', ');
    return names ? ` (${names})` : '';
  }

  function progress({ outcome, turn, sides }: Summary): string {
    if (!outcome) return turn ? `Turn ${turn}` : 'Setting up';
    return outcome.winner === null ? 'Drawn' : `${sides[outcome.winner]} won`;
  }

  async function remove({ id }: Summary) {
    try {
      await gameRoutes(id).remove();
      games = games.filter((game) => game.id !== id);
      doomed = null;
    } catch (error) {
      failure = Failure.of(error);
    }
  }
</script>

{#each shelves.filter(({ games }) => games.length) as shelf (shelf.title)}
  <section aria-label={shelf.title}>
    <h2>{shelf.title}</h2>
    <ul class="plain-list">
      {#each shelf.games.slice(0, shown) as game (game.id)}
        <li>
          <a href="/games/{game.id}">
            <span>
              <b><bdi>{game.name}</bdi></b>
              <small class="faint">{cards.find(({ key }) => key === game.game)?.title}</small>
            </span>
            <span class={{ 'blue-first': entryOf(game.game)?.blueFirst }}>
              <SideMark side={0} /> <bdi>{game.sides[0]}</bdi>{who(game, 0)}
              <SideMark side={1} /> <bdi>{game.sides[1]}</bdi>{who(game, 1)}
            </span>
            <small class="faint">
              {#if game.own_dice}<Icon name="die" /> Own dice ·{/if}
              {progress(game)} · {ago(Date.now() / 1000 - game.updated)}
            </small>
          </a>
          <IconButton
            icon="bin"
            label="Delete {game.name}"
            quiet
            onclick={() => ([doomed, failure] = [game, null])}
          />
        </li>
      {/each}
    </ul>
    {#if shelf.games.length > shown}
      <button type="button" class="button quiet" onclick={() => (shown += 30)}>
        Show more of {shelf.games.length}
      </button>
    {/if}
  </section>
{/each}

{#if doomed}
  {const game = $derived(doomed)}
  <Dialog title="Delete this game?" onclose={() => (doomed = null)}>
    <p><b><bdi>{game.name}</bdi></b> ({progress(game)}) and its log will be gone for good.</p>
    {#if failure}<Trouble {failure} />{/if}
    {#snippet buttons()}
      <button type="button" class="button" data-first onclick={() => (doomed = null)}>Keep it</button>
      <button type="button" class="button primary" onclick={() => remove(game)}>Delete</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  h2 {
    margin-bottom: 0.6rem;
    font-size: 1.35rem;
  }
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(20rem, 100%), 1fr));
    gap: 0.6rem;
  }
  li {
    display: flex;
    align-items: center;
    padding-right: 0.3rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }
  li:has(a:hover) {
    border-color: var(--accent);
  }
  a {
    display: grid;
    flex: 1;
    min-width: 0;
    padding: 0.55rem 0.8rem;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  b {
    color: var(--accent);
    font: 700 1.15rem var(--serif);
  }
  small :global(svg) {
    vertical-align: -0.25em;
  }
  p b {
    font: inherit;
    font-weight: 700;
  }
</style>
