<!-- @component A table within the file. One that is optional is switched on first. -->
<script lang="ts">
  import { useBench } from '../bench.svelte';
  import { valueAt, type Path } from '../content';
  import { blank, isOptional, schemaAt } from '../schema';
  import Fields from './Fields.svelte';
  import { helpOf, labelOf } from './wording';

  let { path }: { path: Path } = $props();
  const bench = useBench();

  const schema = $derived(schemaAt(bench.schema, path));
  const label = $derived(labelOf(path.at(-1) ?? ''));
  const isOn = $derived(!isOptional(schema) || valueAt(bench.content, path) !== undefined);
  const toggle = (on: boolean) =>
    bench.set(path, on ? blank(schema, (table) => Object.keys(bench.rows(table))) : undefined);
</script>

<fieldset>
  <legend>
    {#if isOptional(schema)}
      <label class="inline"><input type="checkbox" bind:checked={() => isOn, toggle} /> {label}</label>
    {:else}{label}{/if}
  </legend>
  <small class="caption">{helpOf(schema)}</small>
  {#if isOn}<Fields {path} />{/if}
</fieldset>

<style>
  fieldset {
    grid-column: 1 / -1;
    margin: 0.2rem 0;
    padding: 0 0 0.4rem;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  legend {
    margin: 0 0 0 0.5rem;
    padding: 0 0.3rem;
    font-weight: 700;
  }
  small {
    padding: 0 0.8rem;
  }
</style>
