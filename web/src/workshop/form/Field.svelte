<!-- @component One key of the file: its label, its control, what it means, and what is wrong with it. -->
<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import { useBench } from '../bench.svelte';
  import { dotted, same, valueAt, type Path } from '../content';
  import { present, schemaAt, shapeOf, unsaid } from '../schema';
  import Control from './Control.svelte';
  import FlawNote from './FlawNote.svelte';
  import Group from './Group.svelte';
  import List from './List.svelte';
  import { helpOf, labelOf, rangeOf, shown } from './wording';

  /** `help` stands in for the schema's description. */
  let { path, help }: { path: Path; help?: string } = $props();
  const bench = useBench();
  const id = $props.id();

  const key = $derived(path.at(-1) ?? '');
  const schema = $derived(schemaAt(bench.schema, path));
  const shape = $derived(shapeOf(schema));
  const isRequired = $derived(
    typeof key === 'number' || !!present(schemaAt(bench.schema, path.slice(0, -1))).required?.includes(key),
  );
  const own = $derived(valueAt(bench.content, path));
  const original = $derived(bench.original(path));
  const fallback = $derived(isRequired ? undefined : (original ?? unsaid(schema)));
  const isChanged = $derived(original !== undefined && own !== undefined && !same(own, original));
  const flaw = $derived(bench.flawWithin(path));
  const range = $derived(rangeOf(schema));

  function set(value: unknown) {
    const kept = same(value, fallback) ? undefined : value;
    const isTyped = shape === 'number' || shape === 'numbers' || shape === 'text';
    bench.set(path, kept ?? (isRequired ? '' : undefined), isTyped ? dotted(path) : undefined);
  }

  function reset() {
    bench.set(path, undefined);
    document.getElementById(id)?.focus();
  }
</script>

{#if shape === 'group'}
  <Group {path} />
{:else if shape === 'list'}
  <List {path} />
{:else}
  <div
    class={['entry row', { changed: isChanged, flawed: flaw, item: typeof key === 'number' }]}
    data-path={dotted(path)}
  >
    <label for={id} id="{id}-label">{labelOf(key)}</label>
    <Control {id} {key} {schema} value={own ?? fallback} {fallback} invalid={!!flaw} onvalue={set} />
    <small class="caption" id="{id}-help">
      {#if typeof key === 'string'}{help ?? helpOf(schema)}{/if}
      {#if range}<span>({range})</span>{/if}
    </small>
    {#if original !== undefined && own !== undefined}
      <button
        type="button"
        class="link inline"
        aria-label="Reset {labelOf(key)} to {shown(original, schema)}"
        onclick={reset}
      >
        <Icon name="undo" />
        {#if !isChanged}Holds to the original in every scenario
        {:else if key === 'text'}Reset
        {:else}Originally {shown(original, schema)}{/if}
      </button>
    {/if}
    {#if flaw}<div class="flaw"><FlawNote {flaw} id="{id}-flaw" /></div>{/if}
  </div>
{/if}

<style>
  .entry {
    align-content: start;
    gap: 0.1rem 0.5rem;
    min-width: 0;
    padding: 0.4rem 0.6rem;
    border-left: 3px solid transparent;
    border-radius: 4px;
  }
  .entry:has(:global(textarea), :global([role='radiogroup'])) {
    grid-column: 1 / -1;
  }
  .item {
    padding-block: 0.1rem;
  }
  .changed {
    border-color: #b9821c;
    background: #e3b65a38;
  }
  .flawed {
    border-color: var(--bad);
    background: #d8321c14;
  }
  label {
    flex: 1 1 3rem;
    font-weight: 700;
  }
  .item label {
    font-weight: 400;
  }
  small {
    order: 1;
    width: 100%;
  }
  small span {
    white-space: nowrap;
  }
  button {
    order: 3;
  }
  .flaw {
    order: 4;
    width: 100%;
  }
</style>
