<script lang="ts">
  import Choice from '../design/Choice.svelte';
  import Dialog from '../design/Dialog.svelte';
  import { visitor } from '../server/visitor.svelte';
  import { capitalised } from '../words/capitals';
  import { TRUE_SIZE, type Unit } from './lengths';
  import { splitNumber } from './numbers';
  import { isPerInch, PACES, type Pace } from './preferences';
  import { to } from './router.svelte';
  import { length, settings } from './settings.svelte';

  let { onclose }: { onclose: () => void } = $props();

  const paces = (Object.keys(PACES) as Pace[]).map((value) => ({ value, label: capitalised(value) }));
  const units: { value: Unit; label: string }[] = [
    { value: 'in', label: 'Inches' },
    { value: 'cm', label: 'Centimetres' },
    { value: 'mm', label: 'Millimetres' },
  ];

  /** What is in the box, until a unit is chosen. A unit may be typed there too. */
  let typed = $state<string | null>(null);
  let isSound = $state(true);

  function type(text: string) {
    const read = splitNumber(text);
    [typed, isSound] = [text, !!read && isPerInch(read.amount) && (!read.suffix || !!read.unit)];
    if (read && isSound) settings.scale = { unit: read.unit ?? settings.scale.unit, perInch: read.amount };
  }

  function choose(unit: Unit) {
    [settings.scale, typed, isSound] = [{ unit, perInch: TRUE_SIZE[unit] }, null, true];
  }
</script>

<Dialog title="Settings" {onclose}>
  <Choice label="Animation" options={paces} bind:value={settings.pace} />
  <Choice label="Lengths" options={units} bind:value={() => settings.scale.unit, choose} />
  <label class="row">
    An inch in the rules is
    <input
      type="text"
      inputmode="decimal"
      autocomplete="off"
      aria-invalid={!isSound}
      bind:value={() => typed ?? String(settings.scale.perInch), type}
    />
    {splitNumber(typed ?? '')?.suffix ? '' : settings.scale.unit}
  </label>
  <p class="faint" role="status">
    {#if isSound}
      A move of six inches shows as {length(6)}. For small figures, try an inch as 1 cm.
    {:else}
      Type a number from 0.01 to 1000, or a length such as 15 mm.
    {/if}
  </p>
  {#if !visitor.isGuest}
    <p class="ruled"><a href={to('/storage')} onclick={onclose}>Keeping your games safe</a></p>
  {/if}
</Dialog>

<style>
  input {
    width: 5.5rem;
  }
</style>
