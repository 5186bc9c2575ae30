<!-- @component The key of a sweep or a search, and its values. -->
<script lang="ts">
  import NumberInput from '../app/NumberInput.svelte';
  import { settings } from '../app/settings.svelte';
  import type { Knob } from '../wire/protocol';
  import type { Draft } from './draft.svelte';
  import KnobPicker from './KnobPicker.svelte';
  import { isLength, rangeOf } from './lengths';

  let { draft, knobs }: { draft: Draft; knobs: Knob[] } = $props();
</script>

<KnobPicker
  label="What to vary"
  {knobs}
  bind:value={() => draft.varied, (knob) => knob && draft.vary(knob)}
/>
{#if draft.varied}
  {const { kind, text } = $derived(draft.varied)}
  {const range = $derived(rangeOf(draft.varied, settings.scale))}
  <div class="row">
    {#if draft.searchesARange && kind.type === 'number'}
      {#each ['From', 'To'] as label, end (end)}
        <label class="field">
          <span class="eyebrow">{label}</span>
          <NumberInput
            required
            measure={kind.inches ? settings.scale : undefined}
            least={kind.least}
            most={kind.most}
            whole={kind.whole}
            value={draft.range[end]}
            onvalue={(value) => (draft.range[end] = value ?? null)}
          />
        </label>
      {/each}
    {:else}
      <label class="field list">
        <span class="eyebrow">
          Values to try{isLength(draft.varied)
            ? `, in ${settings.scale.unit === 'in' ? 'inches' : settings.scale.unit}`
            : ''}, with commas between
        </span>
        <input required bind:value={draft.values} />
      </label>
    {/if}
    <p class="faint">{text} {range && `(${range})`}</p>
  </div>
{/if}

<style>
  .row {
    align-items: end;
    gap: 0.5rem 1rem;
  }
  .list,
  p {
    flex: 1 1 16rem;
  }
</style>
