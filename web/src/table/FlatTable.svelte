<!-- @component
A game on a flat table: its pieces, what the hand is about to do with them, and what a hint suggests. The game gives
only its art. `Drawn` is a piece with whatever its art needs to know.
-->
<script
  lang="ts"
  generics="W extends Wire, Drawn extends Placed<PieceIn<W>> & { opacity?: number; height?: number }, Token extends string"
>
  import { untrack, type ComponentProps, type Snippet } from 'svelte';
  import type { Play, Wire } from '../play/panel';
  import { percent } from '../words/chance';
  import { halfHeight, isRound, nearest, transformOf } from './bases';
  import Callout from './Callout.svelte';
  import type { Lens } from './camera.svelte';
  import Clashes, { type Foe } from './Clashes.svelte';
  import type { Touch } from './gestures';
  import Halo, { type HaloKind } from './Halo.svelte';
  import type { Hand, PieceIn } from './hand.svelte';
  import Holder from './Holder.svelte';
  import Intent from './Intent.svelte';
  import { isForTheGame } from './keys';
  import Knob from './Knob.svelte';
  import Label from './Label.svelte';
  import Likeness from './Likeness.svelte';
  import { isPlaced, pieceOf, type Placed, type Placement, type Suggested } from './pieces';
  import { toward, type Point } from './plane';
  import Plans from './Plans.svelte';
  import Plates, { type Plate } from './Plates.svelte';
  import type { FlatShow } from './show.svelte';
  import Note from './special/Note.svelte';
  import Spots from './special/Spots.svelte';
  import Tokens from './special/Tokens.svelte';
  import { headline, tagsOf } from './special/words';
  import Table from './Table.svelte';
  import Trail from './Trail.svelte';

  interface Props extends Pick<ComponentProps<typeof Table>, 'ground' | 'scenery' | 'keys'> {
    play: Play<W>;
    hand: Hand<W>;
    show: FlatShow<Partial<Drawn>>;
    suggested: Suggested;
    /** Where pieces that have yet to deploy would go. */
    proposed?: readonly Placement[];
    /** The view closes in on the pieces at each go, and again whenever this changes. */
    stage?: unknown;
    /** The pieces to close in on, if there are any such. Otherwise it is all of them. */
    spotlit?: (piece: Drawn) => boolean;
    arrange: (pieces: Placed<PieceIn<W>>[], lens: Pick<Lens, 'scale' | 'sign'>) => Drawn[];
    /** For figures that stand taller than their bases. */
    figureAt?: (pieces: readonly Drawn[], touch: Touch) => Drawn | undefined;
    /** The game's own halo for a piece, or null for none, where the usual one will not do. */
    haloOf?: (piece: Drawn) => HaloKind | null | undefined;
    /** What to write on a piece, given the selected piece's best chance against it. */
    label?: (piece: Drawn, chance?: string) => string | undefined;
    /** On the cloth, with the fallen. */
    landmarks: Snippet<[fallen: Drawn[], camera: Lens]>;
    /** About the origin, with its front toward +y. */
    base: Snippet<[Drawn, Lens]>;
    figure: Snippet<[Drawn, isGhost: boolean]>;
    /** What is on a piece's plate, and whom it fights. */
    facts: (piece: Drawn, scale: number) => Plate<Token> & { foes: Foe[]; tags?: string[] };
    /** The sign of one of a plate's counts. */
    token?: Snippet<[Token]>;
    /** Over all the figures. */
    badges?: Snippet<[Drawn, Lens]>;
    /** Over the pieces. */
    effects: Snippet;
    /** Over the table: what is shown during an event. */
    captions: Snippet<[Lens]>;
    card: Snippet<[Drawn]>;
    /** More in the note at the pointer, given the piece that is aimed at. */
    note?: Snippet<[Drawn | undefined]>;
    /** In place of a piece's card, while the game asks something on the table. */
    prompt?: Snippet<[Lens]>;
  }
  let {
    play,
    hand,
    show,
    suggested,
    proposed = [],
    stage,
    spotlit = () => false,
    arrange,
    figureAt,
    haloOf,
    label = (_, chance) => chance,
    landmarks,
    base,
    figure,
    facts,
    token,
    badges,
    effects,
    captions,
    card,
    note,
    prompt,
    ...cloth
  }: Props = $props();

  let table = $state<ReturnType<typeof Table>>();
  const { scene, moment } = $derived(play);
  const { special } = $derived(hand);
  const lens = $derived({ scale: table?.camera.scale ?? 20, sign: table?.camera.sign ?? 1 });

  /** The pieces that have a place, with some changed. */
  const drawnWith = (change: (piece: PieceIn<W>) => object | undefined) =>
    arrange(scene.pieces.map((piece) => ({ ...piece, ...change(piece) })).filter(isPlaced), lens);
  const placing = (placements: readonly Placement[], { id }: { id: number }, more: object) => {
    const { at, facing } = placements.find(({ piece }) => piece === id) ?? {};
    return at && { at, facing, ...more };
  };
  const ghostsOf = (placements: readonly Placement[], opacity: number) =>
    placements.length
      ? drawnWith((piece) => placing(placements, piece, { opacity, status: 'standing' })).filter((piece) =>
          placing(placements, piece, {}),
        )
      : [];

  const all = $derived(
    drawnWith(
      (piece) =>
        show.acting.get(piece.id) ??
        (piece.status === 'waiting' ? placing(proposed, piece, { opacity: 0.8 }) : undefined),
    ),
  );
  const pieces = $derived(all.filter(({ status }) => status === 'standing' || status === 'waiting'));
  const fallen = $derived(all.filter(({ status }) => status === 'fallen'));
  const find = (id: number | null | undefined) => pieceOf({ pieces }, id);

  const pictureOf = ({ picture }: Drawn) => (picture ? play.pictures[picture] : undefined);

  const intent = $derived(hand.intent.current);
  const isHeld = $derived(!!hand.pin || hand.dragging);
  const ghosts = $derived.by(() => {
    const { drag, action, placements = [] } = intent?.answer ?? {};
    const moved =
      drag && action && hand.selected ? [{ piece: hand.selected.id, at: drag.to, facing: drag.facing }] : [];
    return ghostsOf([...moved, ...placements], isHeld ? 0.95 : 0.6);
  });
  const advised = $derived(ghostsOf(suggested.ghosts ?? [], 0.7));
  /** A piece fades while its ghost has the player's attention. */
  const drawn = $derived(
    pieces.map((piece) =>
      isHeld && pieceOf({ pieces: ghosts }, piece.id) ? { ...piece, opacity: 0.4 } : piece,
    ),
  );

  const described = $derived(
    drawn.map((piece) => {
      const known = facts(piece, lens.scale);
      // The scene is from before the event that is being acted out, in which a piece may leave its fight.
      const isAsItWas = (id: number) => `${find(id)?.at}` === `${pieceOf(scene, id)?.at}`;
      const foes = known.foes.filter((foe) => [piece.id, foe.piece].every(isAsItWas));
      return { ...piece, tags: tagsOf(special, piece), ...known, foes };
    }),
  );

  const selected = $derived(find(hand.selected?.id));
  const hovered = $derived(find(hand.hovered));
  const inspected = $derived(hovered ?? (hand.commands(selected) ? undefined : selected));
  const aimed = $derived(
    intent && intent.question.type !== 'drag'
      ? find(
          intent.answer.targets[0]?.piece ??
            intent.answer.drag?.contacts[0]?.piece ??
            hand.pin?.over ??
            hand.hovered,
        )
      : undefined,
  );

  function halo(piece: Drawn): HaloKind | null {
    if (special.choiceOf(piece)) return 'spell';
    const own = haloOf?.(piece);
    if (own !== undefined) return own;
    if (piece.id === selected?.id) return 'selected';
    return hand.commands(piece) ? 'ready' : hand.targetOf(piece)?.action ? 'target' : null;
  }

  /** What is written over a piece: the odds against it. */
  function oddsOn(piece: Drawn): string | undefined {
    const choice = special.choiceOf(piece);
    if (special.order) return choice && !special.tried ? headline(choice) : undefined;
    if (piece.status === 'fallen') return undefined;
    const target = intent ? undefined : hand.targetOf(piece);
    const best = target?.action && target.odds[0];
    return label(piece, best ? percent(best.chance) : undefined);
  }

  /** What the view closes in on: whatever a special rule offers, or else the pieces that matter now. */
  function inPlay(): Point[] {
    if (!moment.turn) return [];
    const offered = special.choices.flatMap(({ pick }) => [special.placeOf(pick)].filter((at) => !!at));
    if (offered.length && selected) return [...offered, selected.at];
    return [...offered, ...(pieces.some(spotlit) ? pieces.filter(spotlit) : pieces).map(({ at }) => at)];
  }

  /** Pixels that a piece takes up above and below its place. */
  function clearance(piece: Drawn | undefined) {
    const below = piece ? halfHeight(piece) * lens.scale : 0;
    return { above: Math.max(below, Math.min((piece?.height ?? 0) * lens.scale, 90)), below };
  }

  const pointer = $derived.by(() => {
    if (special.order) return special.tried && !special.tried.preview.refusal ? 'pointer' : 'default';
    if (hand.dragging) return 'grabbing';
    if (hand.atKnob || (hand.commands(hovered) && hand.gesture)) return 'grab';
    return hovered || intent?.answer.action ? 'pointer' : 'default';
  });

  $effect.pre(() => {
    hand.eye = {
      pieceAt: (touch) => (figureAt ? figureAt(pieces, touch) : nearest(pieces, touch.at, touch.slop / 2)),
      pixel: () => 1 / lens.scale,
      pieces: () => pieces,
    };
  });

  $effect(() => {
    void [scene, special.order];
    const at = hand.selected?.at;
    untrack(() => table?.cursor.restart(at));
  });

  function onkeydown(event: KeyboardEvent) {
    const way = { '[': -1, ']': 1, ',': -1, '.': 1 }[event.key];
    if (way && isForTheGame(event)) hand.pivot(15 * way);
  }
