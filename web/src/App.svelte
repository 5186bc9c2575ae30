<script lang="ts">
  import { IS_SITE, NOT_FETCHED } from './app/edition';
  import Lost from './app/Lost.svelte';
  import { PAGES } from './app/pages';
  import { match } from './app/route';
  import { address, followHistory, followLink } from './app/router.svelte';
  import { settings } from './app/settings.svelte';
  import Home from './home/Home.svelte';
  import Keeper from './keeping/Keeper.svelte';
  import { restores } from './keeping/restores.svelte';
  import GuestHome from './online/GuestHome.svelte';
  import Practice from './practice/Practice.svelte';
  import { visitor } from './server/visitor.svelte';

  const path = $derived(address.pathname);
  const page = $derived(PAGES.find((page) => match(page.path, path)));

  $effect(() => {
    document.documentElement.toggleAttribute('data-still', settings.pace === 'off');
  });
</script>

<svelte:window onpopstate={followHistory} onclick={followLink} />

{#if IS_SITE}<Keeper />{/if}
<Practice />
{#key path + restores.heard}
  <svelte:boundary onerror={(error) => reportError(error)}>
    {#if path === '/' && visitor.isGuest}
      <GuestHome />
    {:else if path === '/'}
      <Home />
    {:else if page}
      {#await page.load() then { default: Page }}
        <Page params={match(page.path, path) ?? {}} />
      {:catch}
        <Lost title="This page did not load" why={NOT_FETCHED} />
      {/await}
    {:else}
      <Lost title="No such page" why="There is nothing at this address." />
    {/if}
    {#snippet failed(error)}
      <Lost title="This page has gone wrong" why="Your games are safe. The fault was: {error}" />
    {/snippet}
  </svelte:boundary>
{/key}
