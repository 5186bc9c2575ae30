<!-- @component A button for each special action of the selected piece, or if it has none, of the first that have. -->
<script lang="ts">
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import Words from '../../words/Words.svelte';
  import type { Piece } from '../pieces';
  import type { Picker } from './picker.svelte';
  import { STAR } from './words';

  interface Props {
    picker: Picker;
    selected: Piece | undefined;
    /** How many other pieces there is room for. */
    others: number;
    onbegin: (action: string, piece: number) => void;
  }
  let { picker, selected, others, onbegin }: Props = $props();

  const able = $derived(picker.scene.pieces.filter((piece) => picker.actionsOf(piece).length));
  const own = $derived(able.filter(({ id }) => id === selected?.id));
</script>

{#each own.length ? own : able.slice(0, others) as piece (piece.id)}
  {const actions = $derived(picker.actionsOf(piece))}
  <div class="row snug" role="group" aria-label="Special actions of {piece.name}">
    <span><i aria-hidden="true">{STAR}</i> <Words text={[{ name: piece.name, side: piece.side }]} /></span>
    {#each actions as { name, rule }, i (name)}
      <button type="button" class="button" onclick={() => onbegin(name, piece.id)}><bdi>{name}</bdi></button>
      {#if rule !== actions[i + 1]?.rule}<RuleLink {rule} />{/if}
    {/each}
  </div>
{/each}

<style>
  i {
    color: #e0b0ff;
    font-style: normal;
  }
  .button {
    flex: auto;
    min-height: 2.2rem;
    border-color: #e0b0ff;
  }
</style>
