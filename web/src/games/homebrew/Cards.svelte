<!-- @component The cards that the viewer holds. -->
<script lang="ts">
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import type { Scene } from './wire';

  let { scene }: { scene: Scene } = $props();
  const cards = $derived(scene.sides.flatMap((side) => side.hand));
</script>

{#if cards.length}
  <ul class="row snug plain-list" aria-label="Your cards">
    {#each cards as { name, rule }, i (i)}
      <li class="paper">
        <bdi>{name}</bdi>
        {#if rule}<RuleLink {rule} />{/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    margin-bottom: 0.5rem;
  }
  li {
    padding: 0.15rem 0.5rem;
    border-radius: 5px;
    font-size: 0.9rem;
  }
</style>
