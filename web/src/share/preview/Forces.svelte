<!-- @component What each side has, on the table or still to be deployed. -->
<script lang="ts">
  import { dotted } from '../../workshop/content';
  import Face from '../../workshop/Face.svelte';
  import type { Layout } from './layout';

  let { layout }: { layout: Layout } = $props();
  const { kit, things, opening } = $derived(layout);
</script>

<div class="abreast narrow">
  {#each opening?.card.sides ?? ['Its units'] as name, side (side)}
    {const pieces = $derived(things.filter((thing) => thing.side === side && thing.path[2] === 'pieces'))}
    <section class="stack">
      <h2><bdi>{name}</bdi></h2>
      <ul class="cells plain-list" aria-label={name}>
        {#each pieces as { path, label, note, picture } (dotted(path))}
          <li class="inline">
            {#if picture && 'drawing' in picture}<Face
                {kit}
                looks={picture}
                pictures={opening?.pictures}
              />{/if}
            <span class="grow">
              <bdi>{label}</bdi>
              {#if note}<small class="caption"><bdi>{note}</bdi></small>{/if}
            </span>
          </li>
        {:else}
          <li class="faint">Its player chooses the army.</li>
        {/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  .abreast.narrow {
    --least: 8.5rem;
  }
  h2 {
    font-size: 1.1rem;
  }
  ul {
    --least: 8.5rem;
    --portrait: 2rem;
    gap: 0.2rem 0.6rem;
    line-height: 1.1;
  }
</style>
