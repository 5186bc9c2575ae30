<!-- @component The input for one value, chosen by its schema. -->
<script lang="ts">
  import NumberInput from '../../app/NumberInput.svelte';
  import { useBench } from '../bench.svelte';
  import { inWords, listOf, textOf, valueAt } from '../content';
  import { isOptional, isWhole, present, shapeOf, wordsOf, type Option, type Schema } from '../schema';
  import Drawings from './Drawings.svelte';
  import { labelOf, measureOf } from './wording';

  interface Props {
    /** Its label's id is this with "-label", and its description's with "-help". */
    id: string;
    key: string | number;
    schema: Schema;
    value: unknown;
    fallback: unknown;
    invalid: boolean;
    onvalue: (value: unknown) => void;
  }
  let { id, key, schema, value, fallback, invalid, onvalue }: Props = $props();
  const bench = useBench();

  const shape = $derived(shapeOf(schema));
  const { items = {}, minItems = 0, maxLength, format, 'x-keys': table } = $derived(present(schema));
  const common = $derived({ id, 'aria-describedby': `${id}-help ${id}-flaw`, 'aria-invalid': invalid });

  const numeric = (schema: Schema) => ({
    measure: measureOf(schema, key),
    least: present(schema).minimum,
    most: present(schema).maximum,
    whole: isWhole(schema),
  });

  const options = $derived.by((): Option[] => {
    if (shape === 'side')
      return [0, 1].map((side) => ({ value: side, label: bench.sideName(side), text: '' }));
    if (!table) return wordsOf(schema);
    return Object.entries(bench.rows(table)).map(([value, row]) => ({
      value,
      label: textOf(valueAt(row, ['name'])) || inWords(value),
      text: textOf(valueAt(row, ['text'])),
    }));
  });
  const mayBeUnset = $derived(isOptional(schema) || !!schema['x-needed']);
  const chosen = $derived(value ?? (mayBeUnset ? '' : options[0]?.value));
  const option = $derived(options.find((each) => each.value === chosen));

  /** An emptied box stays empty while it has the focus, though the usual value is back in force. */
  let emptied = $state(false);
  const typing = $derived({
    ...common,
    value: emptied && value === fallback ? '' : textOf(value),
    maxlength: maxLength,
    placeholder: textOf(fallback),
    oninput: ({ currentTarget }: { currentTarget: { value: string } }) => {
      emptied = !currentTarget.value;
      onvalue(currentTarget.value || undefined);
    },
    onblur: () => (emptied = false),
  });
</script>

{#if shape === 'switch'}
  <input
    {...common}
    type="checkbox"
    checked={value === true}
    onchange={({ currentTarget }) => onvalue(currentTarget.checked)}
  />
{:else if shape === 'number'}
  <NumberInput {...common} {...numeric(schema)} {value} {fallback} {onvalue} />
{:else if shape === 'numbers'}
  {const numbers = $derived(Array.from({ length: minItems }, (_, i) => listOf(value)[i]))}
  <span class="row">
    {#each numbers as number, i (i)}
      <NumberInput
        {...common}
        id={i ? `${id}-${i}` : id}
        aria-label="{labelOf(key)}: {minItems === 2 ? ['across', 'up'][i] : i + 1}"
        value={number}
        {...numeric(items)}
        onvalue={(now) => onvalue(numbers.map((old, j) => (i === j ? now : old) ?? 0))}
      />
    {/each}
  </span>
{:else if key === 'drawing'}
  <Drawings {options} value={chosen} labelledby="{id}-label" {onvalue} />
{:else if shape === 'choice' || shape === 'side'}
  <select {...common} bind:value={() => chosen, (now) => onvalue(now === '' ? undefined : now)}>
    {#if mayBeUnset && fallback === undefined}<option value="">Not set</option>{/if}
    {#if !option && chosen}<option value={chosen}>{inWords(String(chosen))} (missing)</option>{/if}
    {#each options as each (each.value)}<option value={each.value}>{each.label}</option>{/each}
  </select>
  {#if option?.text}<small class="caption">{option.label}: {option.text}</small>{/if}
{:else if key === 'text'}
  <textarea {...typing} rows="3"></textarea>
{:else}
  <input
    {...typing}
    type="text"
    autocomplete="off"
    class={{ short: format === 'dice' || 'examples' in schema }}
  />
{/if}

<style>
  [type='checkbox'] {
    margin: 0.3rem 0;
  }
  select,
  [type='text'] {
    width: 10.5rem;
  }
  [type='text'].short {
    width: 5.4rem;
    text-align: center;
  }
  textarea {
    width: 100%;
    resize: vertical;
    field-sizing: content;
  }
  small {
    order: 2;
    width: 100%;
    font-style: italic;
  }
</style>
