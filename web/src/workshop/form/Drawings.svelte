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

<div class="cells" role="radiogroup" aria-labelledby={labelledby}>
  {#each options as option (option.value)}
    <label class="tile">
      <input type="radio" {name} checked={option.value === value} onchange={() => onvalue(option.value)} />
      {#if kit}<kit.Portrait drawing={String(option.value)} side={0} />{/if}
      {option.label}
    </label>
  {/each}
</div>

<style>
  div {
    --portrait: 3rem;
    --least: 4.4rem;
    gap: 0.3rem;
    width: 100%;
  }
  label {
    place-items: start center;
    padding: 0.3rem 0.1rem;
    font-size: 0.78rem;
    line-height: 1.1;
    text-align: center;
  }
  label:has(:checked) {
    border-color: var(--accent);
    box-shadow: 0 0 0 2px var(--accent);
    font-weight: 700;
  }
</style>
