<!-- @component The hominids' table: the scene, what the hand is about to do, and the show. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Callout from '../../table/Callout.svelte';
  import type { Touch } from '../../table/gestures';
  import { between, circle, clamp, distance, xy, type Point } from '../../table/plane';
  import Reach from '../../table/Reach.svelte';
  import Table from '../../table/Table.svelte';
  import Trail from '../../table/Trail.svelte';
  import { percent } from '../../words/chance';
  import Base from './art/Base.svelte';
  import type { PoseName } from './art/poses';
  import Effects from './Effects.svelte';
  import type { Hand } from './hand.svelte';
  import Intent from './Intent.svelte';
  import Markers from './Markers.svelte';
  import Piece from './Piece.svelte';
  import PieceCard from './PieceCard.svelte';
  import Shout from './Shout.svelte';
  import type { Show } from './show.svelte';
  import { stanceAt, stancesOf, type Stance } from './stances';
  import Suggestion from './Suggestion.svelte';
  import Tally from './Tally.svelte';
  import { GROUNDS } from './grounds';
  import type { Battle } from './wire';

  let { play, hand, show }: { play: Battle; hand: Hand; show: Show } = $props();

  let table = $state<ReturnType<typeof Table>>();
  const scene = $derived(play.scene);
  const lens = $derived({
    scale: table?.camera.scale ?? 20,
    sign: play.flipped ? (-1 as const) : (1 as const),
    depth: scene.depth,
  });
  /** Inches to a pixel of a label. Labels grow a little on a large table. */
  const pixel = $derived(clamp(lens.scale / 24, 1, 1.7) / lens.scale);
  const stances = $derived(stancesOf(scene.pieces, (id) => show.acting.get(id), lens));
  const standing = $derived(stances.filter(({ status }) => status !== 'fallen'));

  export function pieceAt({ at, slop, device }: Touch): Stance | undefined {
    // The keyboard's cursor is exact, and must be able to reach the ground behind a figure.
    if (device === 'keyboard') return standing.find((stance) => distance(stance.at, at) <= stance.base / 2);
    return stanceAt(stances, at, slop, lens.sign);
  }

  const options = $derived(hand.options.current?.answer);
  const intent = $derived(hand.intent.current);
  const from = $derived(hand.selected?.at ?? null);
  const commanded = $derived(hand.selected !== undefined && hand.commands(hand.selected));
  const attacking = $derived(commanded && (scene.ask?.type === 'lob' || scene.ask?.type === 'scrap'));
  /** Every range while it is lobbing, and only the longest for a piece that is being looked at. */
  const rings = $derived(
    (!commanded ? options?.rings.slice(-1) : scene.ask?.type === 'lob' ? options?.rings : []) ?? [],
  );
  const hovered = $derived(standing.find(({ id }) => id === hand.hovered));
  const inspected = $derived(
    hovered ?? standing.find((piece) => piece.id === hand.selected?.id && !hand.commands(piece)),
  );

  /** The selected piece as it would stand after the move under the pointer. */
  const ghost = $derived.by(() => {
    const [to, id] = [intent?.answer.drag?.to, hand.selected?.id];
    if (!to || !intent?.answer.action) return undefined;
    const moved = (piece: number) => (piece === id ? { at: to, status: 'standing' as const } : undefined);
    return stancesOf(scene.pieces, moved, lens).find((stance) => stance.id === id);
  });

  /** The line of a lob, bowed upward as the rock will fly. */
  const aimed = $derived.by(() => {
    const to = intent?.question.type === 'aim' && scene.pieces[intent.question.target]?.at;
    if (!from || !to || scene.ask?.type !== 'lob') return null;
    if (intent.answer.refusal) return [from, intent.answer.refusal.at ?? to];
    return Array.from({ length: 25 }, (_, i): Point => {
      const [share, [x, y]] = [i / 25, between(from, to, i / 25)];
      return [x, y + lens.sign * distance(from, to) * 0.6 * share * (1 - share)];
    });
  });

  function resting(stance: Stance): PoseName {
    if (play.winner !== undefined)
      return stance.side === play.winner && stance.side !== null ? 'cheer' : 'stand';
    if (scene.ask?.type === 'knock') return scene.ask.piece === stance.id ? 'flinch' : 'stand';
    if (!stance.ready) return 'stand';
    return scene.phase === 'lob' ? 'rock' : scene.phase === 'scrap' ? 'club' : 'stand';
  }

  const pointer = $derived.by(() => {
    if (hand.dragging) return 'grabbing';
    if (hovered && hand.commands(hovered) && scene.ask?.type !== 'enrage') return 'grab';
    return hovered || intent?.answer.action ? 'pointer' : 'default';
  });

  $effect(() => {
    void scene;
    const at = from;
    untrack(() => table?.cursor.restart(at));
  });

  /** The view follows the fight from go to go, but holds still while a player is aiming. */
  const go = $derived(`${scene.turn} ${scene.go} ${scene.phase === 'deploy'}`);
  const action = () => (scene.phase === 'deploy' ? [] : standing.map(({ at }) => at));
</script>

<Table
  bind:this={table}
  width={scene.width}
  depth={scene.depth}
  ground={GROUNDS[scene.ground]}
  terrain={scene.terrain.map(({ kind, outline }) => ({ kind: kind === 'swamp' ? 'marsh' : kind, outline }))}
  flipped={play.flipped}
  hands={hand}
  stops={hand.stops}
  follow={{ cue: go, points: action }}
  keys={[[['E'], 'End the phase']]}
  {pointer}
