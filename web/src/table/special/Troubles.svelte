<!-- @component Each special rule that went wrong and was switched off. It stays for the rest of the battle. -->
<script lang="ts">
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import { plain } from '../../words/plain';
  import Words from '../../words/Words.svelte';
  import type { Scene } from '../pieces';

  let { scene }: { scene: Scene } = $props();
</script>

{#each scene.special?.troubles ?? [] as text, i (i)}
  {const rule = $derived(/\bS\d+\b/.exec(plain(text))?.[0])}
  <p class="paper slip" role="alert">
    <Words {text} />
    {#if rule}<RuleLink {rule} />{/if}
  </p>
{/each}

<style>
  .slip {
    order: 1;
    border-color: var(--bad);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
</style>
