<!-- @component A number with its unit. Lengths are typed in the player's own unit and kept in inches. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { settings } from '../../app/settings.svelte';
  import { clamp } from '../../table/plane';
  import { isWhole, present, type Schema } from '../schema';
  import { readNumber, showNumber } from './numbers';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: unknown;
    /** What an empty box stands for. */
    fallback?: unknown;
    schema: Schema;
    unit?: 'inches' | 'degrees';
    onvalue: (value: number | string | undefined) => void;
  }
  let { value, fallback, schema, unit, onvalue, ...rest }: Props = $props();

  const perUnit = $derived(unit === 'inches' ? settings.scale.perInch : 1);
  const sign = $derived(
    unit === 'degrees' ? '°' : unit && (settings.scale.unit === 'in' ? '″' : settings.scale.unit),
  );
  const { minimum = -Infinity, maximum = Infinity } = $derived(present(schema));
  const isOff = $derived(
    typeof value === 'number' ? value < minimum || value > maximum : value !== undefined,
  );

  /** What has been typed since the box took the focus, which tidying must not disturb. */
  let typed = $state<string | null>(null);
  const text = $derived(
    typed !== null && (readNumber(typed, perUnit) ?? value) === value ? typed : showNumber(value, perUnit),
  );

  function onkeydown(event: KeyboardEvent) {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const step = unit === 'degrees' ? 15 : isWhole(schema) ? 1 : 0.5 / perUnit;
    typed = null;
    onvalue(+clamp((typeof value === 'number' ? value : 0) + way * step, minimum, maximum).toFixed(4));
  }
</script>

<span>
  <input
    {...rest}
    type="text"
    inputmode={minimum >= 0 ? 'decimal' : 'text'}
    autocomplete="off"
    placeholder={showNumber(fallback, perUnit)}
    aria-invalid={isOff || rest['aria-invalid']}
    value={text}
    oninput={({ currentTarget }) => {
      typed = currentTarget.value;
      onvalue(readNumber(typed, perUnit));
    }}
    onblur={() => (typed = null)}
    {onkeydown}
  />
  {#if sign}<i aria-hidden="true">{sign}</i>{/if}
</span>

<style>
  span {
    position: relative;
    display: inline-block;
  }
  input {
    width: 5.4rem;
    padding-right: 1.7rem;
    text-align: right;
  }
  i {
    position: absolute;
    top: 50%;
    left: 3.85rem;
    color: var(--faint);
    font-size: 0.9rem;
    font-style: normal;
    translate: 0 -50%;
    pointer-events: none;
  }
</style>
