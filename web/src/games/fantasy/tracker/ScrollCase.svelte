<!-- @component One side's scrolls, face up, to look at or to pick one up. -->
<script lang="ts">
  import Dialog from '../../../design/Dialog.svelte';
  import { spellOf } from '../lookup';
  import ScrollCard from '../scrolls/ScrollCard.svelte';
  import type { Scene, Side } from '../wire';
  import type { Reading } from './taps.svelte';

  /** `scene` is as `side` sees it. */
  let {
    scene,
    side,
    onread,
    onclose,
  }: { scene: Scene; side: Side; onread: (reading: Reading) => void; onclose: () => void } = $props();

  const readers = $derived(
    scene.pieces.filter(
      (unit) => unit.side === side && unit.status === 'standing' && unit.commander?.scrolls.length,
    ),
  );
</script>

<Dialog title="Scrolls of {scene.sides[side].name}" dismiss="Put away" {onclose}>
  {#each readers as { id, commander } (id)}
    <h3 class="eyebrow"><bdi>{commander?.name}</bdi></h3>
    {#each commander?.scrolls ?? [] as { spell, targets }, i (i)}
      <button
        type="button"
        class="bare"
        disabled={!targets.length}
        onclick={() => spell && onread({ commander: id, spell, targets })}
      >
        <ScrollCard spell={spellOf(scene, spell)} lit={targets.length > 0} full flat />
      </button>
    {/each}
  {/each}
</Dialog>

<style>
  button:disabled {
    cursor: default;
  }
</style>
