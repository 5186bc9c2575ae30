<!-- @component Above every page of the site. It looks after the storage and the offline copy, and warns if games are not being kept. -->
<script lang="ts">
  import { address, go, to } from '../app/router.svelte';
  import { onReturn } from '../server/fresh.svelte';
  import { isEmpty } from './contents';
  import { followVersions, keepACopy } from './offline.svelte';
  import { followRestores } from './restores.svelte';
  import { safety } from './safety.svelte';

  const PAGE = '/storage';

  followVersions();
  followRestores(safety.refresh);

  // The home page asks for itself once it has shown, so that the program's download does not hold it up.
  $effect(() => {
    if (address.href && address.pathname !== '/') void safety.refresh();
  });
  $effect(() => onReturn(() => safety.value && safety.refresh()));

  const hasAnswered = $derived(!!(safety.value ?? safety.failure));
  $effect(() => {
    if (hasAnswered) keepACopy();
  });

  const isBroken = $derived(!!safety.value?.trouble);
  let hasLed = false;
  $effect(() => {
    if (!isBroken || hasLed) return;
    hasLed = true;
    if (address.pathname !== PAGE) go(PAGE);
  });

  function askBeforeLosing(event: BeforeUnloadEvent) {
    const { is_kept, contents } = safety.value ?? {};
    if (!is_kept && contents && !isEmpty(contents)) event.preventDefault();
  }
</script>

<svelte:window onbeforeunload={askBeforeLosing} />

{#if isBroken || safety.value?.is_kept === false}
  <aside class="clipped" aria-label="Warning">
    <b>{isBroken ? 'Your games cannot be opened.' : 'This window keeps no games.'}</b>
    {#if !isBroken}<span>They go when it is closed or reloaded.</span>{/if}
    <a href={to(PAGE)}>What to do</a>
  </aside>
{/if}

<style>
  :global(:root):has(aside) {
    --screen: calc(100dvh - 1.7rem);
  }
  aside {
    height: 1.7rem;
    padding: 0 0.5rem;
    background: var(--amber);
    color: var(--outline);
    line-height: 1.7rem;
    text-align: center;
  }
  a {
    color: inherit;
  }
  @media (max-width: 40rem) {
    span {
      display: none;
    }
  }
</style>
