<!-- @component The pieces on the flat table. -->
<script lang="ts">
  import { figureHeight, isRound, nearest } from '../../table/bases';
  import FlatTable from '../../table/FlatTable.svelte';
  import type { Touch } from '../../table/gestures';
  import { suggestedBy, type Placed, type Suggested } from '../../table/pieces';
  import { STAR, tagsOf } from '../../table/special/words';
  import Trail from '../../table/Trail.svelte';
  import Words from '../../words/Words.svelte';
  import type { HomebrewHand } from './hand.svelte';
  import { looksOf } from './looks';
  import Models from './Models.svelte';
  import Objectives from './Objectives.svelte';
  import type { Show } from './show.svelte';
  import Stand from './Stand.svelte';
  import Statistics from './Statistics.svelte';
  import type { Battle, Model, PieceScene } from './wire';

  let { play, hand, show }: { play: Battle; hand: HomebrewHand; show: Show } = $props();
  const { scene, suggestion: action } = $derived(play);

  const suggested = $derived.by((): Suggested => {
    if (action?.type === 'special') return suggestedBy(action);
    if (action?.type === 'rest') return { actor: action.piece };
    if (action?.type !== 'move') return {};
    const { piece, to, via, facing = 0 } = action;
    return { actor: piece, via, ghosts: [{ piece, at: to, facing }] };
  });

  const arrange = (pieces: Placed<PieceScene>[]): Model[] =>
    pieces.map((piece) => ({
      ...piece,
      drawing: looksOf(play, piece).drawing,
      height: isRound(piece.base) ? figureHeight(piece.base) : undefined,
    }));

  /** A base comes first, and then a figure that stands up from one. */
  function figureAt(pieces: readonly Model[], { at, slop, device }: Touch) {
    const isOn = ({ at: [x, y], height = 0 }: Model) => {
      const up = (at[1] - y) * (play.flipped ? -1 : 1);
      return device !== 'keyboard' && Math.abs(at[0] - x) < height * 0.25 && up > 0 && up < height;
    };
    return nearest(pieces, at, slop / 2) ?? pieces.find(isOn);
  }

  const facts = ({ id, base, foes, status }: Model, scale: number) => ({
    // Here any piece may have an action with a button, so that is no news.
    tags: tagsOf(hand.special, { id }).filter((tag) => status === 'standing' && !tag.startsWith(STAR)),
    counts: [],
    named: isRound(base) ? scale > 14 : Math.max(base.width, base.depth) * scale >= 48,
    foes: foes.map((piece) => ({ piece })),
  });
</script>

<FlatTable
  {play}
  {hand}
  {show}
  {suggested}
  {arrange}
  {figureAt}
  {facts}
  ground={scene.ground}
  keys={[
    [['E'], 'End the phase'],
    [['[', ']'], 'Turn a base that has a front'],
  ]}
>
  {#snippet landmarks(fallen)}
    <Objectives objectives={scene.objectives} />
    {#each fallen.filter(({ base }) => isRound(base)) as piece (piece.id)}<Models {piece} isFallen />{/each}
  {/snippet}
  {#snippet base({ base, side })}<Stand {base} {side} />{/snippet}
  {#snippet figure(piece)}<Models {piece} />{/snippet}
  {#snippet effects()}<Trail points={show.aim} dashed />{/snippet}
  {#snippet captions()}
    {#if show.lines.length}
      <div class="paper" aria-hidden="true">
        {#each show.lines as text, i (i)}<p><Words {text} /></p>{/each}
      </div>
    {/if}
  {/snippet}
  {#snippet card({ name, side, kind })}
    <p><Words text={[{ name, side }]} />, <bdi>{scene.kinds[kind]?.name}</bdi></p>
    <Statistics kind={scene.kinds[kind]} />
  {/snippet}
</FlatTable>

<style>
  div {
    position: absolute;
    top: 0.5rem;
    left: 50%;
    width: max-content;
    max-width: calc(100% - 1rem);
    padding: 0.3rem 0.7rem;
    border-radius: var(--radius);
    box-shadow: var(--lift);
    pointer-events: none;
    translate: -50%;
  }
</style>