</script>

<svelte:document {onkeydown} />

{#snippet model(piece: Drawn, isGhost: boolean)}
  {const picture = $derived(pictureOf(piece))}
  {#if picture}<Likeness {piece} {picture} opacity={piece.opacity} />{:else}{@render figure(
      piece,
      isGhost,
    )}{/if}
{/snippet}

<Table
  bind:this={table}
  {...cloth}
  width={scene.width}
  depth={scene.depth}
  terrain={play.terrain}
  picture={play.pictures['table']}
  flipped={play.flipped}
  hands={hand.handler}
  stops={hand.stops}
  follow={{
    cue: `${moment.turn} ${moment.go} ${stage} ${special.choices.map(({ pick }) => pick)}`,
    points: inPlay,
  }}
  {pointer}
>
  {#snippet marks()}
    {#each fallen as piece (piece.id)}
      <g data-fallen={piece.name} data-halo={special.choiceOf(piece) && 'spell'}>
        {#if special.choiceOf(piece)}<Halo laid={piece} kind="spell" />{/if}
        {#if pictureOf(piece)}<Likeness {piece} picture={pictureOf(piece) ?? ''} opacity={0.25} />{/if}
      </g>
    {/each}
    {#if table}{@render landmarks(
        fallen.filter((piece) => !pictureOf(piece)),
        table.camera,
      )}{/if}
    {#each fallen as piece (piece.id)}
      {const [tokens] = $derived(tagsOf(special, piece))}
      {#if tokens}<Label at={piece.at} down={20} colour="#ecd2ff">{tokens}</Label>{/if}
    {/each}
    <Plans {play} {hand} />
  {/snippet}

  {#if table}
    {const { camera } = $derived(table)}
    {const actor = $derived(find(suggested.actor))}
    {const marked = $derived((suggested.targets ?? []).map(find).filter((piece) => !!piece))}
    <g data-suggestion={play.suggestion?.type}>
      {#each [...(actor ? [actor] : []), ...marked, ...advised] as laid, i (i)}<Halo
          {laid}
          kind="suggested"
        />{/each}
    </g>
    {#each drawn as piece (piece.id)}
      {const kind = $derived(halo(piece))}
      {#if kind}<g opacity={piece.opacity}><Halo laid={piece} {kind} /></g>{/if}
    {/each}
    {#each drawn as piece (piece.id)}
      <g
        transform={transformOf(piece)}
        opacity={piece.opacity}
        data-piece={piece.name}
        data-side={piece.side}
        data-halo={halo(piece)}
        data-ready={hand.commands(piece) || null}
        data-target={!!hand.targetOf(piece)?.action || null}
        data-selected={piece.id === selected?.id || null}
      >
        {@render base(piece, camera)}
      </g>
    {/each}
    {#each camera.farToNear(drawn, ({ at }) => at) as piece (piece.id)}{@render model(piece, false)}{/each}
    {#each drawn as piece (piece.id)}{@render badges?.(piece, camera)}{/each}
    <Clashes pieces={described} />
    <Plates pieces={described} {token} />
    {#each [...advised, ...ghosts] as piece, i (i)}
      <g
        transform={transformOf(piece)}
        opacity={piece.opacity}
        data-ghost={piece.name}
        data-facing={piece.facing}
      >
        {@render base(piece, camera)}
      </g>
      {@render model(piece, true)}
    {/each}
    {#each intent?.answer.targets ?? [] as { sight }, i (i)}{#if sight}<Trail
          points={sight}
          dashed
        />{/if}{/each}
    {#each actor && !intent ? [...marked, ...advised] : [] as end, i (i)}
      {const way = $derived<Point[]>([actor?.at ?? end.at, ...(suggested.via ?? [])])}
      <Trail
        points={[...way, toward(end.at, way.at(-1) ?? end.at, halfHeight(end))]}
        dashed={i < marked.length}
      />
    {/each}
    {#each [...fallen, ...pieces] as piece (piece.id)}
      {const words = $derived(oddsOn(piece))}
      {const over = $derived(piece.status === 'fallen' ? 0.5 : 1.2)}
      {#if words}
        <Label
          at={[piece.at[0], piece.at[1] + (piece.height ?? 0) * over * camera.sign]}
          size={15}
          colour="#ffdf4a"
        >
          {words}
        </Label>
      {/if}
    {/each}
    {#if hand.knob && (hand.pin || !hand.dragging)}<Knob stalk={hand.knob} />{/if}
    {@render effects()}
  {/if}

  {#snippet notes()}
    {#if table}{@render captions(table.camera)}{/if}
    {#if special.order}
      <Spots picker={special} /><Note picker={special} />
    {:else if intent}
      {const { answer: preview, question } = $derived(intent)}
      {const subject = $derived((isRound(aimed?.base) ? undefined : aimed) ?? ghosts[0] ?? aimed)}
      {const at = $derived(
        (preview.action ? undefined : preview.refusal?.at) ??
          subject?.at ??
          preview.drag?.to ??
          ('to' in question ? question.to : undefined),
      )}
      {#if at}<Intent {hand} {preview} {at} clear={clearance(subject)}>{@render note?.(aimed)}</Intent>{/if}
    {:else if prompt && table}
      {@render prompt(table.camera)}
    {:else if inspected && !play.animating && !hand.dragging && !(hand.pivoting && inspected === selected)}
      {const { above, below } = $derived(clearance(inspected))}
      <Callout at={inspected.at} above={above + 18} below={below + 28}>
        {@render card(inspected)}<Holder {hand} piece={inspected} />
        <Tokens {scene} piece={inspected.id} />
      </Callout>
    {/if}
  {/snippet}
</Table>
