<!-- @component The story of the war, newest chapter first. -->
<script lang="ts">
  import { to } from '../../../app/router.svelte';
  import SideMark from '../../../design/SideMark.svelte';
  import Words from '../../../words/Words.svelte';
  import { gameLink, type War } from './war.svelte';

  let { war }: { war: War } = $props();
  const { scene, council } = $derived(war);
  const chapters = $derived(
    scene.chronicle.map((chapter, i) => ({ ...chapter, number: i + 1 })).toReversed(),
  );
</script>

<section class="paper sheet stack roomy" aria-label="Chronicle">
  <h2>The chronicle</h2>
  {#each chapters as { number, title, fought, winner, lines } (number)}
    {const game = $derived(council.games[number - 1])}
    <article class="ruled">
      <header class="row spread">
        <h3>{number}. <bdi>{title}</bdi></h3>
        {#if fought}
          <small>
            {#if winner === null}Drawn{:else}<SideMark side={winner} /> <bdi>{scene.realms[winner].name}</bdi> won{/if}
            {#if game}· <a href={to(`${gameLink(game)}#replay`)} aria-label="See {title}">See it</a>{/if}
          </small>
        {/if}
      </header>
      {#each lines as text, i (i)}<p><Words {text} /></p>{/each}
    </article>
  {/each}
  {#if scene.text || !chapters.length}<p class="story ruled">
      {scene.text || 'Nothing has happened yet.'}
    </p>{/if}
</section>

<style>
  section {
    box-shadow: inset 0 0 3rem #a07c3c44;
  }
  header {
    gap: 0 1rem;
    margin-bottom: 0.2rem;
  }
  h3 {
    color: var(--accent);
  }
  article p {
    padding: 0.08rem 0;
    font-size: 0.95rem;
  }
  .story {
    font-family: var(--serif);
  }
</style>
