<!-- @component The coach: one thing at a time, with its rule, and a pointer at whatever is meant. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import { isTyping } from '../app/shortcuts';
  import Icon from '../design/Icon.svelte';
  import IconButton from '../design/IconButton.svelte';
  import type { Wire } from '../play/panel';
  import { useSession } from '../play/session.svelte';
  import RuleLink from '../rulebook/RuleLink.svelte';
  import Words from '../words/Words.svelte';
  import type { Bookmark } from './bookmarks';
  import type { Lesson } from './lesson';
  import Pointer from './Pointer.svelte';
  import Sequel from './Sequel.svelte';
  import { isInView, sight, type Sighting } from './sighting';
  import { Tutor } from './tutor.svelte';

  let { lesson, bookmark }: { lesson: Lesson<Wire>; bookmark: Bookmark } = $props();
  const session = useSession();
  const tutor = untrack(() => new Tutor(session, lesson, bookmark));
  const finger = new MediaQuery('pointer: coarse');

  $effect(() => {
    const tap = finger.current ? 'Tap' : 'Click';
    void [session.still, tutor.bookmark];
    if (session.settled && session.connected && !tutor.bookmark.closed) untrack(() => tutor.turn(tap));
  });

  const card = $derived(tutor.page?.card);
  const goals = $derived(tutor.page?.goals ?? []);
  const advice = $derived(card && card.type !== 'end' ? card.advice : null);
  const watching = $derived(!session.settled && session.moment.go !== session.seat);
  const shown = $derived(!tutor.bookmark.closed && !session.review);
  const learnt = $derived(goals.filter(({ state }) => state === 'learnt').length);

  /** Pieces, callouts and the camera all move without a word to us, so the page is looked at this often. */
  const GLANCE = 100;
  let sighting = $state.raw<Sighting | null>(null);
  let inView = $state(false);
  function look() {
    const before = sighting?.cue;
    sighting = sight(advice?.cues ?? []);
    const { cue, at } = sighting ?? {};
    if (at && cue !== before && !isInView(at) && !document.querySelector('dialog[open]'))
      (at.onTable ? at.element.closest('.table') : at.element)?.scrollIntoView({ block: 'nearest' });
    inView = !!at && isInView(at);
  }
  $effect(() => {
    if (!shown || !tutor.isCurrent || !advice) return;
    untrack(look);
    const timer = setInterval(look, GLANCE);
    return () => {
      clearInterval(timer);
      inView = false;
    };
  });

  let byKeyboard = $state(false);
  const cue = $derived(sighting && advice?.cues?.includes(sighting.cue) ? sighting.cue : null);
  const how = $derived((byKeyboard && cue?.keys) || cue?.say);

  let frame = $state<HTMLElement>();
  const takeFocus = () =>
    (frame?.querySelector<HTMLElement>('.primary') ?? frame)?.focus({ preventScroll: true });

  // A button that vanishes when pressed must not send a keyboard back to the top of the page.
  $effect(() => {
    void [card, shown];
    void tick().then(() => {
      const lost = document.activeElement === document.body || document.activeElement === frame;
      if (lost) takeFocus();
    });
  });

  function onkeydown(event: KeyboardEvent) {
    byKeyboard = true;
    if (event.key.toLowerCase() !== 'l' || isTyping(event) || event.ctrlKey || event.metaKey || event.altKey)
      return;
    if (!shown || !frame?.contains(document.activeElement)) takeFocus();
    // A toss lies over the table, and comes after it.
    else
      [...document.querySelectorAll<HTMLElement>('[role=application]')]
        .at(-1)
        ?.focus({ preventScroll: true });
  }
</script>

<svelte:document
  {onkeydown}
  onpointerdown={() => (byKeyboard = false)}
  onscrollcapture={() => shown && tutor.isCurrent && look()}
/>