>
  {#snippet marks()}
    <Markers {scene} />
    {#if play.canAct && scene.ask?.type === 'deploy'}
      {const {
        min: [x0, y0],
        max: [x1, y1],
      } = $derived(scene.ask.zone)}
      <Reach
        outline={[
          [x0, y0],
          [x1, y0],
          [x1, y1],
          [x0, y1],
        ]}
        dashed
      />
    {/if}
    {#each stances.filter(({ status }) => status === 'fallen') as stance (stance.id)}<Piece {stance} />{/each}
    {#if options?.reach && !attacking}<Reach outline={options.reach.outline} />{/if}
    {#if from && table}
      {#each rings as { radius, needs } (needs)}
        <Reach outline={circle(from, radius, 96)} tint={0.055} dashed />
        {const inward = $derived(from[0] < scene.width / 2 ? 1 : -1)}
        {const ahead = $derived(from[1] < scene.depth / 2 ? 1 : -1)}
        <text
          class="label"
          transform={table.camera.upright(
            [from[0] + inward * radius * 0.5, from[1] + ahead * radius * 0.866],
            pixel,
          )}
          y="4"
        >
          {needs}+
        </text>
      {/each}
    {/if}
    {#if aimed}<Trail points={aimed} refused={!intent?.answer.action} dashed />{/if}
    {#if intent?.answer.drag}<Trail points={intent.answer.drag.path} refused={!intent.answer.action} />{/if}
  {/snippet}

  {#if table}
    {const { camera } = $derived(table)}
    {#each standing as stance (stance.id)}
      {const target = $derived(options?.targets.some(({ piece, action }) => piece === stance.id && action))}
      <g
        transform="translate({xy(stance.at)}) scale(1 {-camera.sign})"
        data-piece={stance.name}
        data-side={stance.side}
        data-ready={hand.commands(stance) || null}
        data-target={target || null}
        data-selected={stance.id === hand.selected?.id || null}
      >
        {#if stance.id === hand.selected?.id}
          <circle
            r={stance.base / 2 + 0.65}
            fill="#fff"
            fill-opacity="0.6"
            stroke="#fff"
            stroke-width="0.16"
          />
        {:else if hand.commands(stance)}
          <circle
            r={stance.base / 2 + 0.55}
            fill="#ffd34d"
            fill-opacity="0.55"
            stroke="#ffe9a0"
            stroke-width="0.12"
          />
        {:else if target}
          <circle
            r={stance.base / 2 + 0.55}
            fill="#ff5a3c"
            fill-opacity="0.3"
            stroke="#b3130a"
            stroke-width="0.14"
            stroke-dasharray="0.5 0.32"
          />
        {/if}
      </g>
    {/each}
    {#each standing as stance (stance.id)}
      <g transform={camera.upright(stance.at)}><Base side={stance.side} radius={stance.base / 2} /></g>
    {/each}
    {#each camera.farToNear(standing, ({ at }) => at) as stance (stance.id)}
      <Piece
        {stance}
        resting={resting(stance)}
        opacity={hand.dragging && ghost?.id === stance.id ? 0.4 : 1}
      />
    {/each}
    {#each standing as stance (stance.id)}
      {const crowded = $derived(
        standing.some((other) => other !== stance && distance(other.at, stance.at) < 2.6),
      )}
      {const chance = $derived(
        options?.targets.find(({ piece, action }) => piece === stance.id && action)?.odds[0]?.chance,
      )}
      <Tally {stance} named={camera.scale > 14 && !crowded} />
      {#if stance.id === hand.selected?.id && commanded && !hand.dragging}
        <path
          class="pointer"
          transform="{camera.upright(stance.feet)} translate(0 {-stance.height * 1.16}) scale({1 /
            camera.scale})"
          d="M0 0l-8-11H8z"
        />
      {:else if chance && !intent}
        <text
          class="label odds"
          transform="{camera.upright(stance.feet)} translate(0 {-stance.height * 1.1}) scale({1 /
            camera.scale})"
        >
          {percent(chance)}
        </text>
      {/if}
    {/each}
    {#if ghost}
      <g transform={camera.upright(ghost.at)}><Base side={ghost.side} radius={ghost.base / 2} /></g>
      <Piece
        stance={ghost}
        resting={scene.ask?.type === 'rush' ? 'run' : resting(ghost)}
        opacity={hand.dragging ? 0.95 : 0.6}
      />
    {/if}

    {#if play.suggestion}<Suggestion {scene} action={play.suggestion} />{/if}
    <Effects {show} />
  {/if}

  {#snippet notes()}
    {#key show.shout}{#if show.shout}<Shout shout={show.shout} />{/if}{/key}
    {#if intent}
      <Intent
        {scene}
        {from}
        query={intent.question}
        preview={intent.answer}
        confirm={hand.pinned ? (action) => play.act(action) : undefined}
      />
    {:else if inspected && !play.animating}
      <Callout at={inspected.at} above={inspected.height * lens.scale * 1.1} below={lens.scale / 2 + 30}>
        <PieceCard piece={inspected} />
      </Callout>
    {/if}
  {/snippet}
</Table>

<style>
  .label {
    fill: #fff8dc;
    font-size: 13px;
    font-weight: 700;
    text-anchor: middle;
    stroke: #21150d;
    stroke-width: 3;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .pointer {
    fill: #fff;
    stroke: #21150d;
    stroke-width: 2;
    stroke-linejoin: round;
  }
  .odds {
    fill: #ffdf4a;
    font-size: 15px;
    stroke-width: 4;
  }
</style>
