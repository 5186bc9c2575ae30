<!-- @component A battle on a real table, with no map: both armies, and a tray for whatever is being asked. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { to } from '../../../app/router.svelte';
  import Icon from '../../../design/Icon.svelte';
  import IconButton from '../../../design/IconButton.svelte';
  import Log from '../../../play/Log.svelte';
  import LookAway from '../../../play/LookAway.svelte';
  import PutAway from '../../../play/PutAway.svelte';
  import { provideRuleOpener } from '../../../rulebook/links';
  import RulebookDialog from '../../../rulebook/RulebookDialog.svelte';
  import Trouble from '../../../server/Trouble.svelte';
  import Words from '../../../words/Words.svelte';
  import { pieceOf } from '../../../table/pieces';
  import { Picker } from '../../../table/special/picker.svelte';
  import Tokens from '../../../table/special/Tokens.svelte';
  import Troubles from '../../../table/special/Troubles.svelte';
  import Builder from '../muster/Builder.svelte';
  import { secrets } from '../scrolls/secrets';
  import type { Side, UnitId } from '../wire';
  import Army from './Army.svelte';
  import Ask from './Ask.svelte';
  import type { Books } from './books.svelte';
  import HandOut from './HandOut.svelte';
  import Menu from './Menu.svelte';
  import Objectives from './Objectives.svelte';
  import ScrollCase from './ScrollCase.svelte';
  import { Taps } from './taps.svelte';
  import UnitSheet from './UnitSheet.svelte';

  let props: { books: Books } = $props();
  const books = untrack(() => props.books);
  const { scene, summary, log } = $derived(books);
  const { ask } = $derived(scene);
  const picker = new Picker(() => books);
  picker.attend();
  const taps = $derived(new Taps(scene, books.act, picker));

  const PHASES = ['Movement', 'Shooting', 'Melee', 'Morale'];
  const news = $derived(log.filter(({ undone, weight }) => !undone && weight !== 'heading').slice(-2));

  /** At the end of a turn the objectives come into the tray, to be checked. */
  const isScoring = $derived(
    ask?.type === 'rally' && scene.go === 1 && books.seat === 1 && scene.objectives.length > 0,
  );

  let reading = $state.raw<{ rule: string | null } | null>(null);
  provideRuleOpener((rule) => (reading = { rule }));
  let menu = $state(false);
  /** The builder, which closes when it becomes the other side's. */
  const turn = $derived(`${ask?.type} ${books.seat}`);
  let opened = $derived((void turn, false));
  let sheet = $derived<UnitId | null>((void turn, null));

  /** The side that is waiting for the other to look away. */
  let asking = $state<Side | null>(null);
  let invited = false;
  /** In the enemy's Movement phase, reaching for the scrolls is how a player speaks up. */
  async function takeOut(side: Side) {
    invited =
      ask?.type === 'move' &&
      side !== scene.go &&
      (await books.act({ type: 'report', report: { type: 'moved' } }));
    await books.takeOut(side);
    asking = null;
  }
  function putAway() {
    books.putAway();
    if (invited && ask?.type === 'react') void books.act({ type: 'pass' });
  }
</script>

<svelte:head><title>{summary.name} · Sandtable</title></svelte:head>

