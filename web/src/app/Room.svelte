<!-- @component The frame of every page but a game's: the masthead, and a column for the rest. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { visitor } from '../server/visitor.svelte';
  import { PAGES } from './pages';
  import { address, to } from './router.svelte';
  import SettingsButton from './SettingsButton.svelte';

  let { title, children }: { title?: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title ? `${title} · ` : ''}Sandtable</title></svelte:head>

<div class="room">
  <header class="row spread">
    <a class="name inline" href={to('/')}>
      <img src="{import.meta.env.BASE_URL}favicon.svg" alt="" width="34" height="34" />Sandtable
    </a>
    <nav class="row spread" aria-label="Sandtable">
      {#each PAGES.filter(({ link }) => link && !visitor.isGuest) as { path, link } (path)}
        <a
          class="button quiet"
          href={to(path)}
          aria-current={address.pathname.startsWith(path) ? 'page' : null}
        >
          {link}
        </a>
      {/each}
      <SettingsButton />
    </nav>
  </header>
  <main class="stack">{@render children()}</main>
</div>

<style>
  .room {
    min-height: var(--screen);
    padding: 0 max(0.9rem, 50vw - 35rem) 2.5rem;
    background:
      radial-gradient(60rem 32rem at 50% 0, #6b4a2866, #0000),
      repeating-linear-gradient(90deg, #0000 0 10rem, #0004 10rem calc(10rem + 2px)), #261b13;
  }
  header {
    gap: 0;
    padding: 0.9rem 0;
  }
  .name {
    gap: 0.55rem;
    font: 800 1.6rem var(--serif);
    text-decoration: none;
  }
  main :global(.welcome h1) {
    margin: 0.5rem 0 0.4rem;
    font-size: clamp(1.7rem, 5vw, 2.8rem);
  }
  main :global(.welcome p) {
    max-width: 40rem;
    font-size: 1.08rem;
  }
  [aria-current] {
    color: var(--accent);
  }
  @media (max-width: 34rem) {
    nav {
      flex: 1 1 100%;
      gap: 0;
    }
    nav a {
      padding-inline: 0.3rem;
    }
  }
  main {
    gap: 1.6rem;
  }
</style>
