<!-- @component The questions that the lab answers, each with a sketch of its plot. -->
<script lang="ts">
  import { QUESTIONS, type Question } from './questions';

  let { value = $bindable(), hasPoints }: { value: Question; hasPoints: boolean } = $props();

  const SKETCHES: Record<Question, string> = {
    playtest: 'M20 6v28M12 34h16M6 11l28-3M6 11L2 22h9zM34 8l-5 11h9z',
    compare: 'M4 35h32M8 35V20h9v15M23 35V9h9v26M9 13l7-6m0 4V7h-4',
    sweep: 'M5 5v30h31M10 28l8-4 7-11 9-4M10 28v.1M18 24v.1M25 13v.1',
    balance: 'M4 8q16 0 32 24M4 32q16 0 32-24M24 19.500a3.500 3.500 0 1 0 .01 0M4 37h32',
    worth: 'M6 6h14l15 15-14 14L6 20zM13 11.500a1.500 1.500 0 1 0 .01 0M18 22l4 4M22 18l4 4',
    ladder: 'M3 35h34M4 35V22h10M14 35V13h12v22M26 26h10v9M20 4v5',
  };
  const offered = $derived(
    (Object.keys(QUESTIONS) as Question[]).filter((key) => key !== 'worth' || hasPoints),
  );
</script>

<fieldset>
  <legend class="eyebrow">Your question</legend>
  <div class="cells">
    {#each offered as question (question)}
      <label class="tile">
        <input type="radio" name="question" value={question} bind:group={value} />
        <svg viewBox="0 0 40 40" aria-hidden="true"><path d={SKETCHES[question]} /></svg>
        <b>{QUESTIONS[question].title}</b>
        <small class="caption">{QUESTIONS[question].text}</small>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  label {
    grid-template-columns: auto 1fr;
    align-content: start;
    gap: 0 0.7rem;
    padding: 0.6rem 0.8rem;
  }
  svg {
    grid-row: span 2;
    width: 2.4rem;
    fill: none;
    stroke: var(--accent);
    stroke-width: 2;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  b {
    font: 700 1.1rem var(--serif);
  }
  label:hover {
    border-color: var(--accent);
  }
  label:has(:checked) {
    --accent: var(--brass);
    --faint: #dcccab;
    border-color: transparent;
    background: var(--ink);
    color: var(--surface);
  }
  @media (max-width: 34rem) {
    label {
      align-items: center;
      padding: 0.35rem 0.7rem;
    }
    svg {
      width: 1.8rem;
    }
    label:not(:has(:checked)) small {
      display: none;
    }
    label:not(:has(:checked)) svg {
      grid-row: auto;
    }
  }
</style>
