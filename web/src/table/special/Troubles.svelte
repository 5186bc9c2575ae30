<!-- @component Each special rule that went wrong and was switched off. It stays, so it is folded to one line. -->
<script lang="ts">
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import { plain } from '../../words/plain';
  import Words from '../../words/Words.svelte';
  import type { Scene } from '../pieces';

  let { scene }: { scene: Scene } = $props();
</script>

{#each scene.special?.troubles ?? [] as text, i (i)}
  {const rule = $derived(/\bS\d+\b/.exec(plain(text))?.[0])}
  <div class="paper slip inline" role="alert">
    <details class="grow">
      <summary>A special rule went wrong, and is off</summary>
      <Words {text} />
    </details>
    {#if rule}<RuleLink {rule} />{/if}
  </div>
{/each}

<style>
  .slip {
    align-items: baseline;
    padding-block: 0;
    border-color: var(--bad);
    font-size: 0.85rem;
    overflow-wrap: anywhere;
  }
  summary {
    padding: 0.2rem 0;
  }
</style>
