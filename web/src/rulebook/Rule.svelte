<!-- @component One numbered rule, with the designer's words, our rulings and our additions kept apart. -->
<script lang="ts">
  import type { Block, Origin, Section } from '../wire/protocol';
  import Words from '../words/Words.svelte';

  let { section, cited }: { section: Section; cited: boolean } = $props();

  const MARKS: Record<Origin, string> = { designer: '', ruling: 'Ruling', ours: 'Ours' };
  const changed = $derived(section.keys.filter((key) => key.original));

  /** A paragraph that is nothing but an address. Only in a special rule can that be a user's, and there it stays text. */
  function addressIn(block: Block): string | null {
    if (section.part.startsWith('Special rule:')) return null;
    const [only, ...rest] = block.type === 'paragraph' ? block.text : [];
    return typeof only === 'string' && !rest.length && /^https:\/\/\S+$/.test(only) ? only : null;
  }
</script>

<section class={['stack', { cited }]} tabindex="-1" data-rule={section.id}>
  <h4><span class="id">{section.id}</span> {section.title}</h4>
  {#each section.blocks as block, i (i)}
    {const address = $derived(addressIn(block))}
    {#if address}
      <a href={address} target="_blank" rel="noreferrer">{address.replace('https://', '')}</a>
    {:else if block.type === 'table'}
      <!-- A table that scrolls sideways must be reachable by keyboard. -->
      <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
      <div class="wide" tabindex="0" role="group" aria-label="Table for {section.title}">
        <table>
          <thead>
            <tr>
              {#each block.head as heading, column (column)}<th scope="col">{heading}</th>{/each}
            </tr>
          </thead>
          <tbody>
            {#each block.rows as row, line (line)}
              <tr>
                {#each row as cell, column (column)}<td><Words text={cell} /></td>{/each}
              </tr>
            {/each}
          </tbody>
        </table>
      </div>
    {:else}
      <div class={block.origin}>
        {#if MARKS[block.origin]}<span class="eyebrow">{MARKS[block.origin]}</span>{/if}
        {#if block.type === 'paragraph'}
          <Words text={block.text} />
        {:else}
          <ul>
            {#each block.items as item, line (line)}<li><Words text={item} /></li>{/each}
          </ul>
        {/if}
      </div>
    {/if}
  {/each}
  {#if section.keys.length}
    <details open={changed.length > 0}>
      <summary class="faint">
        Values in force{changed.length ? `: ${changed.length} changed by house rules` : ''}
      </summary>
      <dl>
        {#each section.keys as { key, description, value, original } (key)}
          <dt>
            <code>{key}</code> = <b><Words text={value} /></b>
            {#if original}<mark>usually <Words text={original} /></mark>{/if}
          </dt>
          <dd class="faint">{description}</dd>
        {/each}
      </dl>
    </details>
  {/if}
</section>

<style>
  section {
    gap: 0.55rem;
    margin: 0 -0.6rem;
    padding: 0.6rem;
    border-radius: 8px;
    scroll-margin: 0.5rem;
  }
  .cited {
    background: var(--raised);
    box-shadow: 0 0 0 2px var(--brass);
  }
  h4 {
    font-size: 1.25rem;
  }
  .id {
    color: var(--accent);
  }
  a {
    overflow-wrap: anywhere;
  }
  .ruling,
  .ours {
    padding-left: 0.7rem;
    border-left: 3px solid var(--line);
  }
  .ours {
    border-left: 3px dotted var(--good);
  }
  ul {
    margin: 0;
    padding-left: 1.2rem;
  }
  .wide {
    overflow-x: auto;
  }
  table {
    width: 100%;
    border-collapse: collapse;
    font-size: 0.92rem;
  }
  th,
  td {
    padding: 0.25rem 0.5rem;
    border-bottom: 1px solid var(--line);
    text-align: left;
    vertical-align: top;
  }
  details {
    font-size: 0.9rem;
  }
  summary {
    padding: 0.2rem 0;
  }
  dl {
    margin: 0;
  }
  dd {
    margin: 0 0 0.4rem;
  }
</style>
