<!-- @component The running total against the budget, and every reason why the list is not legal. -->
<script lang="ts">
  import RuleLink from '../../../rulebook/RuleLink.svelte';
  import Words from '../../../words/Words.svelte';
  import type { ArmyReport } from '../wire';

  let { report }: { report: ArmyReport } = $props();
  const { bill, budget, reasons } = $derived(report);
  const parts = $derived([
    { name: 'units', cost: bill.units, colour: '#86300f' },
    { name: 'commanders', cost: bill.commanders, colour: '#d9a321' },
    { name: 'scrolls', cost: bill.scrolls, colour: '#6a3fa8' },
  ]);
</script>

<div class="bill" role="status">
  {#each reasons as { text, rule }, i (i)}<p class="why"><Words {text} /> <RuleLink {rule} /></p>{/each}
  <p>
    <b class={{ why: bill.total > budget }}>{bill.total} of {budget} points</b>
    <small class="faint">
      {parts
        .filter(({ cost }) => cost)
        .map(({ name, cost }) => `${cost} on ${name}`)
        .join(', ')}
    </small>
  </p>
  <div class="bar">
    {#each parts as { name, cost, colour } (name)}
      <span style:width="{(100 * cost) / Math.max(budget, bill.total)}%" style:background={colour}></span>
    {/each}
  </div>
</div>

<style>
  .bill {
    flex: 1 1 9rem;
    line-height: 1.15;
  }
  .why {
    color: var(--bad);
  }
  p.why {
    font-size: 0.92rem;
  }
  b {
    font-size: 1.15rem;
    white-space: nowrap;
  }
  .bar {
    display: flex;
    height: 0.5rem;
    margin-top: 0.25rem;
    overflow: hidden;
    border-radius: 1rem;
    background: var(--line);
  }
  span {
    transition: width 0.2s;
  }
  @media (max-width: 500px) {
    small {
      display: none;
    }
  }
</style>
