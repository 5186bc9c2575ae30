<!-- @component One of a few options, side by side. -->
<script lang="ts" generics="T">
  import { tick } from 'svelte';

  interface Props {
    label: string;
    /** The chosen one's `note` is shown under them. */
    options: readonly { value: T; label: string; note?: string }[];
    value: T;
  }
  let { label, options, value = $bindable() }: Props = $props();
  const name = $props.id();
  const note = $derived(options.find((option) => option.value === value)?.note);

  /** The browser ticks whatever is pressed, but the owner of `value` may refuse it or have to ask first. */
  async function showValue({ currentTarget }: { currentTarget: HTMLElement }) {
    await tick();
    for (const [i, radio] of currentTarget.querySelectorAll('input').entries())
      radio.checked = options[i]?.value === value;
  }
</script>

<fieldset onchange={showValue}>
  <legend class="eyebrow">{label}</legend>
  <div class="row">
    {#each options as option (option.value)}
      <label class="tile">
        <input type="radio" {name} value={option.value} bind:group={value} />
        {option.label}
      </label>
    {/each}
  </div>
  {#if note}<small class="caption">{note}</small>{/if}
</fieldset>

<style>
  div {
    align-items: stretch;
    gap: 0.3rem;
  }
  small {
    margin-top: 0.25rem;
  }
  label {
    flex: 1 1 auto;
    place-items: center;
    min-height: 2.4rem;
    padding: 0.2rem 0.7rem;
  }
  label:has(:checked) {
    border-color: transparent;
    background: var(--ink);
    color: var(--surface);
  }
</style>
