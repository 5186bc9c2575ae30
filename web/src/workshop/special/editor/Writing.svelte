<!-- @component A text in the language, with what is wrong in it and the reference. It fills its box. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { on } from 'svelte/events';
  import IconButton from '../../../design/IconButton.svelte';
  import type { WordGroup } from '../../../wire/protocol';
  import type { Flaw } from '../../flaw';
  import type { Crib } from './grammar';
  import Reference from './Reference.svelte';
  import { RuleView } from './view';

  interface Props {
    /** Null leaves the text as it is. */
    source: string | null;
    onchange: (source: string) => void;
    groups: WordGroup[];
    crib: Crib;
    /** What to mark in the text, once it `isChecked` as it stands. */
    mistake: Flaw | null;
    isChecked: boolean;
    isFlawed: boolean;
    verdict: Snippet;
    tools: Snippet;
  }
  let { source, onchange, groups, crib, mistake, isChecked, isFlawed, verdict, tools }: Props = $props();

  let view = $state.raw<RuleView>();
  /** On a narrow screen the reference takes the place of the text. */
  let isReading = $state(false);

  function mount(parent: HTMLElement) {
    const made = untrack(
      () => new RuleView(parent, { source: source ?? '', reference: () => groups, onchange }),
    );
    view = made;
    return () => made.destroy();
  }

  $effect(() => {
    const text = source;
    if (text !== null) untrack(() => view?.show(text));
  });
  $effect(() => {
    if (isChecked) view?.mark(mistake);
  });

  /** How many pixels at the foot of the page are under a phone's keyboard. */
  let covered = $state(0);
  $effect(() => {
    const seen = visualViewport;
    if (!seen) return;
    return on(seen, 'resize', () => (covered = Math.max(0, innerHeight - seen.height * seen.scale)));
  });

  function showMistake() {
    isReading = false;
    const span = mistake?.span;
    if (span) requestAnimationFrame(() => view?.select(span));
  }
</script>

<div class={['desk', { reading: isReading }]} style:--covered="{covered}px">
  <!-- A letter may be typed twice running. -->
  <div class="text" data-repeats {@attach mount}></div>
  <div class={['said slip inline', { flawed: isFlawed }]} role="status" aria-label="What is wrong with it">
    <div class="grow">{@render verdict()}</div>
    {#if mistake?.span}<button type="button" class="button compact" onclick={showMistake}>
        Show me
      </button>{/if}
  </div>
  <aside aria-label="Reference"><Reference {groups} {crib} /></aside>
  <div class="tools row">
    <span class="turn">
      <IconButton
        icon="book"
        label="Reference"
        aria-pressed={isReading}
        onclick={() => (isReading = !isReading)}
      />
    </span>
    <span class="grow"><small class="caption kept">Your text is kept as you type.</small></span>
    {@render tools()}
  </div>
</div>

<style>
  .desk {
    position: absolute;
    inset: 0 clamp(0.4rem, 2vw, 1.2rem) clamp(0.4rem, 2vh, 1rem);
    display: grid;
    margin-bottom: clamp(0px, var(--covered), 100dvh - 19rem);
    grid-template: 'text aside' minmax(0, 1fr) 'said aside' auto 'tools tools' auto / minmax(0, 1fr) 17rem;
    gap: 0.4rem 0.9rem;
  }
  .text {
    grid-area: text;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 7px;
  }
  .text:focus-within {
    border-color: var(--focus);
    box-shadow: 0 0 0 1px var(--focus);
  }
  .said {
    grid-area: said;
    border-color: var(--good);
    background: var(--raised);
  }
  .flawed {
    border-color: var(--bad);
  }
  .said .button {
    flex: none;
  }
  aside {
    display: grid;
    grid-area: aside;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
    gap: 0.4rem;
  }
  .tools {
    grid-area: tools;
    gap: 0.3rem;
  }
  .turn {
    display: none;
  }
  @media (max-width: 760px) {
    .desk {
      grid-template: 'text' minmax(0, 1fr) 'said' auto 'tools' auto / minmax(0, 1fr);
    }
    .turn {
      display: flex;
    }
    aside {
      grid-area: text;
    }
    .tools > :global(.button:not(.icon)) {
      padding-inline: 0.5rem;
    }
    .kept,
    .reading .text,
    .desk:not(.reading) aside {
      display: none;
    }
  }
  @media (max-width: 760px) and (max-height: 420px) and (min-width: 600px) {
    .desk {
      grid-template: 'text text' minmax(0, 1fr) 'said tools' auto / minmax(0, 1fr) auto;
    }
    .tools {
      align-self: end;
      max-width: 21rem;
    }
  }
</style>
