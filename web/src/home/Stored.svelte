<!-- @component Games or campaigns that the server keeps, each with a link and a bin. -->
<script lang="ts" generics="Thing extends { id: string }">
  import type { Snippet } from 'svelte';
  import Dialog from '../design/Dialog.svelte';
  import IconButton from '../design/IconButton.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';

  interface Props {
    title: string;
    things: Thing[];
    /** What each is. Its page is at `/games/ID` or `/campaigns/ID`. */
    kind: 'game' | 'campaign';
    nameOf: (thing: Thing) => string;
    /** What follows its name, to say what deleting it does. */
    lossOf: (thing: Thing) => string;
    remove: (thing: Thing) => Promise<unknown>;
    /** Beside its name. */
    aside?: (thing: Thing) => string | undefined;
    lines: Snippet<[Thing]>;
  }
  let { title, things, kind, nameOf, lossOf, remove, aside, lines }: Props = $props();

  let kept = $derived(things);
  let shown = $state(6);
  let doomed = $state.raw<Thing | null>(null);
  const attempt = new Attempt();

  async function bin(thing: Thing) {
    await remove(thing);
    kept = kept.filter(({ id }) => id !== thing.id);
    doomed = null;
  }
</script>

{#if kept.length}
  <section class="stack" aria-label={title}>
    <h2>{title}</h2>
    <ul class="cells plain-list">
      {#each kept.slice(0, shown) as thing (thing.id)}
        <li class="boxed inline">
          <a class="grow" href="/{kind}s/{thing.id}">
            <span><b><bdi>{nameOf(thing)}</bdi></b> <small class="faint">{aside?.(thing)}</small></span>
            {@render lines(thing)}
          </a>
          <IconButton
            icon="bin"
            label="Delete {nameOf(thing)}"
            quiet
            onclick={() => ([doomed, attempt.failure] = [thing, null])}
          />
        </li>
      {/each}
    </ul>
    {#if kept.length > shown}
      <button type="button" class="button quiet" onclick={() => (shown += 30)}>
        Show more of {kept.length}
      </button>
    {/if}
  </section>
{/if}

{#if doomed}
  {const thing = $derived(doomed)}
  <Dialog title="Delete this {kind}?" dismiss="Keep it" onclose={() => (doomed = null)}>
    <p><b><bdi>{nameOf(thing)}</bdi></b> {lossOf(thing)}</p>
    <Trouble failure={attempt.failure} />
    {#snippet buttons()}
      <button type="button" class="button primary" onclick={() => attempt.run(() => bin(thing))}>
        Delete
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  ul {
    --least: 20rem;
  }
  li {
    gap: 0;
    padding: 0 0.3rem 0 0;
  }
  li:has(a:hover) {
    border-color: var(--accent);
  }
  a {
    display: grid;
    padding: 0.55rem 0.8rem;
    color: inherit;
    text-decoration: none;
    overflow-wrap: anywhere;
  }
  a b {
    color: var(--accent);
    font: 700 1.15rem var(--serif);
  }
</style>
