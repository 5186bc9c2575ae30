<!-- @component The key of a sweep or a search, and its values. -->
<script lang="ts">
  import type { Knob } from '../wire/protocol';
  import type { Draft } from './draft.svelte';
  import KnobPicker from './KnobPicker.svelte';

  let { draft, knobs }: { draft: Draft; knobs: Knob[] } = $props();
</script>

<KnobPicker
  label="What to vary"
  {knobs}
  bind:value={() => draft.varied, (knob) => knob && draft.vary(knob)}
/>
{#if draft.varied}
  {const { kind, text } = $derived(draft.varied)}
  <div class="row">
    {#if draft.searchesARange && kind.type === 'number'}
      {#each ['From', 'To'] as label, end (end)}
        <label class="field">
          <span class="eyebrow">{label}</span>
          <input
            type="number"
            required
            min={kind.least}
            max={kind.most}
            step={kind.whole ? 1 : 'any'}
            bind:value={draft.range[end]}
          />
        </label>
      {/each}
    {:else}
      <label class="field list">
        <span class="eyebrow">Values to try, with commas between</span>
        <input required bind:value={draft.values} />
      </label>
    {/if}
    <p class="faint">{text} {kind.type === 'number' && kind.inches ? 'In inches.' : ''}</p>
  </div>
{/if}

<style>
  .row {
    align-items: end;
    gap: 0.5rem 1rem;
  }
  [type='number'] {
    width: 6rem;
  }
  .list,
  p {
    flex: 1 1 16rem;
  }
</style>
