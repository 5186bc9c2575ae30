<!-- @component How often each face of one side's dice came up, against fair dice. -->
<script lang="ts">
  import Die from '../design/Die.svelte';
  import SideMark from '../design/SideMark.svelte';
  import type { DiceTally } from '../wire/protocol';

  let { tally, roller }: { tally: DiceTally; roller: string } = $props();
  const { side, counts, rolled, mean, expected, usual } = $derived(tally);

  const most = $derived(Math.max(...counts));
  const luck = $derived(
    mean < usual[0] ? 'unusually low' : mean > usual[1] ? 'unusually high' : 'nothing unusual',
  );
</script>

<section class="stack">
  <h3>
    {#if side !== null}<SideMark {side} />{/if}
    <bdi>{roller}</bdi>: {rolled} × D{counts.length}
  </h3>
  <ul
    class="plain-list"
    style:--fair={rolled / counts.length / most}
    style:--colour={side === null ? 'var(--faint)' : `var(--side-${side})`}
  >
    {#each counts as count, index (index)}
      <li>
        <span class="column"><span class="bar" style:height="{(100 * count) / most}%"></span></span>
        <Die value={index + 1} faces={counts.length} />
        <span>{count}</span>
      </li>
    {/each}
  </ul>
  <p>
    Average <b>{mean.toFixed(2)}</b>, against {expected}: {luck}.
    <span class="faint">Fair dice give {usual[0].toFixed(1)} to {usual[1].toFixed(1)}, 19 times in 20.</span>
  </p>
</section>

<style>
  ul {
    display: flex;
  }
  li {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 0.2rem 0.3rem;
    min-width: 0;
  }
  .column {
    position: relative;
    display: flex;
    align-items: end;
    justify-content: center;
    width: 100%;
    height: 3.4rem;
    border-bottom: 1px solid var(--line);
  }
  .column::after {
    position: absolute;
    inset: auto 0 calc(var(--fair) * 100%);
    border-top: 2px dashed var(--ink);
    content: '';
  }
  .bar {
    width: 55%;
    border-radius: 3px 3px 0 0;
    background: var(--colour);
  }
  p {
    font-size: 0.9rem;
  }
</style>
