<!-- @component
The page round a game's table. It lays out the parts that a panel gives it, from a phone to a large
monitor, and adds all that games share: the turn, the prompt, undo, the log, the result and the replay.
-->
<script lang="ts" generics="W extends Wire">
  import type { Snippet } from 'svelte';
  import { to } from '../app/router.svelte';
  import HintNote from '../coach/HintNote.svelte';
  import Icon from '../design/Icon.svelte';
  import IconButton from '../design/IconButton.svelte';
  import AtOneScreen from '../online/AtOneScreen.svelte';
  import Company from '../online/Company.svelte';
  import Overheard from '../online/Overheard.svelte';
  import Proposal from '../online/Proposal.svelte';
  import Talk from '../online/Talk.svelte';
  import Dock from '../own-dice/Dock.svelte';
  import { useRuleOpener } from '../rulebook/links';
  import type { Hand } from '../table/hand.svelte';
  import Choosing from '../table/special/Choosing.svelte';
  import Offers from '../table/special/Offers.svelte';
  import Troubles from '../table/special/Troubles.svelte';
  import Tutorial from '../tutorial/Tutorial.svelte';
  import type { UmpireKit } from '../umpire/kit';
  import UmpireControls from '../umpire/UmpireControls.svelte';
  import UmpirePanel from '../umpire/UmpirePanel.svelte';
  import Words from '../words/Words.svelte';
  import Controls from './Controls.svelte';
  import GameMenu from './GameMenu.svelte';
  import Hands from './Hands.svelte';
  import Log from './Log.svelte';
  import Moment from './Moment.svelte';
  import Notice from './Notice.svelte';
  import type { Play, SecretsKit, Wire } from './panel';
  import Prompt from './Prompt.svelte';
  import Result from './Result.svelte';
  import ReviewControls from './ReviewControls.svelte';
  import { useSession } from './session.svelte';

  interface Props {
    play: Play<W>;
    /** The phases of a go, spelt as `moment.phase` spells them. */
    phases: readonly string[];
    hand: Hand<W>;
    /** In place of the scene's own button. */
    finish?: W['scene']['pass'];
    /** Whether the orders are given on the table itself, which then takes more of a phone. */
    tall?: boolean;
    /** What the umpire's hand can change. */
    umpire: UmpireKit<W>;
    /** What it hides from a side, if anything. */
    secrets?: SecretsKit<W['scene']>;
    /** Fills its box: a `Table`, or a canvas. */
    table: Snippet;
    /** What the viewer can do now, under the prompt. */
    choices?: Snippet;
    /** What the viewer holds, which stays in sight whatever is being asked. */
    held?: Snippet;
    /** Both sides' pieces, above the log. */
    forces?: Snippet;
    /** A picture for the top of the result. */
    victors?: Snippet;
  }
  let {
    play,
    phases,
    hand,
    finish,
    tall = false,
    umpire: kit,
    secrets,
    table,
    choices,
    held,
    forces,
    victors,
  }: Props = $props();
  const session = useSession();
  const { gathering, realTable, screen, umpire } = session;
  const openRule = useRuleOpener();

  $effect.pre(() => void (umpire.kit = { ...kit, pieceAt: (touch) => hand.eye.pieceAt(touch) }));
  $effect.pre(() => void (screen && secrets && (screen.kit = secrets)));

  const outcome = $derived(session.settled && play.due.type === 'over' ? play.due : null);
  /** The entry whose result has been put away. */
  let dismissed = $state<number | null>(null);
  /** What the page is waiting for. */
  const doing = $derived.by(() => {
    if (outcome) return 'over';
    if (!session.settled) return 'busy';
    return umpire.out ? 'umpire' : (realTable?.wants ?? (play.canAct ? 'yours' : 'busy'));
  });

  const isChoosing = $derived(!!hand.special.order);
  // On a phone the page may have been scrolled down to the log.
  $effect(() => {
    if (isChoosing) scrollTo({ top: 0 });
  });

  let orders: HTMLElement | undefined;
  // A button that vanishes when pressed must not send a keyboard back to the top of the page.
  let usedOrders = !!screen?.closings;
  $effect(() => {
    if (play.canAct && !isChoosing && usedOrders && document.activeElement === document.body)
      orders?.focus({ preventScroll: true });
  });
