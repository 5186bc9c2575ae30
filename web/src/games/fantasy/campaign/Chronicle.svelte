<!-- @component The story of the war, newest chapter first. -->
<script lang="ts">
  import SideMark from '../../../design/SideMark.svelte';
  import Words from '../../../words/Words.svelte';
  import { gameLink, type War } from './war.svelte';

  let { war }: { war: War } = $props();
  const { scene, council } = $derived(war);
  const chapters = $derived(
    scene.chronicle.map((chapter, i) => ({ ...chapter, number: i + 1 })).toReversed(),
  );
</script>

<section class="paper" aria-label="Chronicle">
  <h2>The chronicle</h2>
  {#each chapters as { number, title, fought, winner, lines } (number)}
    {const game = $derived(council.games[number - 1])}
    <article>
      <header>
        <h3>{number}. <bdi>{title}</bdi></h3>
        {#if fought}
          <small>
            {#if winner === null}Drawn{:else}<SideMark side={winner} /> <bdi>{scene.realms[winner].name}</bdi> won{/if}
            {#if game}· <a href="{gameLink(game)}#replay" aria-label="See {title}">See it</a>{/if}
          </small>
        {/if}
      </header>
      {#each lines as text, i (i)}<p><Words {text} /></p>{/each}
    </article>
  {/each}
  {#if scene.text || !chapters.length}<p class="story">{scene.text || 'Nothing has happened yet.'}</p>{/if}
</section>

<style>
  section {
    padding: 1rem clamp(0.9rem, 3vw, 2rem);
    border-radius: var(--radius);
    box-shadow: inset 0 0 3rem #a07c3c44;
  }
  h2 {
    font-size: 1.5rem;
  }
  article,
  .story {
    margin-top: 0.7rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--line);
  }
  header {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0 1rem;
    margin-bottom: 0.2rem;
  }
  h3 {
    color: var(--accent);
    font-size: 1.2rem;
    font-variant-numeric: lining-nums;
  }
  article p {
    padding: 0.08rem 0;
    font-size: 0.95rem;
  }
  .story {
    font-family: var(--serif);
  }
</style>
