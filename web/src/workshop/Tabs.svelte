<!-- @component Buttons that choose which part of the page is shown. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    /** `short` stands in for a label on a narrow screen. */
    options: readonly { value: T; label: string; short?: string; news?: number }[];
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
      aria-label={option.short && option.label}
      aria-pressed={option.value === value}
      onclick={() => onchoose(option.value)}
    >
      {#if option.short}
        <span class="long">{option.label}</span><span class="short">{option.short}</span>
      {:else}{option.label}{/if}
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
  @media (max-width: 480px) {
    .long {
      display: none;
    }
    button:has(.short) {
      padding-inline: 0.35rem;
    }
  }
  @media not (max-width: 480px) {
    .short {
      display: none;
    }
  }
</style>
