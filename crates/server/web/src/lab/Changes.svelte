<!-- @component The changes of a comparison: for each, what the key is now and what to try. -->
<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import type { Knob } from '../wire/protocol';
  import type { Draft } from './draft.svelte';
  import KnobPicker from './KnobPicker.svelte';
  import { options, shown } from './knobs';

  let { draft, knobs }: { draft: Draft; knobs: Knob[] } = $props();

  // Arrow keys run through a closed list one choice at a time, so a choice replaces the last until it is kept.
  let choosing = $state(true);
  const newest = $derived(choosing ? (draft.changes.at(-1)?.knob ?? null) : null);

  function choose(knob: Knob | null) {
    if (newest) draft.changes.pop();
    choosing = true;
    if (knob) draft.change(knob);
  }
</script>

<div class="changes">
  <KnobPicker
    label={newest || !draft.changes.length ? 'Rule to change' : 'Another rule to change'}
    {knobs}
    bind:value={() => newest, choose}
  />
  {#each draft.changes as change, at (change.knob.key)}
    {const { label, text, value, kind } = $derived(change.knob)}
    {const few = $derived(options(change.knob))}
    <div class="change row">
      <p><b>{label}</b> <small class="faint">{text}</small></p>
      <span>from <b>{shown(value)}</b> to</span>
      {#if few}
        <select aria-label="New value of {label}" bind:value={change.value}>
          {#each few as option (option)}<option value={option}>{shown(option)}</option>{/each}
        </select>
      {:else if kind.type === 'number'}
        <input
          type="number"
          aria-label="New value of {label}"
          required
          min={kind.least}
          max={kind.most}
          step={kind.whole ? 1 : 'any'}
          bind:value={change.value}
        />
        {#if kind.inches}inches{/if}
      {:else}
        <input aria-label="New value of {label}" required bind:value={change.value} />
      {/if}
      <IconButton icon="close" label="Leave {label} as it is" onclick={() => draft.changes.splice(at, 1)} />
    </div>
  {/each}
  {#if newest}
    <button type="button" class="button quiet" onclick={() => (choosing = false)}>
      + Change another rule too
    </button>
  {/if}
</div>

<style>
  .changes {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  .change {
    padding: 0.4rem 0.3rem 0.4rem 0.8rem;
    border-left: 4px solid var(--accent);
    border-radius: 4px;
    background: #e9dbb8;
  }
  p {
    flex: 1 1 18rem;
  }
  small {
    display: block;
  }
  input {
    width: 6rem;
  }
  .quiet {
    justify-self: start;
    color: var(--accent);
  }
</style>
