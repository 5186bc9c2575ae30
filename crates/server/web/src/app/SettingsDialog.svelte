<script lang="ts">
  import Choice from '../design/Choice.svelte';
  import Dialog from '../design/Dialog.svelte';
  import type { Unit } from './lengths';
  import { isPerInch, type Pace } from './preferences';
  import { length, settings } from './settings.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const paces: { value: Pace; label: string }[] = [
    { value: 'slow', label: 'Slow' },
    { value: 'normal', label: 'Normal' },
    { value: 'fast', label: 'Fast' },
    { value: 'off', label: 'Off' },
  ];
  const units: { value: Unit; label: string }[] = [
    { value: 'in', label: 'Inches' },
    { value: 'cm', label: 'Centimetres' },
    { value: 'mm', label: 'Millimetres' },
  ];
  const TRUE_SIZE = { in: 1, cm: 2.54, mm: 25.4 };

  let typed: number | null = $derived(settings.scale.perInch);

  function type(perInch: number | null) {
    typed = perInch;
    if (isPerInch(perInch)) settings.scale = { ...settings.scale, perInch };
  }
</script>

<Dialog title="Settings" {onclose}>
  <Choice label="Animation" options={paces} bind:value={settings.pace} />
  <Choice
    label="Lengths"
    options={units}
    bind:value={() => settings.scale.unit, (unit) => (settings.scale = { unit, perInch: TRUE_SIZE[unit] })}
  />
  <label class="row">
    An inch in the rules is
    <input type="number" min="0.01" max="1000" step="any" bind:value={() => typed, type} />
    {settings.scale.unit}
  </label>
  <p class="faint" role="status">
    {#if isPerInch(typed)}
      A move of six inches shows as {length(6)}. For small figures, try an inch as 1 cm.
    {:else}
      Type a number from 0.01 to 1000.
    {/if}
  </p>
</Dialog>

<style>
  input {
    width: 5.5rem;
  }
</style>
