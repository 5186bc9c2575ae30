<!-- @component Findings and plots, which the server draws for this page and for a report's file alike. -->
<script lang="ts">
  import { to } from '../app/router.svelte';

  let { parts }: { parts: string[] } = $props();

  /** The server links to the installed program's pages. */
  const linked = (part: string) => part.replaceAll('<a href="/lab/game#', `<a href="${to('/lab/game')}#`);
</script>

<div class="report">
  <!-- Only a part that has changed is replaced, so the rest keep their focus and their open tables. -->
  {#each parts as part, at (at)}
    <!-- eslint-disable-next-line svelte/no-at-html-tags -- the server has escaped every name in it -->
    {@html linked(part)}
  {/each}
</div>