</script>

<svelte:document
  onfocusin={({ target }) => (usedOrders = target instanceof Node && !!orders?.contains(target))}
/>

<main
  class={{
    tall,
    special: play.scene.special,
    crowded: umpire.out || realTable || screen?.isGlancing,
    secret: screen?.open,
  }}
  style:--shape={Math.min(Math.max(play.scene.width / play.scene.depth, 0.8), 1.5)}
  data-entry={session.still.entry}
  data-state={doing}
>
  <header>
    <a class="button quiet icon" href={to('/')} aria-label="Home" title="Home"><Icon name="back" /></a>
    <h1 class="grow"><bdi>{play.summary.name}</bdi></h1>
    <IconButton icon="book" label="Rulebook" quiet onclick={() => openRule(null)} />
    <GameMenu />
    <div class="moment">
      <Moment {phases} turns={play.scene.turn_limit} />{#if gathering}<Company
          {gathering}
        />{:else if session.teams}<AtOneScreen teams={session.teams} />{/if}
    </div>
  </header>

  <div class="table">
    {@render table()}
    {#if gathering}<Overheard {gathering} />{/if}
    <Notice />
  </div>

  <section class="orders" aria-label="Orders" tabindex="-1" bind:this={orders}>
    <Troubles scene={play.scene} />
    {#if umpire.out}
      <UmpirePanel />
    {:else if !realTable?.wants}
      <Tutorial />
      {#if hand.special.actor === undefined}<Prompt />{/if}
      <HintNote />
      {#if hand.special.order}
        {#if !screen || screen.open || screen.needed === null}
          <Choosing picker={hand.special} isUnseen={!!screen?.open && !screen.isGlancing} />
        {/if}
      {:else}
        <Offers
          picker={hand.special}
          selected={hand.selected}
          others={1}
          onbegin={(action, piece) => hand.begin(action, piece)}
        />
        <div>{@render choices?.()}</div>
      {/if}
      {@render held?.()}
      <p class="goal faint"><span class="eyebrow">To win</span> <Words text={play.scene.goal} /></p>
    {/if}
  </section>

  <div class="controls">
    {#if gathering}<Proposal {gathering} />{/if}
    {#if screen && !session.review && (screen.open || realTable?.wants !== 'order')}<Hands {screen} />{/if}
    {#if session.review}
      <ReviewControls review={session.review} />
    {:else if umpire.out}
      <UmpireControls />
    {:else if realTable?.wants}
      <Dock table={realTable} />
    {:else}
      <Controls finish={finish ?? play.scene.pass} onresult={() => (dismissed = null)} />
    {/if}
  </div>

  <div class="record">
    {#if forces}<section class="forces" aria-label="Forces">{@render forces()}</section>{/if}
    <div class="log paper">
      {#if gathering}<Talk {gathering}><Log lines={session.log} /></Talk>{:else}<Log
          lines={session.log}
        />{/if}
    </div>
  </div>
</main>

{#if outcome && dismissed !== session.still.entry}
  <Result {outcome} banner={victors} onclose={() => (dismissed = session.still.entry)} />
{/if}

<style>
  /* A phone: one column that scrolls, with the controls held under the thumb. */
  main {
    display: flex;
    flex-direction: column;
    min-height: var(--screen);
    background: radial-gradient(ellipse at 50% 40%, #3a2a1d, var(--walnut) 75%);
  }
  main.secret {
    background: radial-gradient(ellipse at 50% 40%, #4a3568, #241a33 75%);
  }
  header {
    display: grid;
    grid-area: head;
    grid-template-columns: auto minmax(0, 1fr) auto auto;
    align-items: center;
    padding: 0 0.3rem;
  }
  h1 {
    color: var(--accent);
    font-size: 1.15rem;
    line-height: 1;
  }
  .moment {
    grid-column: 1 / -1;
    padding: 0 0.5rem 0.3rem;
  }
  /* It leaves room for what is being asked. */
  .table {
    position: relative;
    grid-area: table;
    height: min(100vw / var(--shape) + 2.3rem, max(var(--screen) - var(--spare, 22rem), 15rem));
  }
  .tall:not(:has(:global(.lesson))) {
    --spare: 14rem;
  }
  /* Special rules are offered and asked under the prompt, and not on the table. */
  .tall.special:not(:has(:global(.lesson))) {
    --spare: 19rem;
  }
  .tall .table {
    --shape: 0.8;
  }
  /* The table leaves room under it for the dice pad, the umpire's changes or an open hand. */
  .crowded .table {
    height: min((100vw - 2.3rem) / var(--shape), 44dvh);
  }
  .orders {
    position: relative;
    display: flex;
    flex-direction: column;
    grid-area: orders;
    gap: 0.4rem;
    padding: 0.4rem 0.8rem;
  }
  .goal {
    order: 2;
    margin-top: auto;
    font-size: 0.88rem;
  }
  .controls {
    position: sticky;
    z-index: 1;
    bottom: 0;
    display: flex;
    flex-wrap: wrap;
    grid-area: controls;
    order: 1;
    gap: 0.35rem;
    margin-top: auto;
    padding: 0.5rem 0.8rem 0.6rem;
    border-top: 1px solid var(--line);
    background: var(--surface);
    box-shadow: 0 -6px 14px #0005;
  }
  .record {
    display: flex;
    flex-direction: column;
    grid-area: record;
    gap: 0.4rem;
    min-height: 0;
    padding: 0.6rem;
  }
  .forces {
    position: relative;
  }
  .log {
    height: 20rem;
    overflow: hidden;
    border-radius: var(--radius);
    box-shadow: inset 0 0 24px #a07c3c40;
  }

  /* A tablet or a small window: the table, and one column beside it. */
  @media (min-width: 640px) and (min-aspect-ratio: 6/5) {
    main {
      display: grid;
      grid-template:
        'table head' auto
        'table orders' minmax(0, max-content)
        'table record' minmax(0, 1fr)
        'table controls' auto / minmax(0, 1fr) clamp(18rem, 32vw, 21rem);
      height: var(--screen);
    }
    .table,
    .crowded .table {
      height: auto;
    }
    .controls {
      max-height: 75dvh;
      box-shadow: none;
      overflow-y: auto;
    }
    header,
    .orders {
      background: var(--surface);
    }
    .orders,
    .record {
      overflow-y: auto;
    }
    .log {
      flex: 1 0 9rem;
      order: -1;
      height: auto;
    }
  }

  /* A phone on its side: the column is all for what is being asked, and the record is below the fold. */
  @media (min-width: 640px) and (min-aspect-ratio: 6/5) and (max-height: 500px) {
    main {
      grid-template:
        'table head' auto
        'table orders' minmax(0, 1fr)
        'table controls' auto / minmax(0, 1fr) clamp(20rem, 50vw, 26rem);
    }
    .record {
      position: absolute;
      inset: 100dvh 0 auto;
      grid-area: auto;
    }
    h1 {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
    .moment {
      grid-area: 1 / 2;
      padding: 0 0 0.1rem;
      font-size: 0.85rem;
    }
    .orders {
      gap: 0.25rem;
      padding: 0.25rem 0.5rem;
    }
    .controls {
      position: static;
      max-height: calc(var(--screen) - 2.8rem);
      padding: 0.25rem 0.5rem;
    }
    .log {
      flex: none;
      height: 16rem;
    }
  }

  /* A desk: orders on the left, the record on the right. */
  @media (min-width: 1150px) and (min-aspect-ratio: 7/5) and (min-height: 501px) {
    main {
      grid-template:
        'head table record' auto
        'orders table record' minmax(0, 1fr)
        'controls table record' auto / clamp(17rem, 20vw, 21rem) minmax(0, 1fr) clamp(17rem, 21vw, 24rem);
    }
    header {
      padding-block: 0.35rem;
    }
    .record {
      background: var(--surface);
    }
    .forces {
      flex: none;
      max-height: 52%;
      padding: 0 0.2rem;
      overflow-y: auto;
    }
    .log {
      order: 0;
    }
  }
</style>
