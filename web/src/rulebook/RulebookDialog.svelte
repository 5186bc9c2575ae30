<script lang="ts">
  import type { Snippet } from 'svelte';
  import Dialog from '../design/Dialog.svelte';
  import type { Rulebook } from '../wire/protocol';
  import Rule from './Rule.svelte';

  interface Props {
    book: Promise<Rulebook>;
    /** The rule to open it at. */
    rule?: string | null;
    onclose: () => void;
    /** A notice, which stays in sight. */
    children?: Snippet;
  }
  let { book, rule = null, onclose, children }: Props = $props();

  let turnedTo = $derived(rule);

  function turnTo(pages: HTMLElement) {
    const page = [...pages.querySelectorAll('section')].find(({ dataset }) => dataset['rule'] === turnedTo);
    page?.scrollIntoView();
    page?.focus({ preventScroll: true });
  }
</script>

<Dialog title="Rulebook" shape="drawer" banner={children} {onclose}>
  {#await book}
    <p class="faint">Opening the rulebook…</p>
  {:then { title, credit, sections }}
    <p>{credit}</p>
    <p class="faint">
      Unmarked rules are the designer’s. A <b>ruling</b> is our reading where they are silent, and what is
      marked
      <b>ours</b> we added.
    </p>
    <nav class="row" aria-label="Rules">
      {#each sections as { id, title } (id)}
        <button type="button" onclick={() => (turnedTo = id)}><b>{id}</b> {title}</button>
      {/each}
    </nav>
    <div {@attach turnTo}>
      {#each sections as section, i (section.id)}
        {#if section.part !== sections[i - 1]?.part}<h3>{section.part || title}</h3>{/if}
        <Rule {section} cited={section.id === turnedTo} />
      {/each}
    </div>
  {:catch error}
    <p role="alert">{error.message}</p>
  {/await}
</Dialog>

<style>
  nav {
    gap: 0.3rem;
  }
  nav button {
    padding: 0.15rem 0.55rem;
    border: 1px solid var(--line);
    border-radius: 1rem;
    background: var(--raised);
    font-size: 0.88rem;
  }
  nav b {
    color: var(--accent);
  }
  h3 {
    margin: 1rem 0 0.4rem;
    padding-bottom: 0.3rem;
    border-bottom: 3px double var(--line);
    font-size: 1.45rem;
  }
</style>
