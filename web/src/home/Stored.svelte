<!-- @component Games or campaigns that the server keeps, each with a link and a bin. -->
<script lang="ts">
  import { to } from '../app/router.svelte';
  import Dialog from '../design/Dialog.svelte';
  import IconButton from '../design/IconButton.svelte';
  import SideMark from '../design/SideMark.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import { request } from '../server/request';
  import Trouble from '../server/Trouble.svelte';
  import { ago } from './ago';

  interface Thing {
    id: string;
    name: string;
    /** Beside its name. */
    aside?: string;
    sides: readonly string[];
    /** Who plays each side, where that needs saying. */
    players?: (string | undefined)[];
    blueFirst?: boolean;
    notes: (string | false | null | undefined)[];
    updated: number;
    /** What follows its name, to say what deleting it does. */
    loss: string;
  }
  /** Each has its page at `/games/ID` or `/campaigns/ID`, as `kind` says. */
  let { title, kind, things }: { title: string; kind: 'game' | 'campaign'; things: Thing[] } = $props();

  let kept = $derived(things);
  let shown = $state(6);
  let doomed = $state.raw<Thing | null>(null);
  const attempt = new Attempt();

  async function bin(thing: Thing) {
    await request('DELETE', `/${kind}s/${thing.id}`);
    kept = kept.filter(({ id }) => id !== thing.id);
    doomed = null;
  }
</script>

{#snippet army({ sides, players }: Thing, side: number)}
  <SideMark {side} /> <bdi>{sides[side]}</bdi>{players?.[side] ? ` (${players[side]})` : ''}
{/snippet}

{#if kept.length}
  <section class="stack" aria-label={title}>
    <h2>{title}</h2>
    <ul class="cells plain-list">
      {#each kept.slice(0, shown) as thing (thing.id)}
        <li class="boxed inline">
          <a class="grow" href={to(`/${kind}s/${thing.id}`)}>
            <span><b><bdi>{thing.name}</bdi></b> <small class="faint">{thing.aside}</small></span>
            <span class={{ 'blue-first': thing.blueFirst }}>
              {@render army(thing, 0)}
              {@render army(thing, 1)}
            </span>
            <small class="faint">{[...thing.notes, ago(thing.updated)].filter(Boolean).join(' · ')}</small>
          </a>
          <IconButton
            icon="bin"
            label="Delete {thing.name}"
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
    <p><b><bdi>{thing.name}</bdi></b> {thing.loss}</p>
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
