<!-- @component The hominids on the flat table. -->
<script lang="ts">
  import FlatTable from '../../table/FlatTable.svelte';
  import type { Touch } from '../../table/gestures';
  import { suggestedBy, type Suggested } from '../../table/pieces';
  import { distance } from '../../table/plane';
  import Base from './art/Base.svelte';
  import type { PoseName } from './art/poses';
  import Token from './art/Token.svelte';
  import Effects from './Effects.svelte';
  import { GROUNDS } from './grounds';
  import Markers from './Markers.svelte';
  import Marks from './Marks.svelte';
  import Piece from './Piece.svelte';
  import PieceCard from './PieceCard.svelte';
  import Ranges from './Ranges.svelte';
  import Shout from './Shout.svelte';
  import type { Show } from './show.svelte';
  import { stanceAt, stancesOf, type Stance } from './stances';
  import type { Battle, HominidHand } from './wire';

  let { play, hand, show }: { play: Battle; hand: HominidHand; show: Show } = $props();
  const { scene, suggestion: action } = $derived(play);

  const suggested = $derived.by((): Suggested => {
    if (action?.type === 'special') return suggestedBy(action);
    if (action?.type === 'channel') {
      const source = scene.pieces[action.from]?.at;
      return { actor: action.piece, via: source ? [source] : [], targets: [action.to] };
    }
    if (action && 'target' in action) return { actor: action.piece, targets: [action.target] };
    const actor =
      action && 'piece' in action ? action.piece : scene.ask?.type === 'knock' ? scene.ask.piece : undefined;
    const at = action?.type === 'deploy' ? action.at : action && 'to' in action && action.to;
    if (!action || actor === undefined) return {};
    return {
      actor,
      ghosts: at ? [{ piece: actor, at, facing: 0 }] : [],
      via: 'via' in action ? action.via : [],
    };
  });

  // The keyboard's cursor is exact, and must be able to reach the ground behind a figure.
  const figureAt = (stances: readonly Stance[], { at, slop, device }: Touch) =>
    device === 'keyboard'
      ? stances.find((stance) => distance(stance.at, at) <= stance.base / 2)
      : stanceAt(stances, at, slop, play.flipped ? -1 : 1);

  const facts = ({ rage, wounds, foes }: Stance, scale: number) => ({
    counts: [...(rage ? [['rage', rage] as const] : []), ...(wounds ? [['wound', wounds] as const] : [])],
    named: scale > 14,
    foes: foes.map((piece) => ({ piece })),
  });

  function resting({ id, side, ready }: Stance, isGhost: boolean): PoseName {
    if (play.winner !== undefined) return side === play.winner && side !== null ? 'cheer' : 'stand';
    if (scene.ask?.type === 'knock') return scene.ask.piece === id ? 'flinch' : 'stand';
    if (isGhost && scene.phase === 'rush') return 'run';
    return ready && scene.phase === 'lob' ? 'rock' : ready && scene.phase === 'scrap' ? 'club' : 'stand';
  }
</script>

<FlatTable
  {play}
  {hand}
  {show}
  {suggested}
  {figureAt}
  {facts}
  stage={scene.phase === 'scrap'}
  spotlit={({ foes }) => scene.phase === 'scrap' && foes.length > 0}
  arrange={(pieces, lens) => stancesOf(pieces, scene, lens)}
  ground={GROUNDS[scene.ground]}
  keys={[[['E'], 'End the phase']]}
>
  {#snippet landmarks(fallen)}
    <Markers {scene} />
    {#each fallen as stance (stance.id)}<Piece {stance} />{/each}
    <Ranges {scene} {hand} />
  {/snippet}
  {#snippet base(stance, camera)}
    <g transform={camera.upright([0, 0])}><Base side={stance.side} radius={stance.base / 2} /></g>
  {/snippet}
  {#snippet figure(stance, isGhost)}<Piece {stance} resting={resting(stance, isGhost)} />{/snippet}
  {#snippet badges(stance)}
    <Marks {stance} isChosen={stance.id === hand.selected?.id && hand.commands(stance) && !hand.dragging} />
  {/snippet}
  {#snippet token(of)}<Token {of} />{/snippet}
  {#snippet effects()}<Effects {show} />{/snippet}
  {#snippet captions()}{#key show.shout}{#if show.shout}<Shout shout={show.shout} />{/if}{/key}{/snippet}
  {#snippet card(piece)}<PieceCard {piece} {scene} />{/snippet}
</FlatTable>
