<!-- @component The armies on the flat table. -->
<script lang="ts">
  import { halfHeight } from '../../../table/bases';
  import type { Lens } from '../../../table/camera.svelte';
  import FlatTable from '../../../table/FlatTable.svelte';
  import type { HaloKind } from '../../../table/Halo.svelte';
  import { pieceOf, stands, type Placement } from '../../../table/pieces';
  import Pivots from '../../../table/Pivots.svelte';
  import { clamp, toward } from '../../../table/plane';
  import Trail from '../../../table/Trail.svelte';
  import { percent } from '../../../words/chance';
  import { TOKENS } from '../art/Token.svelte';
  import type { FantasyHand } from '../hand.svelte';
  import { drawingOf, FACES } from '../lookup';
  import type { Show } from '../show.svelte';
  import type { Suggested } from '../suggestion';
  import UnitCard from '../UnitCard.svelte';
  import type { Battle } from '../wire';
  import Caption from './Caption.svelte';
  import DiceTray from './DiceTray.svelte';
  import Facing from './Facing.svelte';
  import Flourishes from './Flourishes.svelte';
  import Herald from './Herald.svelte';
  import Landmarks from './Landmarks.svelte';
  import Regiment from './Regiment.svelte';
  import Spells from './Spells.svelte';
  import Stand from './Stand.svelte';
  import type { Standing } from './standing';

  interface Props {
    play: Battle;
    hand: FantasyHand;
    show: Show;
    proposed: readonly Placement[];
    suggested: Suggested;
  }
  let { play, hand, show, proposed, suggested }: Props = $props();

  const { scene } = $derived(play);
  /** That of the usual base, by which scenery and flourishes are sized. */
  const width = $derived(scene.base_width);
  const isFighting = $derived(scene.phase === 'melee' || scene.phase === 'morale');
  const [thrower, other] = $derived([pieceOf(scene, scene.throw?.unit), pieceOf(scene, scene.throw?.other)]);
  const [question, answer] = $derived([hand.intent.current?.question, hand.intent.current?.answer]);

  function haloOf(unit: Standing): HaloKind | null | undefined {
    if (hand.reading)
      return unit.id === hand.reading.friend
        ? 'selected'
        : hand.targetOf(unit)?.refusal === null
          ? 'spell'
          : null;
    const moved = scene.ask?.type === 'react' && 'unit' in scene.ask.occasion && scene.ask.occasion.unit;
    if (unit.id === thrower?.id || unit.id === moved) return 'selected';
    return unit.id === other?.id ? 'target' : undefined;
  }

  /** That it holds, if it must test, or that the selected unit routs it. */
  const label = (unit: Standing, chance?: string) =>
    scene.phase === 'morale' && unit.must_test && !scene.throw
      ? `holds ${percent({ value: unit.hold })}`
      : chance && `${chance} rout`;

  const facts = ({ hits, commander, hold, foes, base }: Standing, scale: number) => ({
    counts: [
      ...(hits ? [['hit', hits] as const] : []),
      ...(commander ? [['point', commander.points] as const] : []),
      ...(commander?.scrolls.length ? [['scroll', commander.scrolls.length] as const] : []),
    ],
    named: base.width * scale >= 64,
    alarmed: hold < 0.5,
    foes: foes.map(([piece, face]) => ({ piece, face: face === 'front' ? undefined : FACES[face] })),
  });
</script>

{#snippet dice({ scale }: Lens)}
  {#if scene.throw && stands(thrower)}
    <DiceTray
      {play}
      dice={scene.throw}
      at={thrower.at}
      clear={halfHeight(thrower) * scale}
      suggested={suggested.die}
    />
  {/if}
{/snippet}

<FlatTable
  {play}
  {hand}
  {show}
  {suggested}
  {proposed}
  {haloOf}
  {label}
  {facts}
  arrange={(units) => units.map((unit): Standing => ({ ...unit, drawing: drawingOf(scene, unit) }))}
  stage={isFighting || scene.phase}
  spotlit={(unit) => isFighting && (unit.in_melee || unit.must_test)}
  scenery={clamp(width / 4, 0.6, 1)}
  prompt={hand.asked === 'dice' && !hand.reading ? dice : undefined}
  keys={[
    [['[', ']'], 'Pivot left or right'],
    [['1', '2', '3'], 'Re-roll that die'],
    [['E'], 'End the phase, or carry on'],
  ]}
>
  {#snippet landmarks(fallen)}<Landmarks {scene} {fallen} />{/snippet}
  {#snippet base(unit)}<g opacity={1 - (unit.scatter ?? 0)}>
      <Stand size={unit.base} side={unit.side} />
    </g>{/snippet}
  {#snippet figure(unit, isGhost)}<Regiment {unit} />{#if isGhost}<Facing {unit} />{/if}{/snippet}
  {#snippet badges(unit)}
    {#if !unit.scatter && !unit.foes.length}<Facing {unit} />{/if}
    <Spells {unit} />
  {/snippet}
  {#snippet token(kind)}
    <path
      {...TOKENS[kind]}
      transform="scale(0.75)"
      stroke={kind === 'hit' ? '#ffd9c9' : 'var(--outline)'}
      stroke-width="1.3"
    />
  {/snippet}
  {#snippet effects()}
    {#if hand.asked && !answer && scene.throw?.attack?.kind !== 'melee' && thrower?.at && other?.at}
      <Trail points={[thrower.at, toward(other.at, thrower.at, other.base.depth * 0.6)]} dashed />
    {/if}
    {#if show.flourish}<Flourishes flourish={show.flourish} {width} />{/if}
  {/snippet}
  {#snippet captions({ scale })}
    {#if show.herald}<Herald {...show.herald} name={scene.sides[show.herald.side].name} />{/if}
    {#if show.caption && !play.canAct}<Caption caption={show.caption} above={width * scale * 0.45} />{/if}
  {/snippet}
  {#snippet card(unit)}<UnitCard {play} {unit} />{/snippet}
  {#snippet note(aimed)}
    {#if question?.type === 'aim' && aimed && !answer?.action}
      {#if answer?.refusal}<UnitCard {play} unit={aimed} />{:else if hand.commands(hand.selected)}<p
          class="faint"
        >
          Later in this go, if it stays still.
        </p>{/if}
    {:else if question?.type === 'cast' && question.swap && hand.pin && answer?.action}
      {#each [question.target, question.swap.other].flatMap((id) => pieceOf(scene, id) ?? []) as unit (unit.id)}
        <div class="inline spread">
          <Pivots of={unit.name} step={45} onpivot={(degrees) => hand.pivotSwapped(unit, degrees)}>
            <bdi>{unit.name}</bdi>
          </Pivots>
        </div>
      {/each}
    {/if}
  {/snippet}
</FlatTable>

<style>
  div {
    gap: 0.25rem;
    margin: 0.25rem 0;
  }
</style>
