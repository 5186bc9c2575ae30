<!-- @component Which turn, whose go and which phase. -->
<script lang="ts">
  import SideMark from '../design/SideMark.svelte';
  import Tokens from '../table/special/Tokens.svelte';
  import { useSession } from './session.svelte';

  let { phases, turns }: { phases: readonly string[]; turns?: number } = $props();
  const session = useSession();

  const { turn, go, phase } = $derived(session.moment);
  const over = $derived(session.due.type === 'over');
  const yours = $derived(session.people.length === 1 && go === session.seat);
  const track = $derived(phases.includes(phase) || over ? phases : [phase]);
</script>

<div class="line">
  <h2 class="grow">
    {#if over}
      Game over
    {:else if go === null}
      Both sides
    {:else}
      <SideMark side={go} />
      <bdi class="clipped" style:color="var(--side-{go}-ink)">{session.summary.sides[go]}</bdi>
      {#if yours}<small>your go</small>{/if}
    {/if}
  </h2>
  <p class="eyebrow">{turn === 0 ? 'Setting up' : `Turn ${turn}${turns ? `/${turns}` : ''}`}</p>
</div>
<ol class="plain-list" aria-label="Phases" style:--go={go === null ? '#6b5a42' : `var(--side-${go})`}>
  {#each track as name (name)}
    <li aria-current={name === phase && !over ? 'step' : null}>{name}</li>
  {/each}
</ol>
<Tokens scene={session.scene} />

<style>
  .line,
  h2 {
    display: flex;
    align-items: baseline;
    gap: 0.35rem;
    white-space: nowrap;
  }
  h2 {
    font-size: 1.2em;
    line-height: 1.3;
  }
  small {
    font: 0.85rem var(--sans);
  }
  ol {
    display: flex;
    margin-top: 0.15em;
  }
  li {
    flex: 1 1 auto;
    margin-right: -4px;
    padding: 0.15em 0.4em;
    background: var(--raised);
    color: var(--faint);
    font-size: 0.85em;
    font-weight: 700;
    text-align: center;
    clip-path: polygon(0 0, calc(100% - 7px) 0, 100% 50%, calc(100% - 7px) 100%, 0 100%, 7px 50%);
  }
  [aria-current] {
    background: var(--go);
    color: #fff;
  }
</style>
