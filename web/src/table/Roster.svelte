<!-- @component Both sides at a glance. Choosing a piece here is the same as picking it on the table. -->
<script lang="ts" generics="W extends Wire">
  import type { Snippet } from 'svelte';
  import SideMark from '../design/SideMark.svelte';
  import type { Wire } from '../play/panel';
  import type { Hand, PieceIn } from './hand.svelte';
  import Holder from './Holder.svelte';
  import Tokens from './special/Tokens.svelte';
  import { STAR } from './special/words';

  interface Props {
    scene: W['scene'];
    hand: Hand<W>;
    /** Faces abreast, a column for each side, or full rows. */
    layout: 'faces' | 'columns' | 'rows';
    /** Why a piece cannot be picked, if it cannot. */
    absence: (piece: PieceIn<W>) => string | false | null | undefined;
    summary: Snippet<[W['scene']['sides'][number]]>;
    portrait: Snippet<[PieceIn<W>, index: number]>;
    /** How a piece fares. */
    marks: Snippet<[PieceIn<W>]>;
  }
  let { scene, hand, layout, absence, summary, portrait, marks }: Props = $props();
</script>

<div class={['stack', layout]}>
  {#each scene.sides as army, side (side)}
    {const pieces = $derived(scene.pieces.filter((piece) => piece.side === side))}
    <section>
      <h3 class="row spread">
        <span>
          <SideMark {side} /> <bdi style:color="var(--side-{side}-ink)">{army.name}</bdi>
          <Tokens {scene} {side} />
        </span>
        <small class="faint">{@render summary(army)}</small>
      </h3>
      <ul class="plain-list stack">
        {#each pieces as piece, index (piece.id)}
          {const away = $derived(absence(piece))}
          {const isChoice = $derived(!!hand.special.choiceOf(piece))}
          <li>
            <button
              type="button"
              class={{ ready: hand.commands(piece) || isChoice, fallen: piece.status === 'fallen' }}
              aria-pressed={hand.selected?.id === piece.id}
              disabled={!!away && !isChoice}
              onclick={() => hand.pick(piece)}
            >
              {#if piece.picture}<img
                  class="portrait"
                  src={hand.pictures[piece.picture]}
                  alt=""
                />{:else}{@render portrait(piece, index)}{/if}
              <bdi class="name">{piece.name}</bdi>
              <Holder {hand} {piece} />
              {#if hand.special.actionsOf(piece).length}<span
                  class="star"
                  role="img"
                  aria-label="has a special action"
                >
                  {STAR}
                </span>{/if}
              <span class="marks inline">
                {#if away}{away}{:else}{@render marks(piece)}{/if}
              </span>
            </button>
            <Tokens {scene} piece={piece.id} />
          </li>
        {/each}
      </ul>
    </section>
  {/each}
</div>

<style>
  ul {
    gap: 2px;
  }
  .columns {
    grid-template-columns: repeat(2, minmax(0, 1fr));
  }
  h3 {
    gap: 0 0.4rem;
    margin-bottom: 0.2rem;
    font-size: 1.05rem;
  }
  small {
    font: 0.82rem var(--sans);
    font-variant-numeric: lining-nums;
  }
  .columns small {
    width: 100%;
  }
  button {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.15rem;
    width: 100%;
    padding: 0 0.25rem 0 0;
    border: 1.5px solid transparent;
    border-radius: 6px;
    background: var(--raised);
    color: var(--ink);
    font-size: 0.8rem;
    line-height: 1;
  }
  :is(.columns, .rows) button {
    --portrait: 1.55rem;
  }
  .rows button {
    font-size: 0.92rem;
  }
  .faces ul {
    display: flex;
    flex-wrap: wrap;
  }
  .faces li {
    min-width: 2.5rem;
    max-width: 100%;
  }
  .faces button {
    flex-direction: column;
    gap: 0;
    padding: 0.25rem 0.1rem 0;
    line-height: 1.15;
  }
  .name {
    flex: auto;
    min-width: 0;
    max-width: 100%;
    text-align: left;
  }
  .marks {
    gap: 0.15rem;
    min-height: 1rem;
    white-space: nowrap;
  }
  /* One over the other, to leave the width to the name. */
  .columns .marks {
    flex-direction: column;
    align-items: end;
    gap: 0;
  }
  .star {
    color: #e0b0ff;
  }
  .faces .star {
    position: absolute;
    top: 0;
    right: 0;
  }
  .ready {
    border-color: var(--accent);
  }
  [aria-pressed='true'] {
    border-color: #fff;
    background: var(--line);
  }
  button:disabled {
    background: none;
    color: var(--faint);
    cursor: default;
  }
  .fallen:disabled bdi {
    text-decoration: line-through;
  }
  .fallen:disabled :global(:is(svg, img)) {
    filter: grayscale(1);
  }
</style>
