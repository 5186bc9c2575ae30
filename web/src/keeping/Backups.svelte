<!-- @component Copies all that the site stores to one file, and brings such a file back. -->
<script lang="ts">
  import { download } from '../app/download';
  import Dialog from '../design/Dialog.svelte';
  import Icon from '../design/Icon.svelte';
  import FileButton from '../home/FileButton.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import type { Download } from '../server/request';
  import Trouble from '../server/Trouble.svelte';
  import type { Contents, Keeping } from '../wire/protocol';
  import { inWords, isEmpty } from './contents';
  import { announceRestore } from './restores.svelte';
  import { store } from './routes';
  import { safety } from './safety.svelte';

  let { contents, earlier }: Pick<Keeping, 'contents' | 'earlier'> = $props();

  const ROWS = [
    ['games', 'Games'],
    ['campaigns', 'Campaigns'],
    ['files', 'Workshop files'],
  ] as const;

  const attempt = new Attempt();
  let offered = $state.raw<{ name: string; file: Blob; holds: Contents } | null>(null);
  let restored = $state.raw<Contents | null>(null);
  let isBusy = $state(false);
  const setAside = $derived(earlier && !isEmpty(earlier) ? earlier : null);

  const run = (deed: () => Promise<unknown>) =>
    attempt.once(() => {
      [isBusy, restored] = [true, null];
      return deed().finally(() => (isBusy = false));
    });

  const keep = ({ name, file }: Download) => download(name, file);

  async function offer(name: string, file: Blob) {
    const holds = await store.contentsOf(file);
    await safety.refresh();
    offered = { name, file, holds };
  }

  async function restore(file: Blob) {
    const now = await store.restore(file);
    announceRestore();
    await safety.refresh();
    [offered, restored] = [null, now];
  }

  function close() {
    if (!isBusy) [offered, attempt.failure] = [null, null];
  }
</script>

<section class="paper sheet stack roomy" aria-label="Back up and restore" aria-busy={isBusy}>
  <h2>Back up and restore</h2>
  <p>
    One file holds all your games, campaigns and saved workshop files. It also carries them to another device,
    or to and from the installed Sandtable.
  </p>
  <div class="row">
    <button type="button" class="button primary" onclick={() => run(() => store.backup().then(keep))}>
      <Icon name="save" />Back up
    </button>
    <FileButton label="Restore…" accept="" onfile={(file) => run(() => offer(file.name, file))} />
  </div>
  {#if !offered}<Trouble failure={attempt.failure} />{/if}
  {#if restored}<p role="status"><b>Restored.</b> You now have {inWords(restored)}.</p>{/if}
  {#if setAside}
    <div class="stack ruled">
      <p>The last restore replaced {inWords(setAside)}, which you can still have back.</p>
      <div class="row">
        <button
          type="button"
          class="button"
          onclick={() => run(async () => offer('What was replaced', (await store.earlier()).file))}
        >
          Put back…
        </button>
        <button type="button" class="button" onclick={() => run(() => store.earlier().then(keep))}>
          Save to a file
        </button>
      </div>
    </div>
  {/if}
</section>

{#if offered}
  {const { name, file, holds } = $derived(offered)}
  <Dialog title="Replace everything here?" dismiss="Leave it as it is" onclose={close}>
    <p><b><bdi>{name}</bdi></b> takes the place of all that is here. The two are not merged.</p>
    <table>
      <thead>
        <tr><td></td><th scope="col">Here now</th><th scope="col">Afterwards</th></tr>
      </thead>
      <tbody>
        {#each ROWS as [key, label] (key)}
          <tr><th scope="row">{label}</th><td>{contents?.[key] ?? 'Unknown'}</td><td>{holds[key]}</td></tr>
        {/each}
      </tbody>
    </table>
    {#if !contents}
      <p>What is here cannot be opened, so it cannot be put back. To keep it, press <b>Back up</b> first.</p>
    {:else if !isEmpty(contents)}
      <p>What is here now is set aside until the next restore, so you can put it back.</p>
    {/if}
    {#if setAside && file instanceof File && !(contents && isEmpty(contents))}
      <p>
        What the last restore replaced ({inWords(setAside)}) will be gone, unless you save it to a file first.
      </p>
    {/if}
    <Trouble failure={attempt.failure} />
    {#snippet buttons()}
      <button
        type="button"
        class="button primary"
        aria-disabled={isBusy}
        onclick={() => run(() => restore(file))}
      >
        Replace
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  table {
    border-collapse: collapse;
    text-align: right;
  }
  tbody tr {
    border-top: 1px solid var(--line);
  }
  th,
  td {
    padding: 0.25rem 0;
  }
  [scope='row'] {
    font-weight: 400;
    text-align: left;
  }
</style>
