<!-- @component Where each piece goes, for someone with a tape. -->
<script lang="ts">
  import { length } from '../app/settings.svelte';
  import { useSession } from '../play/session.svelte';
  import PrintSheets from '../play/PrintSheets.svelte';
  import { Failure } from '../server/request';
  import Words from '../words/Words.svelte';

  let { entry }: { entry: number } = $props();
  const session = useSession();

  const { width, depth } = $derived(session.umpire.size);
  let asked = $derived(session.routes.setOut(entry));
</script>

<p>
  It is {length(width)} across and {length(depth)} deep, and you stand at the bottom of the map.
</p>
{#await asked}
  <p class="faint" aria-busy="true">Measuring…</p>
{:then places}
  <ul class="plain-list" aria-label="Where each piece goes">
    {#each places as text (text)}<li><Words {text} /></li>{/each}
  </ul>
{:catch error}
  <p role="alert">{Failure.of(error).message}</p>
  <button type="button" class="button" onclick={() => (asked = session.routes.setOut(entry))}>
    Try again
  </button>
{/await}
<p class="terrain">The sheets give the terrain’s measurements.</p>
<PrintSheets sheets={session.routes.sheets} />

<style>
  li,
  .terrain {
    margin-top: 0.3rem;
    padding-top: 0.3rem;
    border-top: 1px solid var(--line);
  }
</style>
