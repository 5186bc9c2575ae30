<!-- @component A choice among the game's drawings, by their pictures. -->
<script lang="ts">
  import { useBench } from '../bench.svelte';
  import type { Option } from '../schema';

  interface Props {
    options: readonly Option[];
    value: unknown;
    labelledby: string;
    onvalue: (value: unknown) => void;
  }
  let { options, value, labelledby, onvalue }: Props = $props();
  const { kit } = useBench();
  const name = $props.id();
</script>

<div role="radiogroup" aria-labelledby={labelledby}>
  {#each options as option (option.value)}
    <label>
      <input type="radio" {name} checked={option.value === value} onchange={() => onvalue(option.value)} />
      {#if kit}<kit.Portrait drawing={String(option.value)} side={0} />{/if}
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    --portrait: 3rem;
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(4.4rem, 1fr));
    gap: 0.3rem;
    width: 100%;
  }
  label {
    position: relative;
    display: grid;
    place-items: start center;
    padding: 0.3rem 0.1rem;
    border: 1px solid var(--line);
    border-radius: 7px;
    background: var(--raised);
    font-size: 0.78rem;
    line-height: 1.1;
    text-align: center;
  }
  input {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
  label:has(:checked) {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
    font-weight: 700;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--focus);
    outline-offset: 2px;
  }
</style>
