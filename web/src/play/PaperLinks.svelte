<!-- @component Sheets for a real table, and the battle report of a finished game. -->
<script lang="ts">
  import Icon from '../design/Icon.svelte';
  import SheetsLink from './SheetsLink.svelte';
  import { useSession } from './session.svelte';

  let { isOver }: { isOver: boolean } = $props();
  const { routes } = useSession();
</script>

<div>
  <h3 class="eyebrow">On paper</h3>
  <div class="row">
    {#each ['A4', 'Letter'] as paper (paper)}
      <SheetsLink class="button" href={routes.paper('sheets', { paper })}>
        <Icon name="print" />Sheets, {paper}
      </SheetsLink>
    {/each}
    {#if isOver}<a class="button" href={routes.paper('report')} download>Battle report</a>{/if}
  </div>
</div>