<main data-asked={books.now.due.type === 'over' ? 'over' : (ask?.type ?? 'roll')} aria-busy={books.busy}>
  <header>
    <a
      class="button quiet icon"
      href={to(summary.campaign ? `/campaigns/${summary.campaign}` : '/')}
      aria-label="Leave for now"
    >
      <Icon name="back" />
    </a>
    <h1><bdi>{summary.name}</bdi></h1>
    <IconButton icon="undo" label="Undo" quiet disabled={!books.canUndo} onclick={() => books.undo()} />
    <IconButton icon="book" label="Rulebook" quiet onclick={() => (reading = { rule: 'F21' })} />
    <IconButton icon="menu" label="Menu" quiet onclick={() => (menu = true)} />
    <p class="phases">
      <b>{scene.turn ? `Turn ${scene.turn} of ${scene.turn_limit}` : books.now.moment.phase}</b>
      {#each scene.turn ? PHASES : [] as phase (phase)}
        <span
          aria-current={phase === books.now.moment.phase ? 'step' : null}
          style:--colour="var(--side-{scene.go})"
        >
          {phase}
        </span>
      {/each}
    </p>
  </header>

  <div class="field-of-battle stack scroller">
    <Troubles {scene} />
    <Tokens {scene} />
    <div class="armies">
      {#each [0, 1] as const as side (side)}
        <Army
          {scene}
          {side}
          {taps}
          onopen={({ id }) => (sheet = id)}
          onscrolls={() => (books.putAway(), (asking = side))}
        />
      {/each}
    </div>
    {#if scene.objectives.length && scene.turn && !isScoring}<Objectives {books} />{/if}
    <div class="paper log"><Log lines={log} /></div>
  </div>

  <section class="tray stack scroller" aria-label="What is being asked">
    {#if !taps.attack && books.now.due.type !== 'over'}
      <div class="caption">
        {#each news as line (line)}<p><Words text={line.text} /></p>{/each}
      </div>
    {/if}
    <Trouble failure={books.failure} />
    {#if isScoring}<Objectives {books} />{/if}
    {#if books.looking !== null}
      <div class="row"><PutAway name={summary.sides[books.looking]} onclick={putAway} /></div>
    {/if}
    <Ask {books} {taps} onbuild={() => (opened = true)} onlook={() => (asking = books.seat)} />
  </section>
</main>

{#if opened && ask?.type === 'muster'}
  <Builder play={books} side={scene.go} muster={ask} onclose={() => (opened = false)} />
{:else if asking !== null}
  {const side = $derived(asking)}
  <LookAway
    sides={summary.sides}
    {side}
    what={secrets.name}
    onshow={() => takeOut(side)}
    onclose={() => (asking = null)}
  />
{:else if books.looking === scene.go && ask?.type === 'hand_out'}
  <HandOut {books} scrolls={ask.scrolls} onclose={putAway} />
{:else if books.looking !== null && books.looking !== secrets.inPrivate(scene) && !taps.reading}
  <ScrollCase {scene} side={books.looking} onread={(scroll) => taps.read(scroll)} onclose={putAway} />
{:else if menu}
  <Menu {books} onclose={() => (menu = false)} />
{:else}
  {const unit = $derived(pieceOf(scene, sheet))}
  {#if unit}<UnitSheet {books} {taps} {unit} onclose={() => (sheet = null)} />{/if}
{/if}
{#if reading}
  <RulebookDialog book={books.routes.rulebook()} rule={reading.rule} onclose={() => (reading = null)} />
{/if}

<style>
  main {
    display: grid;
    grid-template: auto minmax(0, 1fr) auto / minmax(0, 1fr);
    max-width: 66rem;
    height: var(--screen);
    margin: auto;
  }
  header {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto auto auto;
    align-items: center;
    padding: 0.1rem 0.2rem 0.3rem;
  }
  h1 {
    font-size: 1.15rem;
    line-height: 1;
  }
  .phases {
    display: flex;
    grid-column: 1 / -1;
    gap: 0.1rem;
    padding: 0 0.3rem;
    font-size: 0.82rem;
    white-space: nowrap;
  }
  .phases b {
    margin-right: auto;
  }
  .phases span {
    padding: 0 0.3rem;
    border-radius: 5px;
    color: var(--faint);
  }
  .phases [aria-current] {
    background: color-mix(in srgb, var(--colour) 85%, #000);
    color: #fff;
    font-weight: 700;
  }
  .field-of-battle {
    padding: 0 0.5rem 0.6rem;
  }
  .armies {
    display: grid;
    grid-template: auto auto / repeat(2, minmax(0, 1fr));
    gap: 0 0.4rem;
  }
  .log {
    height: 15rem;
    border-radius: var(--radius);
  }
  .tray {
    max-height: 75dvh;
    padding: 0.5rem 0.6rem 0.6rem;
    border-top: 1px solid var(--accent);
    border-radius: var(--radius) var(--radius) 0 0;
    background: var(--surface);
    box-shadow: 0 -6px 16px #0008;
    line-height: 1.2;
  }
  .tray > :global(.row > .button) {
    flex: 1 1 auto;
    min-height: 2.8rem;
  }
  @media (min-width: 800px), (min-width: 640px) and (max-height: 500px) {
    main {
      grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) 22rem;
      column-gap: 0.6rem;
    }
    header {
      grid-column: 1 / -1;
    }
    .phases b {
      margin-right: 1rem;
    }
    .tray {
      align-self: start;
      border: 1px solid var(--accent);
      border-radius: var(--radius);
    }
  }
  /* A phone on its side: the tray has the whole height. */
  @media (min-width: 640px) and (max-height: 500px) {
    header {
      grid-column: 1;
    }
    .tray {
      grid-area: 1 / 2 / 3;
      max-height: var(--screen);
    }
    .phases {
      flex-wrap: wrap;
    }
  }
</style>
