<!-- @component One file, open: its name and what can be done with it, what is wrong with it, and its editor. -->
<script lang="ts" module>
  /** It outlives the page, so that one comes back from a trial to the same place. */
  let left: { id: string; view: string; editing: string | null } | undefined;
</script>

<script lang="ts">
  import { onDestroy, tick, untrack } from 'svelte';
  import { to } from '../app/router.svelte';
  import Icon from '../design/Icon.svelte';
  import IconButton from '../design/IconButton.svelte';
  import { provideRuleOpener } from '../rulebook/links';
  import RulebookDialog from '../rulebook/RulebookDialog.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import { links } from '../share/routes';
  import Share from '../share/Share.svelte';
  import type { Rulebook } from '../wire/protocol';
  import { provideBench, type Bench } from './bench.svelte';
  import { isWithin, textOf, valueAt } from './content';
  import { drafts } from './drafts';
  import { exportFile } from './export';
  import { flawOf } from './flaw';
  import Field from './form/Field.svelte';
  import Fields from './form/Fields.svelte';
  import FlawNote from './form/FlawNote.svelte';
  import { rulebookOf } from './rulebook';
  import RulesForm from './rules/RulesForm.svelte';
  import Editor from './scenario/Editor.svelte';
  import { KINDS, titleOf } from './shelf';
  import SpecialRules from './special/SpecialRules.svelte';
  import Tabs from './Tabs.svelte';
  import { provideTrial, Trial } from './trial.svelte';
  import Trials from './Trials.svelte';

  let props: { bench: Bench; rulebook: Rulebook } = $props();
  const { bench, rulebook } = untrack(() => props);
  provideBench(bench);
  provideTrial(new Trial(bench));
  onDestroy(() => {
    bench.keepDraft();
    left = { id: bench.id, view, editing };
  });
  const { kind, kit } = bench;
  const houseRules = bench.shelved.filter((label) => label.kind === 'house_rules');
  /** An army's file goes by the army's name, unless it has one of its own. */
  const namePath = kind === 'army' && !bench.content['name'] ? ['army', 'name'] : ['name'];
  const name = $derived(textOf(valueAt(bench.content, namePath)));

  const requests = new Attempt();
  const specials = $derived(Object.keys(bench.special).length);
  const counted = (label: string, count: number) => (count ? `${label} (${count})` : label);
  const views = $derived([
    ...(kind === 'house_rules' ? [] : [{ value: 'file', label: kind === 'scenario' ? 'Table' : 'Army' }]),
    {
      value: 'rules',
      label: counted('House rules', bench.changes.length),
      short: counted('Rules', bench.changes.length),
    },
    { value: 'special', label: counted('Special rules', specials), short: counted('Special', specials) },
  ]);
  const firstView = () =>
    kind !== 'house_rules' ? 'file' : specials && !bench.changes.length ? 'special' : 'rules';
  let view = $state(left?.id === bench.id ? left.view : firstView());
  /** The key of the special rule whose text is open. */
  let editing = $state(left?.id === bench.id ? left.editing : null);

  let reading = $state.raw<{
    rule: string | null;
    book: Promise<Rulebook>;
    leftOut: Promise<string[]>;
  } | null>(null);
  function read(rule: string | null) {
    const asked = rulebookOf(bench.content);
    reading = {
      rule,
      book: asked.then(({ book }) => book),
      leftOut: asked.then(
        ({ leftOut }) => leftOut,
        () => [],
      ),
    };
  }
  provideRuleOpener(read);

  /** Long enough that a number is not judged between its digits. */
  const PAUSE = 200;
  $effect(() => {
    void bench.content;
    requests.failure = null;
    const timer = setTimeout(() => bench.check(), PAUSE);
    return () => clearTimeout(timer);
  });

  let main: HTMLElement;
  $effect.pre(() => {
    const path = bench.sought?.path;
    if (path === undefined) return;
    if (isWithin(path, 'rules.special')) view = 'special';
    else view = kind === 'house_rules' || isWithin(path, 'rules') ? 'rules' : 'file';
    editing = /^rules\.special\.(.*)\.source$/.exec(path)?.[1] ?? null;
    void tick().then(() => focusOn(path));
  });

  /** Goes to the innermost part of the form that holds a path. */
  function focusOn(path: string) {
    const parts = [...main.querySelectorAll<HTMLElement>('[data-path]')];
    const part = parts.findLast(({ dataset }) => isWithin(path, dataset['path'] ?? ''));
    part?.querySelector<HTMLElement>('input, select, textarea')?.focus({ preventScroll: true });
    part?.scrollIntoView({ block: 'center' });
    bench.sought = null;
  }

  const warning = $derived(
    bench.warnings.map((each) => ({ ...each, message: `Warning: ${each.message}` })).at(0),
  );
  const { failure } = $derived(requests);
  const trouble = $derived(failure ? flawOf(failure) : (bench.flaw ?? warning));

  async function attempt(deed: () => Promise<unknown>) {
    await requests.once(deed);
    const path = requests.failure?.problem?.path;
    if (path) bench.sought = { path };
  }

  const save = () => bench.isSaved || attempt(() => bench.save());

  function onkeydown(event: KeyboardEvent) {
    if (!(event.ctrlKey || event.metaKey) || reading) return;
    const key = event.key.toLowerCase();
    const isTyping =
      event.target instanceof Element &&
      event.target.matches('[type=text], [type=search], textarea, [contenteditable]');
    if (key === 's') void save();
    else if (isTyping) return;
    else if (key === 'y' || (key === 'z' && event.shiftKey)) bench.redo();
    else if (key === 'z') bench.undo();
    else return;
    event.preventDefault();
  }
