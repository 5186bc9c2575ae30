<!-- @component One exact answer: a chance, or a mean. -->
<script lang="ts">
  import type { Exact } from '../wire/protocol';
  import { percent } from '../words/chance';

  let { meaning, exact, isMean }: { meaning: string; exact: Exact; isMean: boolean } = $props();
</script>

<div class="answer">
  <b>{isMean ? exact.value.toFixed(2) : percent(exact)}</b>
  <p>{meaning} <small class="caption">exactly {exact.fraction}</small></p>
  {#if !isMean}<span class="meter" style:--share="{100 * exact.value}%"></span>{/if}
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
    overflow-wrap: anywhere;
  }
  span {
    grid-column: span 2;
  }
</style>
