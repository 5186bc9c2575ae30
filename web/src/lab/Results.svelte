<!-- @component One run: how far it has got, and its report so far. -->
<script lang="ts">
  import DownloadButton from '../app/DownloadButton.svelte';
  import Icon from '../design/Icon.svelte';
  import Trouble from '../server/Trouble.svelte';
  import { lab } from './routes';
  import Sheets from './Sheets.svelte';
  import { Watch } from './watch.svelte';

  let { id, onend }: { id: string; onend: () => void } = $props();

  const watch = $derived(new Watch(id, onend));
  $effect(() => {
    const current = watch;
    return () => current.close();
  });
  const { run, failure } = $derived(watch);
  /** A restart forgets a run. What it had found stays on show. */
  const isLost = $derived(failure?.kind === 'not_found');

  const ENDINGS = {
    done: 'Finished.',
    stopped: 'Stopped. The report is of the games that had been played.',
    failed: 'It could not be finished:',
  };
  const figure = (games: number) => games.toLocaleString('en');
  function wait(seconds: number): string {
    if (seconds < 5) return '';
    return `, about ${seconds < 100 ? `${5 * Math.round(seconds / 5)} s` : `${figure(Math.round(seconds / 60))} min`} to go`;
  }
</script>

<section class="paper sheet stack airy" aria-label="Results" data-run={run?.state}>
  <Trouble {failure} />
  {#if run}
    {#if !isLost}<div class="row spread">
        <p role="status" class="faint">
          {run.state === 'running' ? `${run.doing}…` : ENDINGS[run.state]}
          {run.error}
        </p>
        {#if run.state === 'running'}
          <progress aria-label="Games played" value={run.played} max={run.planned}></progress>
          <span class="played">
            {figure(run.played)} of {figure(run.planned)} games{wait(watch.secondsLeft)}
          </span>
          <button type="button" class="button" onclick={() => watch.stop()}>
            <Icon name="pause" /> Stop
          </button>
        {:else if run.parts.length}
          <DownloadButton ask={() => lab.file(id)}><Icon name="save" /> Save the report</DownloadButton>
        {/if}
      </div>{/if}
    <Sheets parts={run.parts} />
  {/if}
</section>

<style>
  section {
    /* Room for the report to come, so that the page can scroll to it at once. */
    min-height: 80dvh;
  }
  progress {
    flex: 1 1 8rem;
    height: 0.7rem;
    overflow: hidden;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--raised);
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: none;
  }
  progress::-webkit-progress-value {
    background: var(--accent);
    transition: width 0.35s linear;
  }
  progress::-moz-progress-bar {
    background: var(--accent);
  }
  .played {
    font-variant-numeric: lining-nums tabular-nums;
  }
</style>
