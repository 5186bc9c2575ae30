<!-- @component Both sides at a glance. Choosing a piece here is the same as picking it on the table. -->
<script lang="ts" generics="W extends Wire">
  import type { Snippet } from 'svelte';
  import SideMark from '../design/SideMark.svelte';
  import type { Wire } from '../play/panel';
  import type { Hand, PieceIn } from './hand.svelte';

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
        <span class="clipped">
          <SideMark {side} /> <bdi style:color="var(--side-{side}-ink)">{army.name}</bdi>
        </span>
        <small class="faint">{@render summary(army)}</small>
      </h3>
      <ul class="plain-list stack" style:--abreast={Math.min(pieces.length, 6)}>
        {#each pieces as piece, index (piece.id)}
          <!-- A name that is cut short keeps its number. -->
          {const [, stem, number] = $derived(/^(.*?)( \d+)?$/s.exec(piece.name) ?? [])}
          {const away = $derived(absence(piece))}
          <li>
            <button
              type="button"
              class={{ ready: hand.commands(piece), fallen: piece.status === 'fallen' }}
              aria-pressed={hand.selected?.id === piece.id}
              disabled={!!away}
              onclick={() => hand.pick(piece)}
            >
              {@render portrait(piece, index)}
              <span class="name grow"><bdi class="clipped">{stem}</bdi>{number}</span>
              <span class="marks inline">
                {#if away}{away}{:else}{@render marks(piece)}{/if}
              </span>
            </button>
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
    white-space: nowrap;
  }
  :is(.columns, .rows) button {
    --portrait: 1.55rem;
  }
  .rows button {
    font-size: 0.92rem;
  }
  /* A side of six squeezes into one row. */
  .faces ul {
    grid-template-columns: repeat(auto-fill, minmax(min(2.75rem, 100% / var(--abreast) - 2px), 1fr));
  }
  .faces button {
    flex-direction: column;
    gap: 0;
    padding: 0.25rem 0 0;
    line-height: 1.15;
  }
  .name {
    display: flex;
    max-width: 100%;
    white-space: pre;
  }
  .marks {
    gap: 0.15rem;
    min-height: 1rem;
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
