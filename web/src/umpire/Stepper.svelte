<!-- @component A small whole number, by thumb or by typing. -->
<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import { clamp } from '../table/plane';

  interface Props {
    label: string;
    value: number;
    /** What it is on the table now. */
    was: number;
    onchange: (value: number) => void;
  }
  let { label, value, was, onchange }: Props = $props();
  const id = $props.id();

  /** Every game can at least read this much, and says if it is too many. */
  const MOST = 255;
  const set = (value: number) => Number.isFinite(value) && onchange(clamp(Math.round(value), 0, MOST));
</script>

<div class="field">
  <span class="eyebrow"><label for={id}>{label}</label>{value === was ? '' : `, was ${was}`}</span>
  <div class="steps inline">
    <IconButton
      icon="minus"
      label="{label}: one less"
      aria-disabled={!value}
      onclick={() => set(value - 1)}
    />
    <input
      {id}
      class={{ changed: value !== was }}
      type="number"
      inputmode="numeric"
      min="0"
      max={MOST}
      {value}
      oninput={({ currentTarget }) => set(currentTarget.valueAsNumber)}
    />
    <IconButton icon="plus" label="{label}: one more" onclick={() => set(value + 1)} />
  </div>
</div>

<style>
  .steps {
    gap: 0.2rem;
  }
  .steps :global(.button.icon) {
    min-width: 2.2rem;
  }
  input {
    flex: 1;
    width: 0;
    min-width: 2rem;
    padding-inline: 0;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    display: none;
  }
  .changed {
    border-color: var(--accent);
    color: var(--accent);
  }
</style>
