<!-- @component A number with its unit. What cannot be read as one is handed on as text. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import { clamp } from '../table/plane';
  import { readNumber, showNumber, signOf, type Measure } from './numbers';

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    value: unknown;
    /** What an empty box stands for. */
    fallback?: unknown;
    measure?: Measure;
    least?: number | null;
    most?: number | null;
    whole?: boolean;
    onvalue: (value: number | string | undefined) => void;
  }
  let { value, fallback, measure, least, most, whole, onvalue, ...rest }: Props = $props();

  const [minimum, maximum] = $derived([least ?? -Infinity, most ?? Infinity]);
  const isOff = $derived(
    typeof value === 'number' ? value < minimum || value > maximum : value !== undefined && value !== null,
  );

  /** What has been typed since the box took the focus, which tidying must not disturb. */
  let typed = $state<string | null>(null);
  const tidy = $derived(showNumber(value, measure));
  const text = $derived(
    typed !== null && showNumber(readNumber(typed, measure) ?? value, measure) === tidy ? typed : tidy,
  );
  /** It gives way to a unit that is typed. */
  const sign = $derived(/[^\d.,]$/.test(text) ? '' : signOf(measure));

  function onkeydown(event: KeyboardEvent) {
    const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (!way) return;
    event.preventDefault();
    const step = measure === 'degrees' ? 15 : whole ? 1 : 0.5 / (measure?.perInch ?? 1);
    typed = null;
    onvalue(+clamp((typeof value === 'number' ? value : 0) + way * step, minimum, maximum).toFixed(6));
  }
</script>

<span>
  <input
    {...rest}
    type="text"
    class={{ signed: sign || !measure }}
    inputmode={minimum >= 0 ? 'decimal' : 'text'}
    autocomplete="off"
    placeholder={showNumber(fallback, measure)}
    aria-invalid={isOff || rest['aria-invalid']}
    value={text}
    oninput={({ currentTarget }) => {
      typed = currentTarget.value;
      onvalue(readNumber(typed, measure));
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
    text-align: right;
  }
  .signed {
    padding-inline: 0.2rem 1.7rem;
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
