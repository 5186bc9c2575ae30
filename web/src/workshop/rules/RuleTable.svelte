<!-- @component A table of rules, such as troop types, and the means to add a row to it. -->
<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import { useBench } from '../bench.svelte';
  import { copyName, freshKey, inWords, same, tableOf, textOf, valueAt, without } from '../content';
  import FlawNote from '../form/FlawNote.svelte';
  import { helpOf } from '../form/wording';
  import { schemaAt, unsaid } from '../schema';
  import Row from './Row.svelte';

  interface Props {
    table: string;
    rows: readonly string[];
  }
  let { table, rows }: Props = $props();
  const bench = useBench();

  const schema = $derived(schemaAt(bench.schema, ['rules', table]));
  const all = $derived(bench.rows(`rules.${table}`));
  const nameOf = (key: string) => textOf(valueAt(all, [key, 'name'])) || inWords(key);

  let name = $state('');
  let model = $state('');

  function add(event: SubmitEvent) {
    event.preventDefault();
    const called = name.trim() || (model ? copyName(nameOf(model), Object.keys(all).map(nameOf)) : 'New row');
    const key = freshKey(called, Object.keys(all));
    const copied = Object.entries(without(tableOf(valueAt(all, [model])), ['text'])).filter(
      ([cell, value]) => value !== null && !same(value, unsaid(schemaAt(schema, [key, cell]))),
    );
    bench.set(['rules', table, key], { ...Object.fromEntries(copied), name: called });
    bench.sought = { path: `rules.${table}.${key}.name` };
    name = '';
  }
</script>

<section class="stack" aria-label={inWords(table)} data-path="rules.{table}">
  <p><b>{inWords(table)}.</b> <span class="faint">{helpOf(schema)}</span></p>
  {#if bench.flaw?.path === `rules.${table}`}<FlawNote flaw={bench.flaw} />{/if}
  {#each rows as key (key)}<Row {table} {key} />{/each}
  <form class="row" onsubmit={add}>
    <input
      type="text"
      aria-label="Name of a new row"
      placeholder="Name of a new row"
      maxlength="60"
      bind:value={name}
    />
    <select aria-label="Start the new row from" bind:value={model}>
      <option value="">From nothing</option>
      {#each Object.keys(all) as key (key)}<option value={key}>Like {nameOf(key)}</option>{/each}
    </select>
    <button class="button"><Icon name="plus" /> Add to {inWords(table).toLowerCase()}</button>
  </form>
</section>

<style>
  section {
    --portrait: 2.4rem;
    margin: 0.4rem 0.6rem;
  }
  input,
  select {
    flex: 1 1 8rem;
    min-width: 0;
    max-width: 14rem;
  }
</style>
