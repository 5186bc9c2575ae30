<!-- @component All that can be put on the table. Drag one there, or choose it and then choose its place. -->
<script lang="ts">
  import Choice from '../../design/Choice.svelte';
  import { useBench } from '../bench.svelte';
  import type { Ware } from '../kit';
  import type { EditorHand } from './hand.svelte';
  import Picture from './Picture.svelte';

  interface Props {
    hand: EditorHand;
    side: number;
    /** A ware has been chosen by a click or a key. */
    ontake: () => void;
  }
  let { hand, side = $bindable(), ontake }: Props = $props();
  const bench = useBench();

  const wares = $derived(
    (bench.kit?.tray(bench.drawn as never) ?? []).filter((ware) => (ware.side ?? side) === side),
  );
  const groups = $derived([...new Set(wares.map(({ group }) => group))]);

  function take(ware: Ware) {
    if (hand.held?.label === ware.label) return hand.cancel();
    hand.take(ware);
    ontake();
  }

  function ondragstart(event: DragEvent, ware: Ware) {
    event.dataTransfer?.setData('text/plain', ware.label);
    hand.take(ware);
  }
</script>

<Choice
  label="Add for"
  options={[0, 1].map((value) => ({ value, label: bench.sideName(value) }))}
  bind:value={side}
/>
{#each groups as group (group)}
  <section aria-label={group}>
    <h2 class="eyebrow">{group}</h2>
    <div class="cells">
      {#each wares.filter((ware) => ware.group === group) as ware, i (i)}
        <button
          type="button"
          class="button"
          draggable="true"
          aria-pressed={hand.held?.label === ware.label}
          onclick={() => take(ware)}
          ondragstart={(event) => ondragstart(event, ware)}
          ondragend={() => (hand.held = null)}
        >
          <Picture picture={ware.picture} /><bdi>{ware.label}</bdi>
        </button>
      {/each}
    </div>
  </section>
{/each}

<style>
  div {
    --portrait: 2.7rem;
    --least: 4.5rem;
    gap: 0.3rem;
    margin-top: 0.25rem;
  }
  button {
    flex-direction: column;
    justify-content: start;
    gap: 0.1rem;
    padding: 0.3rem 0.1rem;
    font-size: 0.8rem;
    font-weight: 400;
    overflow-wrap: anywhere;
    cursor: grab;
  }
</style>