</script>

<svelte:head><title>{titleOf({ name, kind })} · Workshop · Sandtable</title></svelte:head>
<svelte:window
  {onkeydown}
  onbeforeunload={(event) => {
    bench.keepDraft();
    if (drafts.atRisk()) event.preventDefault();
  }}
/>

<div class="bench" style={kit?.colours}>
  <header class="inline">
    <a
      class="button icon quiet"
      href={to('/workshop')}
      aria-label="Back to the workshop"
      title="Back to the workshop"
    >
      <Icon name="back" />
    </a>
    <div class="name">
      <h1 class="eyebrow clipped">{KINDS[kind]} · {bench.game.title}</h1>
      <input
        type="text"
        aria-label="Name of the file"
        placeholder="Give it a name"
        maxlength="200"
        value={name}
        oninput={({ currentTarget }) => bench.set(namePath, currentTarget.value || undefined, 'name')}
      />
    </div>
    <div class="inline">
      <Share
        kind={kind === 'game' ? 'own_game' : kind}
        label="Share"
        shrinks
        title={titleOf({ name, kind })}
        wrap={() => bench.readTexts().then(links.ofFile)}
      />
      <button
        type="button"
        class="button export"
        aria-label="Export as a TOML file"
        onclick={() => attempt(() => exportFile(bench.content))}
      >
        <Icon name="save" /><span class="wide">Export</span>
      </button>
      <button type="button" class="button" aria-disabled={bench.isSaved} onclick={save}>
        {#if bench.isSaved}<Icon name="tick" /> Saved{:else}Save{/if}
      </button>
    </div>
    {#if kind !== 'army'}<Trials {attempt} />{/if}
  </header>

  <section class="strip inline" aria-label="State of the file">
    <Tabs label="View" options={views} value={view} onchoose={(chosen) => (view = chosen)} />
    <div class={['verdict inline grow', { troubled: trouble }]} role="status" data-checked={bench.isChecked}>
      {#if trouble}
        <FlawNote flaw={{ ...trouble, help: '' }} />
        {#if failure?.kind === 'stale' || (failure?.kind === 'not_found' && bench.saved)}
          <button
            type="button"
            class="button compact"
            onclick={() => attempt(() => bench.save({ asCopy: true }))}
          >
            Save as a copy
          </button>
        {:else if trouble.path}
          <button
            type="button"
            class="button compact"
            onclick={() => (bench.sought = { path: trouble.path })}
          >
            Show me
          </button>
        {/if}
      {:else}
        <p class="faint">
          {bench.isSaved
            ? 'On your shelf, and on the new-game screen.'
            : 'Not saved yet. This browser keeps your changes.'}
        </p>
      {/if}
    </div>
    <div class="history">
      <IconButton
        icon="undo"
        label="Undo"
        data-repeats
        quiet
        disabled={!bench.canUndo}
        onclick={() => bench.undo()}
      />
      <span class="redo">
        <IconButton
          icon="undo"
          label="Redo"
          data-repeats
          quiet
          disabled={!bench.canRedo}
          onclick={() => bench.redo()}
        />
      </span>
      <IconButton icon="book" label="Rulebook" quiet onclick={() => read(null)} />
    </div>
  </section>

  <main bind:this={main}>
    {#if view === 'special'}
      <SpecialRules bind:editing />
    {:else if view === 'rules'}
      <RulesForm sections={rulebook.sections}>
        {#if kind === 'house_rules'}<div class="about">
            <Field path={['text']} help="What these rules are for. The new-game screen shows it." />
          </div>
        {:else if houseRules.length}
          <div class="about">
            <select
              aria-label="Add saved house rules"
              onchange={({ currentTarget }) => {
                const id = currentTarget.value;
                currentTarget.value = '';
                void attempt(() => bench.adopt(id));
              }}
            >
              <option value="">Add saved house rules…</option>
              {#each houseRules as label (label.id)}<option value={label.id}>{titleOf(label)}</option>{/each}
            </select>
          </div>
        {/if}
      </RulesForm>
    {:else if kind === 'scenario' && kit}
      <Editor {kit} />
    {:else}
      <div class="plain paper scroller">
        <Fields
          path={kind === 'army' ? ['army'] : []}
          except={kind === 'army' ? [] : ['game', 'name', 'rules', 'army']}
        />
      </div>
    {/if}
  </main>
</div>

{#if reading}
  <RulebookDialog rule={reading.rule} book={reading.book} onclose={() => (reading = null)}>
    {#await reading.leftOut then leftOut}
      {#if leftOut.length}
        <p class="left-out slip" role="alert">
          Shown without what has a flaw in your form: <b>{leftOut.join(', ')}</b>. The usual value stands in.
        </p>
      {/if}
    {/await}
  </RulebookDialog>
{/if}

<style>
  .bench {
    display: grid;
    grid-template: auto auto minmax(0, 1fr) / minmax(0, 1fr);
    height: var(--screen);
    min-height: 30rem;
    background: radial-gradient(60rem 32rem at 40% 40%, #6b4a2855, #0000), #261b13;
  }
  header,
  .strip {
    position: relative;
    gap: 0.3rem 0.8rem;
    padding: 0.4rem 0.6rem 0;
  }
  .name {
    flex: 1 1 6rem;
    min-width: 0;
    margin-left: -0.7rem;
  }
  h1 {
    padding-left: 0.35rem;
  }
  .name input {
    width: 28rem;
    min-height: 2rem;
    padding: 0 0.3rem;
    border-color: transparent;
    border-bottom: 1px dashed var(--line);
    border-radius: 0;
    background: none;
    font: 700 1.35rem var(--serif);
  }
  .name input::placeholder {
    color: var(--faint);
  }
  .history {
    display: flex;
    margin-left: auto;
  }
  .redo :global(svg) {
    scale: -1 1;
  }
  .strip {
    padding-block: 0.1rem 0.3rem;
  }
  .strip > :global([role='group']) {
    flex: none;
  }
  .verdict {
    padding-left: 0.4rem;
    font-size: 0.92rem;
  }
  /* One line, so that the table does not move under a drag when a flaw comes or goes. */
  .verdict :global(p) {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .verdict .button {
    flex: none;
  }
  main {
    min-height: 0;
  }
  .left-out {
    border-color: var(--bad);
    background: var(--raised);
  }
  .about {
    padding-top: 0.5rem;
  }
  .plain {
    max-width: 56rem;
    height: 100%;
    margin: auto;
    padding: 0.8rem;
    border-radius: var(--radius) var(--radius) 0 0;
  }
  @media (max-width: 760px) {
    header {
      flex-wrap: wrap;
    }
    .export {
      min-width: 2.5rem;
      padding: 0;
    }
    .strip {
      column-gap: 0;
    }
    .wide,
    .verdict:not(.troubled) p {
      display: none;
    }
    .troubled {
      position: fixed;
      inset: auto 0 0;
      z-index: 2;
      padding: 0.4rem 0.7rem;
      background: var(--walnut);
    }
    .troubled :global(p) {
      flex: 1;
      white-space: normal;
    }
    .bench:has(.troubled) :global(:is(.panel, .chapters)) {
      padding-bottom: 5rem;
    }
  }
</style>
