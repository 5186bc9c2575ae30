<!-- @component Part of a form that is made only when opened. It opens by itself to show a key that is sought. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Icon from '../../design/Icon.svelte';
  import { useBench } from '../bench.svelte';
  import { dotted, isWithin, type Path } from '../content';

  interface Props {
    holds: readonly Path[];
    summary: Snippet;
    children: Snippet;
  }
  let { holds, summary, children }: Props = $props();
  const bench = useBench();

  let open = $state(false);
  $effect.pre(() => {
    const { sought } = bench;
    if (sought && untrack(() => holds.some((path) => isWithin(sought.path, dotted(path))))) open = true;
  });
</script>

<details bind:open class={{ flawed: holds.some((path) => bench.flawWithin(path)) }}>
  <summary class="inline"><Icon name="next" />{@render summary()}</summary>
  {#if open}<div class="field">{@render children()}</div>{/if}
</details>

<style>
  details {
    grid-column: 1 / -1;
    min-width: 0;
    border: 1px solid var(--line);
    border-radius: 8px;
  }
  .flawed {
    border-color: var(--bad);
  }
  summary {
    min-height: 2.4rem;
    padding: 0.2rem 0.5rem;
    border-radius: 7px;
    background: var(--raised);
    list-style: none;
  }
  summary::-webkit-details-marker {
    display: none;
  }
  [open] > summary > :global(svg:first-child) {
    rotate: 90deg;
  }
  div {
    padding: 0.4rem 0.2rem;
  }
</style>
