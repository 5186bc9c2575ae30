<!-- @component A button for the printed sheets on each size of paper. -->
<script lang="ts">
  import DownloadButton from '../app/DownloadButton.svelte';
  import Icon from '../design/Icon.svelte';
  import type { Download } from '../server/request';
  import type { Paper } from '../server/routes';

  let { sheets }: { sheets: (paper: Paper) => Promise<Download> } = $props();

  const PAPERS: Paper[] = ['A4', 'Letter'];
</script>

<div class="row">
  {#each PAPERS as paper (paper)}
    <DownloadButton ask={() => sheets(paper)}><Icon name="print" />Sheets, {paper}</DownloadButton>
  {/each}
</div>
