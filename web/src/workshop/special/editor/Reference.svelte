<!-- @component The crib of the grammar and the game's words, to search. -->
<script lang="ts">
  import type { WordGroup } from '../../../wire/protocol';
  import { quoted } from '../../flaw';
  import type { Crib } from './grammar';

  let { groups, crib }: { groups: WordGroup[]; crib: Crib } = $props();

  let search = $state('');
  const sought = $derived(
    search
      .toLowerCase()
      .split(/[\s_]+/)
      .filter(Boolean),
  );

  const parts = $derived([
    ...crib.map(({ title, patterns }) => ({ title, text: '', patterns, isCrib: true })),
    ...groups.map(({ title, text, entries }) => ({
      title,
      text,
      isCrib: false,
      patterns: entries.map(({ name, takes, gives, text }) => ({
        code: takes.length ? `${name} (${takes.join(', ')})` : name,
        text: gives ? `${text} It is ${gives}.` : text,
      })),
    })),
  ]);
  const shown = $derived(
    parts
      .map((part) => ({
        ...part,
        patterns: part.patterns.filter(({ code, text }) =>
          sought.every((word) => `${code} ${text}`.toLowerCase().includes(word)),
        ),
      }))
      .filter(({ patterns }) => patterns.length),
  );
</script>

<input
  type="search"
  aria-label="Search the reference"
  placeholder="Search the reference"
  bind:value={search}
/>
<div class="scroller">
  {#if !sought.length}
    <p class="caption">
      Prose goes in the rulebook. What stands between <code>```rules</code> and <code>```</code> is played.
      <span class="keys">
        <kbd>Ctrl</kbd>+<kbd>Space</kbd> offers words. <kbd>Tab</kbd> sets a line in, or after <kbd>Esc</kbd> leaves
        the text.
      </span>
    </p>
  {/if}
  {#each shown as { title, text, patterns, isCrib }, at (title)}
    {#if !sought.length && isCrib !== shown[at - 1]?.isCrib}
      <h3 class="eyebrow">{isCrib ? 'How to write it' : 'The words of this game'}</h3>
    {/if}
    <details open={sought.length > 0}>
      <summary>{title}</summary>
      {#if text}<p class="caption">{quoted(text)}</p>{/if}
      <dl>
        {#each patterns as { code, text } (code)}
          <dt><code>{code}</code></dt>
          <dd class="caption">{quoted(text)}</dd>
        {/each}
      </dl>
    </details>
  {:else}
    <p class="faint">Nothing mentions “{search}”.</p>
  {/each}
</div>

<style>
  div {
    min-height: 0;
  }
  h3 {
    margin-top: 0.7rem;
  }
  summary {
    padding-block: 0.2rem;
    font-weight: 700;
  }
  dl {
    margin: 0 0 0.6rem;
  }
  dt {
    margin-top: 0.45rem;
    line-height: 1.15;
    white-space: pre-wrap;
  }
  dt code {
    color: var(--accent);
    font:
      0.78rem ui-monospace,
      Menlo,
      Consolas,
      monospace;
  }
  dd {
    margin: 0;
  }
  @media (pointer: coarse) {
    .keys {
      display: none;
    }
  }
</style>
