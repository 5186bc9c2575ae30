<!-- @component The last lines of the log, for a phone, where the log itself is out of sight. -->
<script lang="ts">
  import { useSession } from '../play/session.svelte';
  import Words from '../words/Words.svelte';
  import { toldBefore } from './orders';
  import type { RealTable } from './real-table.svelte';

  let { table }: { table: RealTable } = $props();
  const session = useSession();

  const [FEWEST, MOST] = [2, 12];
  const lines = $derived.by(() => {
    const told = toldBefore(session.log, table.orders, table.current);
    const news = told.filter(({ entry }) => entry > table.answered).length;
    return told.slice(-Math.min(Math.max(news, FEWEST), MOST));
  });
</script>

{#if lines.length}
  <!-- What scrolls must be reachable by keyboard. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section
    class="scroller"
    aria-label="Just now"
    tabindex="0"
    {@attach (box) => void (lines && (box.scrollTop = box.scrollHeight))}
  >
    {#each lines as line (line)}
      <p class={{ faint: line.entry <= table.answered, major: line.weight === 'major' }}>
        <Words text={line.text} />
      </p>
    {/each}
  </section>
{/if}

<style>
  section {
    flex: none;
    max-height: 14dvh;
    font-size: 0.88rem;
    line-height: 1.25;
  }
  p + p {
    margin-top: 0.1rem;
  }
  .major {
    font-weight: 700;
  }
  @media (min-width: 640px) and (min-aspect-ratio: 6/5) and (min-height: 501px) {
    section {
      display: none;
    }
  }
</style>