{#if shown && card}
  <section
    class={['lesson paper slip field', { watching }]}
    aria-label="Lesson"
    aria-keyshortcuts="L"
    aria-busy={!tutor.isCurrent}
    data-card={card.type}
    data-step={'key' in card ? card.key : null}
    tabindex="-1"
    bind:this={frame}
  >
    <header class="inline">
      <h2>
        {#if advice}
          {watching ? 'Watch their reply' : advice.title}
        {:else}
          {learnt === goals.length ? 'You know the game' : 'The end of the lesson'}
        {/if}
      </h2>
      {#if advice && !watching}<RuleLink rule={advice.rule} />{/if}
      <span class="pips" role="img" aria-label="{learnt} of {goals.length} things learnt">
        {#each goals as { key, name, state } (key)}<i class={state} title={name}></i>{/each}
      </span>
      <IconButton icon="close" label="Put the lesson away" quiet onclick={() => tutor.close(true)} />
    </header>

    <div class="words" aria-live="polite" aria-atomic="true">
      {#if !advice}
        <ul class="row plain-list faint">
          {#each goals as { key, name, state } (key)}
            <li class={['inline', state]}>
              <Icon name={state === 'learnt' ? 'tick' : 'minus'} />{name}
              {#if state !== 'learnt'}<span class="unseen">(not tried)</span>{/if}
            </li>
          {/each}
        </ul>
      {:else if !watching}
        <p><Words text={advice.text} /></p>
        {#if how}<p class="how"><Words text={how} /></p>{/if}
      {/if}
    </div>

    {#if !advice}
      <Sequel {lesson} onstay={session.due.type === 'over' ? undefined : () => tutor.close(true)} />
    {:else if !watching}
      <footer class="row">
        {#if card.type === 'note'}
          <button type="button" class="button primary" onclick={() => tutor.pass()}>Next</button>
        {:else}
          <button type="button" class="button quiet skip" onclick={() => tutor.pass()}>
            {card.type === 'task' ? 'Skip' : 'Skip the rest'}
          </button>
          {#if advice.action}
            <button
              type="button"
              class="button"
              onclick={() => tutor.isCurrent && session.act(advice.action)}
            >
              Do it for me
            </button>
          {/if}
        {/if}
        {#if byKeyboard}<small class="faint"><kbd>L</kbd> goes between this card and the table.</small>{/if}
      </footer>
    {/if}
  </section>
  {#if sighting && inView}<Pointer at={sighting.at} from={sighting.from} />{/if}
{:else if tutor.bookmark.closed && !session.review}
  <button
    type="button"
    class="button quiet compact back"
    bind:this={frame}
    onclick={() => tutor.close(false)}
  >
    <Icon name="book" />Back to the lesson
  </button>
{/if}

<style>
  section {
    padding: 0.15rem 0.6rem 0.45rem;
    border-color: #1fb5a6;
    box-shadow: var(--lift);
    font-size: 0.95rem;
  }
  .watching {
    gap: 0;
    padding-bottom: 0.15rem;
  }
  header {
    margin-right: -0.5rem;
  }
  h2 {
    font-size: 1.12rem;
  }
  .pips {
    display: flex;
    gap: 2px;
    margin-left: auto;
  }
  i {
    width: 8px;
    height: 8px;
    border: 1.5px solid #0d6b62;
    border-radius: 50%;
  }
  i.learnt {
    background: #0d6b62;
  }
  i.missed {
    border-color: var(--line);
  }
  .how {
    margin-top: 0.3rem;
    padding: 0.15rem 0.45rem;
    border-radius: 5px;
    background: #d3efe4;
  }
  ul {
    gap: 0.1rem 0.6rem;
    font-size: 0.88rem;
  }
  li {
    gap: 0.1rem;
  }
  li.learnt {
    color: var(--good);
    font-weight: 700;
  }
  footer {
    justify-content: flex-end;
    gap: 0.3rem;
  }
  small {
    flex-basis: 100%;
  }
  .skip {
    margin: 0 auto 0 -0.5rem;
    color: var(--faint);
  }
  section :global(.button) {
    min-height: 2rem;
    font-size: 0.92rem;
  }
  section :global(.icon) {
    min-width: 2rem;
  }
  footer .button {
    padding-inline: 0.6rem;
  }
  footer .primary {
    min-width: 6rem;
  }
  .back {
    flex: none;
    align-self: start;
  }

  /* While the coach speaks, the prompt and the table's own tips would be a second voice. */
  :global(main:has(.lesson:not(.watching, [data-card='end'])) :is(.prompt, .latest, .tip.wood)) {
    display: none;
  }

  :global(main:has(.lesson) .orders .button) {
    scroll-margin-bottom: 4.5rem;
  }

  @media (max-width: 639px), (max-height: 500px) {
    section {
      gap: 0.1rem;
      padding-block: 0 0.3rem;
      font-size: 0.88rem;
      line-height: 1.15;
    }
  }
</style>
