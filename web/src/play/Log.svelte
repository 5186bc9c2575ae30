<!-- @component The battle report, which keeps its newest line in view unless the reader has scrolled back. -->
<script lang="ts">
  import RuleLink from '../rulebook/RuleLink.svelte';
  import type { LogLine } from '../wire/protocol';
  import Words from '../words/Words.svelte';

  let { lines }: { lines: readonly LogLine[] } = $props();

  const PAGE = 150;
  let kept = $state(PAGE);
  const first = $derived(Math.max(lines.length - kept, 0));
  let reading = false;

  function keepUp(paper: HTMLElement) {
    void lines;
    if (!reading) paper.scrollTop = paper.scrollHeight;
  }
</script>

<!-- What scrolls must be reachable by keyboard. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div
  class="scroller"
  role="log"
  aria-label="Battle report"
  tabindex="0"
  {@attach keepUp}
  onscroll={({ currentTarget: paper }) =>
    (reading = paper.scrollHeight - paper.scrollTop - paper.clientHeight > 60)}
>
  {#if first > 0}
    <button type="button" class="button quiet" onclick={() => (kept += PAGE)}>Show earlier lines</button>
  {/if}
  {#each lines.slice(first) as { text, rule, weight, undone, order }, i (first + i)}
    <p class={[weight, { undone, order, note: rule === null && !order }]}>
      {#if undone}<span class="unseen">Undone:</span>{/if}
      {#if order}<span class="unseen">Order:</span>{/if}
      <span class="words grow"><Words {text} /></span>
      {#if rule && weight !== 'heading'}<RuleLink {rule} tabbable={first + i >= lines.length - 3} />{/if}
    </p>
  {:else}
    <p class="faint">Each move and every die will be told here, with a link to its rule.</p>
  {/each}
</div>

<style>
  div {
    height: 100%;
    padding: 0.3rem 0.4rem 0.6rem 0.75rem;
    font-size: 0.9rem;
    line-height: 1.3;
  }
  p {
    display: flex;
    align-items: baseline;
    gap: 0.2rem;
    padding: 0.12rem 0;
  }
  .heading {
    margin: 0.45rem 0.35rem 0.15rem 0;
    border-bottom: 1px solid var(--line);
    font: 700 1rem var(--serif);
    font-variant-numeric: lining-nums;
  }
  .major {
    margin: 0.15rem 0 0.15rem -0.4rem;
    padding-left: 0.4rem;
    border-radius: 5px;
    background: #e9d7ab;
    font-weight: 700;
  }
  .order {
    margin: 0.15rem 0 0 -0.45rem;
    padding-left: 0.3rem;
    border-left: 0.15rem solid var(--amber);
  }
  .note,
  .undone {
    color: var(--faint);
  }
  .undone .words {
    text-decoration: line-through;
  }
  .button {
    width: 100%;
  }
</style>
