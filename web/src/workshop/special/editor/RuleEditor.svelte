<!-- @component The text of one special rule, with what is wrong in it and the reference. Each key goes straight into the file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { on } from 'svelte/events';
  import Dialog from '../../../design/Dialog.svelte';
  import Icon from '../../../design/Icon.svelte';
  import IconButton from '../../../design/IconButton.svelte';
  import { Attempt } from '../../../server/attempt.svelte';
  import Trouble from '../../../server/Trouble.svelte';
  import type { WordGroup } from '../../../wire/protocol';
  import { useBench } from '../../bench.svelte';
  import { dotted, valueAt } from '../../content';
  import { downloadRule } from '../../export';
  import FlawNote from '../../form/FlawNote.svelte';
  import { files } from '../../shelf';
  import { headingOf, sourceOf } from '../rows';
  import TryRule from '../TryRule.svelte';
  import Reference from './Reference.svelte';
  import { RuleView } from './view';

  let props: { key: string; onclose: () => void } = $props();
  const { key, onclose } = untrack(() => props);
  const bench = useBench();

  const path = ['rules', 'special', key, 'source'];
  const source = $derived(sourceOf(valueAt(bench.special, [key])));
  const title = $derived(headingOf(source));
  const mistake = $derived(bench.flaw?.path === dotted(path) ? bench.flaw : null);

  const attempt = new Attempt();
  let groups = $state.raw<WordGroup[]>([]);
  void attempt.run(async () => (groups = await files.words(bench.game.key)));

  let view = $state.raw<RuleView>();
  /** On a narrow screen the reference takes the place of the text. */
  let isReading = $state(false);

  function mount(parent: HTMLElement) {
    const made = new RuleView(parent, {
      source: untrack(() => source),
      reference: () => groups,
      // One sitting is one step of the workshop's undo.
      onchange: (text) => bench.set(path, text, path),
    });
    view = made;
    return () => made.destroy();
  }

  $effect(() => {
    const text = source;
    if (Object.hasOwn(bench.special, key)) untrack(() => view?.show(text));
  });
  $effect(() => {
    if (bench.isChecked) view?.mark(mistake);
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

<Dialog {title} shape="wide" {onclose}>
  <div class={['desk', { reading: isReading }]} style:--covered="{covered}px">
    <!-- A letter may be typed twice running. -->
    <div class="text" data-repeats {@attach mount}></div>
    <div
      class={['said slip inline', { flawed: bench.flaw }]}
      role="status"
      aria-label="What is wrong with it"
    >
      <div class="grow">
        {#if bench.flaw}
          {#if !mistake}<small class="caption">Elsewhere in this file:</small>{/if}
          <FlawNote flaw={bench.flaw} />
        {:else if bench.silence}
          <Trouble failure={bench.silence} />
        {:else}
          <p class="inline"><Icon name="tick" /> No mistakes.</p>
        {/if}
      </div>
      {#if mistake?.span}<button type="button" class="button compact" onclick={showMistake}>
          Show me
        </button>{/if}
    </div>
    <aside aria-label="Reference">
      <Reference {groups} />
      <Trouble failure={attempt.failure} />
    </aside>
    <div class="tools row">
      <span class="turn">
        <IconButton
          icon="book"
          label="Reference"
          aria-pressed={isReading}
          onclick={() => (isReading = !isReading)}
        />
      </span>
      <IconButton
        icon="save"
        label="Download as a Markdown file"
        onclick={() => downloadRule(title, source)}
      />
      <span class="grow"><small class="caption kept">Your text is kept as you type.</small></span>
      <TryRule {key} {title} />
    </div>
  </div>
</Dialog>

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
