<!-- @component One exact answer: a chance, or a mean. -->
<script lang="ts">
  import type { Exact } from '../wire/protocol';
  import { percent } from '../words/chance';

  let { meaning, exact, isMean }: { meaning: string; exact: Exact; isMean: boolean } = $props();
</script>

<div class="answer">
  <b>{isMean ? exact.value.toFixed(2) : percent(exact)}</b>
  <p>{meaning} <small class="faint">exactly {exact.fraction}</small></p>
  {#if !isMean}<span style:--chance="{100 * exact.value}%"></span>{/if}
</div>

<style>
  .answer {
    display: grid;
    grid-template-columns: 6rem minmax(0, 1fr);
    align-items: center;
    gap: 0.3rem 0.6rem;
  }
  b {
    color: var(--accent);
    font: 800 2.4rem / 1 var(--serif);
    font-variant-numeric: lining-nums;
  }
  small {
    display: block;
    overflow-wrap: anywhere;
  }
  span {
    grid-column: span 2;
    height: 0.45rem;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--accent) var(--chance), var(--line) 0);
  }
</style>
