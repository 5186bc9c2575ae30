<!-- @component Exact chances, each as a bar, a percentage and a fraction. -->
<script lang="ts">
  import type { Exact } from '../wire/protocol';
  import { percent } from './chance';

  interface Props {
    chances: readonly { of: string; chance: Exact; bad?: boolean }[];
  }
  let { chances }: Props = $props();
</script>

<dl>
  {#each chances as { of, chance, bad } (of)}
    <dt>{of}</dt>
    <dd style:--share="{chance.value * 100}%" style:--bar={bad ? 'var(--bad)' : 'var(--good)'}>
      <span class="meter"></span>
      <b>{percent(chance)}</b>
      <small class="faint">
        {chance.fraction.includes('/') && chance.fraction.length <= 11 ? chance.fraction : ''}
      </small>
    </dd>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: auto minmax(2.4rem, 1fr) auto auto;
    align-items: center;
    gap: 0 0.4rem;
    margin: 0.15rem 0;
    text-align: left;
  }
  dd {
    display: contents;
  }
  b {
    text-align: right;
  }
</style>
