<!-- @component The scrolls that one commander has left after a battle, to take from and add to. -->
<script lang="ts">
  import type { LeaderScene, WarScene } from '../../../wire/campaign';
  import { spellOf } from '../lookup';
  import { count } from '../../../words/numbers';

  interface Props {
    scene: WarScene;
    commander: LeaderScene;
    /** Undefined while they are as they were before the battle. */
    left: string[] | undefined;
  }
  let { scene, commander, left = $bindable() }: Props = $props();

  const { name, scrolls } = $derived(commander);
  const listed = $derived(left ?? scrolls.filter((key) => key !== null));
</script>

<p>List every scroll that <b><bdi>{name}</bdi></b> has left.</p>
<div class="row">
  {#each listed as key, i (i)}
    {const spell = $derived(spellOf(scene, key)?.name)}
    <button
      type="button"
      class="button"
      aria-label="Remove {spell}"
      onclick={() => (left = listed.toSpliced(i, 1))}
    >
      {spell} ×
    </button>
  {/each}
  {#if !left && scrolls.includes(null)}
    <button type="button" class="button" onclick={() => (left = [])}>
      None of the {scrolls.length} is left
    </button>
  {/if}
</div>
<select
  aria-label="Add an unread scroll for {name}"
  onchange={({ currentTarget }) => ((left = [...listed, currentTarget.value]), (currentTarget.value = ''))}
>
  <option value="">Add an unread scroll…</option>
  {#each scene.spells.filter(({ effect }) => effect !== 'blank') as { key, name } (key)}
    <option value={key}>{name}</option>
  {/each}
</select>
{#if left}
  <button type="button" class="button quiet" onclick={() => (left = undefined)}>
    Leave {count(scrolls.length, 'scroll')} as before
  </button>
{/if}
