<!-- @component Buttons that choose which part of the page is shown. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: readonly { value: T; label: string; news?: number }[];
    value: T | null;
    onchoose: (value: T) => void;
  }
  let { label, options, value, onchoose }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each options as option (option.value)}
    <button
      type="button"
      class="clipped"
      aria-pressed={option.value === value}
      onclick={() => onchoose(option.value)}
    >
      {option.label}
      {#if option.news}<mark class="count">{option.news} <span class="unseen">new</span></mark>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    min-width: 0;
  }
  button {
    position: relative;
    flex: 1 1 auto;
    min-width: 0;
    min-height: 2.4rem;
    padding: 0 0.6rem;
    border: 0;
    border-bottom: 1px solid var(--line);
    background: none;
    color: var(--faint);
    font-weight: 700;
    outline-offset: -3px;
  }
  [aria-pressed='true'] {
    box-shadow: inset 0 -3px var(--accent);
    color: var(--accent);
  }
</style>
