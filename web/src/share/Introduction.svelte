<!-- @component What Sandtable is, for someone whose first sight of it is a friend's link. It needs no answer from the program. -->
<script lang="ts">
  import { IS_SITE } from '../app/edition';
  import { to } from '../app/router.svelte';
  import { ENTRIES } from '../games/registry';

  let { isWaiting = false }: { isWaiting?: boolean } = $props();

  const ABOUT =
    'Sandtable plays tabletop wargames, with an umpire who knows the rules, measures the moves and tells you the odds.';
</script>

{#if isWaiting}
  <div class="welcome">
    <h1>A friend has sent you something to play</h1>
    <p class="faint">{ABOUT} There is nothing to sign up for.</p>
  </div>
  <div class="paper sheet" aria-busy="true">
    <div class="covers">
      {#each ENTRIES as entry (entry)}<div class="cover">
          {#if entry.Cover}<entry.Cover />{/if}
        </div>{/each}
    </div>
    <div class="wait stack" role="status">
      <h2>Unpacking it…</h2>
      <progress aria-label="Unpacking"></progress>
      {#if IS_SITE}
        <small class="caption">
          The first visit fetches about 3 MB. After that Sandtable runs on this device, even with no signal.
        </small>
      {/if}
    </div>
  </div>
{:else}
  <section class="stack ruled faint">
    <h2 class="eyebrow">New to Sandtable?</h2>
    <p>
      {ABOUT} You need not read a thing first.
      <a href={to('/')}>See the games, or learn one in five minutes.</a>
    </p>
  </section>
{/if}

<style>
  .covers {
    display: grid;
    grid-auto-flow: column;
    gap: 2px;
    height: clamp(7rem, 16vw, 11rem);
  }
  .wait {
    padding: 1rem 1.1rem;
  }
  progress {
    width: 100%;
    accent-color: var(--accent);
  }
  section p {
    max-width: 52rem;
  }
</style>
