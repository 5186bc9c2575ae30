<!-- @component The changes of a comparison: for each, what the key is now and what to try. -->
<script lang="ts">
  import NumberInput from '../app/NumberInput.svelte';
  import { settings } from '../app/settings.svelte';
  import IconButton from '../design/IconButton.svelte';
  import type { Knob } from '../wire/protocol';
  import type { Draft } from './draft.svelte';
  import KnobPicker from './KnobPicker.svelte';
  import { now, options, shown } from './knobs';
  import { rangeOf } from './lengths';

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

<div class="stack">
  <KnobPicker
    label={newest || !draft.changes.length ? 'Rule to change' : 'Another rule to change'}
    {knobs}
    bind:value={() => newest, choose}
  />
  {#each draft.changes as change, at (change.knob.key)}
    {const { label, text, kind } = $derived(change.knob)}
    {const few = $derived(options(change.knob))}
    {const range = $derived(rangeOf(change.knob, settings.scale))}
    <div class="change slip row">
      <p><b>{label}</b> <small class="caption">{text} {range && `(${range})`}</small></p>
      <span>from <b>{now(change.knob, settings.scale)}</b> to</span>
      {#if few}
        <select aria-label="New value of {label}" bind:value={change.value}>
          {#each few as option (option)}<option value={option}>{shown(option)}</option>{/each}
        </select>
      {:else if kind.type === 'number'}
        <NumberInput
          aria-label="New value of {label}"
          required
          measure={kind.inches ? settings.scale : undefined}
          least={kind.least}
          most={kind.most}
          whole={kind.whole}
          value={change.value}
          onvalue={(value) => (change.value = value ?? null)}
        />
      {:else}
        <input aria-label="New value of {label}" required bind:value={change.value} />
      {/if}
      <IconButton icon="close" label="Leave {label} as it is" onclick={() => draft.changes.splice(at, 1)} />
    </div>
  {/each}
  {#if newest}
    <button type="button" class="link" onclick={() => (choosing = false)}>+ Change another rule too</button>
  {/if}
</div>

<style>
  .change {
    border-color: var(--accent);
    background: #e9dbb8;
  }
  p {
    flex: 1 1 18rem;
  }
  input {
    width: 6rem;
  }
</style>
