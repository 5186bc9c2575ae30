<!-- @component What a file's special rules say, and what else it changes in the rules. -->
<script lang="ts">
  import Rule from '../../rulebook/Rule.svelte';
  import Trouble from '../../server/Trouble.svelte';
  import Words from '../../words/Words.svelte';
  import { inWords, type Content } from '../../workshop/content';
  import { headingOf, sourceOf, specialIn } from '../../workshop/special/rows';
  import { changesIn } from './changes';

  /** With `isAll` the rules are all that the file has, so it is worth saying if they change nothing. */
  let { content, isAll }: { content: Content; isAll: boolean } = $props();

  const nameOf = (key: string) => key.split('.').map(inWords).join(' › ');
</script>

{#await changesIn(content) then { added, rows, values }}
  {#if added.length}
    <section class="stack">
      <h2>What it adds to the rules</h2>
      {#each added as section (section.id)}<Rule {section} cited={false} />{/each}
      {#each Object.values(specialIn(content)).map(sourceOf) as source, at (at)}
        <details>
          <summary class="faint">The whole text of <bdi>{headingOf(source)}</bdi></summary>
          <pre>{source}</pre>
        </details>
      {/each}
    </section>
  {/if}
  {#if values.length || rows.size}
    <section class="stack">
      <h2>What it changes in the rules</h2>
      <ul class="stack plain-list">
        {#each values as { key, description, value, original }, at (at)}
          <li class="ruled">
            <bdi>{nameOf(key)}</bdi>: <b><Words text={value} /></b>
            <mark>usually <Words text={original ?? []} /></mark>
            <small class="caption">{description}</small>
          </li>
        {/each}
        {#each rows as [row, cells] (row)}
          <li class="ruled">
            <bdi>{nameOf(row)}</bdi> <mark>new</mark>
            <small class="row faint">
              {#each cells as { key, description, value }, at (at)}
                <span title={description}>
                  {nameOf(key.slice(row.length + 1))}: <b><Words text={value} /></b>
                </span>
              {/each}
            </small>
          </li>
        {/each}
      </ul>
    </section>
  {:else if isAll && !added.length}
    <p class="faint">It changes nothing in the rules.</p>
  {/if}
{:catch failure}
  <Trouble {failure} />
{/await}

<style>
  pre {
    font-size: 0.8rem;
    white-space: pre-wrap;
  }
  .row {
    gap: 0 0.9rem;
  }
  .row span {
    min-width: 0;
  }
</style>
