<!-- @component What an animation has to say: how a toss came out, the dice, and a unit's shout. -->
<script lang="ts">
  import Die from '../../design/Die.svelte';
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import Callout from '../../table/Callout.svelte';
  import { useCamera } from '../../table/camera.svelte';
  import Words from '../../words/Words.svelte';
  import type { Show } from './show.svelte';

  let { show }: { show: Show } = $props();
  const camera = useCamera();
  const above = $derived(camera.scale * 4 + 8);
</script>

{#each show.faults as { at, words }, i (i)}<Callout {at} {above} tone="refusal">
    <b>{words}</b>
  </Callout>{/each}
{#if show.shout}<Callout at={show.shout.at} {above}><b><bdi>{show.shout.words}</bdi></b></Callout>{/if}
{#if show.verdict}
  {const { tone, title, why, rule } = $derived(show.verdict)}
  <div class={['card paper', tone]} data-verdict={tone}>
    <strong>{title}</strong>
    <p><Words text={why} /><RuleLink {rule} tabbable={false} /></p>
  </div>
{:else if show.rolls.length}
  <div class="card paper low">
    {#each show.rolls as { who, side, dice, needs, result }, i (i)}
      <p><Words text={who} />, needing {needs}+: <b>{result}</b></p>
      <p class="dice">
        {#each dice as value, die (die)}<span class={{ failed: value < needs }}>
            <Die {value} {side} rolled />
          </span>{/each}
      </p>
    {/each}
  </div>
{/if}

<style>
  .card {
    position: absolute;
    top: 0.6rem;
    left: 50%;
    width: max-content;
    max-width: 92%;
    padding: 0.3rem 1rem 0.4rem;
    border: 2px solid var(--outline);
    border-radius: 12px;
    text-align: center;
    box-shadow: var(--lift);
    translate: -50% 0;
    animation: pop 0.3s cubic-bezier(0.3, 1.6, 0.6, 1);
  }
  .card :global(button) {
    pointer-events: auto;
  }
  strong {
    font: 800 1.9rem/1.15 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .low {
    top: auto;
    bottom: 0.6rem;
  }
  .hit {
    --surface: #ffe98a;
  }
  .fault {
    --surface: #ffe9dd;
    border-color: var(--bad);
    color: var(--bad);
  }
  .dice {
    --die: 1.7rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2rem;
    margin: 0.15rem 0 0.3rem;
  }
  .failed {
    opacity: 0.35;
  }
  @keyframes pop {
    from {
      scale: 0.5;
    }
  }
</style>
