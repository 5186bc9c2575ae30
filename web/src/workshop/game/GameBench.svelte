<!-- @component A game of one's own, open: its text, what is wrong with it, and the ways to try it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { go, to } from '../../app/router.svelte';
  import Dialog from '../../design/Dialog.svelte';
  import Icon from '../../design/Icon.svelte';
  import IconButton from '../../design/IconButton.svelte';
  import { startGame, usualSeats } from '../../home/start';
  import { labLink } from '../../lab/link';
  import PrintSheets from '../../play/PrintSheets.svelte';
  import RulebookDialog from '../../rulebook/RulebookDialog.svelte';
  import { Attempt } from '../../server/attempt.svelte';
  import { server } from '../../server/routes';
  import { links } from '../../share/routes';
  import Share from '../../share/Share.svelte';
  import type { WordGroup } from '../../wire/protocol';
  import { drafts } from '../drafts';
  import { downloadRule } from '../export';
  import { flawOf } from '../flaw';
  import FlawNote from '../form/FlawNote.svelte';
  import type { Opened } from '../open';
  import Pictures from '../Pictures.svelte';
  import { files } from '../shelf';
  import { GAME_CRIB } from '../special/editor/grammar';
  import Writing from '../special/editor/Writing.svelte';
  import { Manuscript } from './manuscript.svelte';
  import { kindsIn } from './source';

  let props: { file: Opened } = $props();
  const game = new Manuscript(untrack(() => props.file));
  const attempt = new Attempt();
  let open = $state<'pictures' | 'rulebook' | 'sheets' | null>(null);

  let groups = $state.raw<WordGroup[]>([]);
  // A game that has yet to be saved has the words of any other.
  $effect(
    () => void files.words(game.saved?.label.game ?? 'skirmish').then((all) => (groups = all), attempt.fail),
  );

  /** Each check plays some games, so it waits for a pause in the typing. */
  const PAUSE = 500;
  $effect(() => {
    void game.content;
    untrack(() => {
      attempt.failure = null;
      game.keepDraft();
    });
    const timer = setTimeout(() => game.check(), PAUSE);
    return () => clearTimeout(timer);
  });

  const failure = $derived(attempt.failure ?? game.verdict?.failure);
  const warnings = $derived(game.verdict?.warnings ?? []);
  const flaw = $derived(failure ? flawOf(failure) : (warnings[0] ?? null));

  async function firstBattle() {
    const key = await game.save();
    const { games, players } = await server.ownGames();
    return {
      battle: { scenario: games.find((each) => each.key === key)?.scenarios[0]?.key ?? key },
      players,
    };
  }

  async function play() {
    const { battle, players } = await firstBattle();
    await startGame({ battle, seats: usualSeats({ players }) });
  }

  const playtest = async () => go(labLink({ battle: (await firstBattle()).battle }));
  const save = () => attempt.once(() => game.save());

  function onkeydown(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== 's') return;
    event.preventDefault();
    void save();
  }
</script>

<svelte:head><title>{game.title} · Workshop · Sandtable</title></svelte:head>
<svelte:window {onkeydown} onbeforeunload={(event) => drafts.atRisk() && event.preventDefault()} />

<main>
  <header class="row snug">
    <a class="button icon quiet" href={to('/workshop')} aria-label="Back to the workshop">
      <Icon name="back" />
    </a>
    <h1 class="grow clipped"><bdi>{game.title}</bdi></h1>
    <Share kind="own_game" label="Share" shrinks title={game.title} wrap={() => links.ofFile(game.content)} />
    <button type="button" class="button" aria-disabled={game.isSaved} onclick={save}>
      {#if game.isSaved}<Icon name="tick" /> Saved{:else}Save{/if}
    </button>
    <div class="inline" role="group" aria-label="Try it">
      <button type="button" class="button" onclick={() => (open = 'pictures')}>Pictures</button>
      <button type="button" class="button" onclick={() => attempt.once(playtest)}>Playtest</button>
      <button type="button" class="button primary" onclick={() => attempt.once(play)}>
        <Icon name="play" /> Play
      </button>
    </div>
  </header>
  <div class="page paper" data-checked={game.isChecked}>
    <Writing
      source={game.text}
      onchange={(text) => (game.text = text)}
      {groups}
      crib={GAME_CRIB}
      mistake={flaw}
      isChecked={game.isChecked}
      isFlawed={!!failure}
    >
      {#snippet verdict()}
        {#if flaw}
          {#if !failure}<small class="caption">
              Warning 1 of {warnings.length}. It can still be played.
            </small>{/if}
          <FlawNote {flaw} />
          {#if failure?.kind === 'stale' || failure?.kind === 'not_found'}
            <button
              type="button"
              class="button compact"
              onclick={() => attempt.once(() => game.save({ asCopy: true }))}
            >
              Save as a copy
            </button>
          {/if}
        {:else if game.verdict}
          <p class="inline"><Icon name="tick" /> No mistakes, and its quick games went well.</p>
        {:else}
          <p class="faint">Checking…</p>
        {/if}
      {/snippet}
      {#snippet tools()}
        <IconButton
          icon="save"
          label="Download as a Markdown file"
          onclick={() => downloadRule(game.title, game.source)}
        />
        <IconButton icon="print" label="Print…" onclick={() => (open = 'sheets')} />
        <button type="button" class="button" onclick={() => (open = 'rulebook')}>Rulebook</button>
      {/snippet}
    </Writing>
  </div>
</main>

{#if open === 'pictures'}
  <Dialog title="Pictures" dismiss="Done" onclose={() => (open = null)}>
    <Pictures
      pictures={Object.fromEntries(Object.entries(game.pictures).filter(([, address]) => address))}
      kinds={kindsIn(game.text)}
      onchange={(key, address) => (game.pictures = { ...game.pictures, [key]: address })}
    />
  </Dialog>
{:else if open === 'rulebook'}
  <RulebookDialog book={files.rulebook(game.content)} onclose={() => (open = null)} />
{:else if open === 'sheets'}
  <Dialog title="Sheets for a real table" onclose={() => (open = null)}>
    <p>The rules, and the first scenario's map, rosters and counters, as one PDF.</p>
    <PrintSheets sheets={(paper) => server.sheets({ scenario: game.content }, paper)} />
  </Dialog>
{/if}

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    height: var(--screen);
    min-height: 24rem;
  }
  header {
    padding: 0.4rem 0.6rem;
  }
  h1 {
    flex-basis: 6rem;
    font-size: 1.35rem;
  }
  .page {
    position: relative;
    border-top: 0.6rem solid transparent;
  }
  @media (max-width: 760px) {
    [role='group'],
    [role='group'] > * {
      flex: 1 1 100%;
    }
  }
</style>
