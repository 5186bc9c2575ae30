<!-- @component A button for the printed sheets on each size of paper. It says so if a name on them had no font. -->
<script lang="ts">
  import { download } from '../app/download';
  import Icon from '../design/Icon.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import { Failure, type Download } from '../server/request';
  import type { Paper } from '../server/routes';
  import Trouble from '../server/Trouble.svelte';

  let { sheets }: { sheets: (paper: Paper) => Promise<Download> } = $props();

  const PAPERS: Paper[] = ['A4', 'Letter'];
  const attempt = new Attempt();

  async function print(paper: Paper) {
    const { name, file, warning } = await sheets(paper);
    download(name, file);
    if (warning) throw new Failure(warning);
  }
</script>

<div class="row">
  {#each PAPERS as paper (paper)}
    <button type="button" class="button" onclick={() => attempt.once(() => print(paper))}>
      <Icon name="print" />Sheets, {paper}
    </button>
  {/each}
  <Trouble failure={attempt.failure} />
</div>
