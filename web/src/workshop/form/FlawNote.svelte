<script lang="ts">
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import type { Flaw } from '../flaw';

  let { flaw, id }: { flaw: Flaw; id?: string } = $props();
</script>

<p {id} data-flaw>
  <b>{flaw.message}</b>
  {flaw.help}
  {#if flaw.rule}<RuleLink rule={flaw.rule} />{/if}
</p>

<style>
  p {
    grid-column: 1 / -1;
    color: var(--bad);
    font-size: 0.92rem;
  }
</style>
