<!-- @component Any key of a battle, by its heading. -->
<script lang="ts">
  import type { Knob } from '../wire/protocol';
  import { settings } from '../app/settings.svelte';
  import { now } from './knobs';

  let { label, knobs, value = $bindable() }: { label: string; knobs: Knob[]; value: Knob | null } = $props();

  const id = $props.id();
  const groups = $derived([...new Set(['Armies', ...knobs.map(({ group }) => group)])]);
</script>

<div class="field">
  <label class="eyebrow" for={id}>{label}</label>
  <select
    {id}
    bind:value={() => value?.key ?? '', (key) => (value = knobs.find((knob) => knob.key === key) ?? null)}
  >
    <option value="" disabled>Choose…</option>
    {#each groups as group (group)}
      <optgroup label={group}>
        {#each knobs.filter((knob) => knob.group === group) as knob (knob.key)}
          <option value={knob.key}>{knob.label} (now {now(knob, settings.scale)})</option>
        {/each}
      </optgroup>
    {/each}
  </select>
</div>
