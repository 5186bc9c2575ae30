<!-- @component Every house rule of the game, made from its schema and set out as the rulebook is. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '../../design/Icon.svelte';
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import type { Section } from '../../wire/protocol';
  import { useBench } from '../bench.svelte';
  import Field from '../form/Field.svelte';
  import { schemaAt } from '../schema';
  import { chaptersOf } from './chapters';
  import OwnPictures from './OwnPictures.svelte';
  import RuleTable from './RuleTable.svelte';

  let { sections, children }: { sections: readonly Section[]; children?: Snippet } = $props();
  const bench = useBench();
  const id = $props.id();
  const schema = schemaAt(bench.schema, ['rules']);

  let search = $state('');
  /** The changes as they were when the box was ticked, so that a key does not vanish while it is retyped. */
  let only = $state.raw<string[] | null>(null);
  $effect.pre(() => {
    if (bench.sought) [search, only] = ['', null];
  });

  const chapters = $derived(chaptersOf(schema, bench.rules, sections, { search, only }));
  const changesIn = (rule: string) =>
    bench.changes.filter((path) => schemaAt(schema, [path.split('.')[1] ?? ''])['x-rule'] === rule).length;
</script>

<div class="rules">
  <nav class="scroller" aria-label="Rules">
    {#each chapters as { rule, title } (rule)}
      <button
        type="button"
        class="bare"
        onclick={() => document.getElementById(`${id}-${rule}`)?.scrollIntoView()}
      >
        <b>{rule}</b>
        <span>{title}</span>
        {#if changesIn(rule)}<mark class="count">
            {changesIn(rule)}<span class="unseen"> changed</span>
          </mark>{/if}
      </button>
    {/each}
  </nav>

  <div class="chapters paper scroller">
    {@render children?.()}
    <div class="filters row">
      <input type="search" aria-label="Search the rules" placeholder="Search the rules" bind:value={search} />
      <label class="row">
        <input type="checkbox" bind:checked={() => !!only, (on) => (only = on ? bench.changes : null)} />
        Only what differs ({bench.changes.length})
      </label>
      <OwnPictures />
      {#if bench.changes.length}
        <button type="button" class="button quiet" aria-label="Reset all" onclick={() => bench.resetRules()}>
          <Icon name="bin" /> <span class="wide">Reset all</span>
        </button>
      {/if}
    </div>
    {#each chapters as { rule, title, keys, tables } (rule)}
      <section id="{id}-{rule}">
        <header class="inline">
          <h2>{title}</h2>
          <RuleLink {rule} />
        </header>
        <div class="keys cells">
          {#each keys as key (key)}<Field path={['rules', key]} />{/each}
        </div>
        {#each tables as { key, rows } (key)}<RuleTable table={key} {rows} />{/each}
      </section>
    {:else}
      <p class="none faint">
        {search ? `No rule mentions “${search}”.` : 'Nothing differs from the original yet.'}
      </p>
    {/each}
  </div>
</div>

<style>
  .rules {
    display: grid;
    grid-template-columns: 13rem minmax(0, 56rem);
    justify-content: center;
    gap: 1rem;
    height: 100%;
    min-height: 0;
    padding: 0 0.6rem;
  }
  nav {
    padding: 0.3rem;
  }
  nav button {
    position: relative;
    display: flex;
    align-items: baseline;
    gap: 0.4rem;
    width: 100%;
    padding: 0.25rem 0.4rem;
    border-radius: 6px;
  }
  nav button:hover {
    background: var(--raised);
  }
  nav b {
    flex: 0 0 1.9rem;
    color: var(--accent);
    font-size: 0.85rem;
  }
  mark {
    margin-left: auto;
  }
  .chapters {
    padding: 0 0.8rem 2rem;
    border-radius: var(--radius) var(--radius) 0 0;
    scroll-padding-top: 4rem;
  }
  .filters {
    position: sticky;
    top: 0;
    z-index: 1;
    gap: 0 0.9rem;
    padding: 0.6rem;
    border-bottom: 3px double var(--line);
    background: var(--surface);
  }
  [type='search'] {
    flex: 1 1 5rem;
    min-width: 0;
  }
  section {
    padding: 0.8rem 0 0.6rem;
    border-bottom: 1px solid var(--line);
  }
  header {
    padding: 0 0.75rem 0.2rem;
  }
  .keys {
    --least: 19rem;
    gap: 0.2rem 1.4rem;
  }
  .none {
    padding: 2rem;
    text-align: center;
  }
  @media (max-width: 760px) {
    .rules {
      grid-template-columns: minmax(0, 1fr);
      padding: 0;
    }
    nav,
    .wide {
      display: none;
    }
    .filters {
      gap: 0 0.4rem;
    }
    .filters .button {
      padding-inline: 0.4rem;
    }
    .chapters {
      padding-inline: 0.1rem;
    }
  }
</style>
