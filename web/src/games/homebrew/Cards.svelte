<!-- @component The cards that the viewer holds. Each opens to say what it does. -->
<script lang="ts">
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import Words from '../../words/Words.svelte';
  import type { Scene } from './wire';

  let { scene }: { scene: Scene } = $props();
  const cards = $derived(scene.sides.flatMap((side) => side.hand));
  let opened = $state<string>();
  const open = $derived(cards.find(({ name }) => name === opened));
</script>

{#if cards.length}
  <section class="stack snug" aria-label="Your cards">
    <div class="row snug">
      <span class="eyebrow">Your cards</span>
      {#each cards as { name }, i (i)}
        <button
          type="button"
          class="paper"
          aria-expanded={name === opened}
          onclick={() => (opened = name === opened ? undefined : name)}
        >
          <bdi>{name}</bdi>
        </button>
      {/each}
    </div>
    {#if open}
      <p>
        <Words text={open.text} />
        {#if open.rule}<RuleLink rule={open.rule} />{/if}
      </p>
    {/if}
  </section>
{/if}

<style>
  section {
    flex: none;
    font-size: 0.9rem;
  }
  button {
    min-height: 2rem;
    padding: 0.15rem 0.5rem;
    border: 2px solid transparent;
    border-radius: 5px;
  }
  [aria-expanded='true'] {
    border-color: var(--accent);
  }
</style>
