<!-- @component The battlefield: the scene, what the hand is about to do, and the show. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Callout from '../../../table/Callout.svelte';
  import type { Touch } from '../../../table/gestures';
  import { clamp, distance, toward, type Point } from '../../../table/plane';
  import Table from '../../../table/Table.svelte';
  import Trail from '../../../table/Trail.svelte';
  import { percent } from '../../../words/chance';
  import type { Hand } from '../hand.svelte';
  import { drawingOf, spellOf, unitOf } from '../lookup';
  import type { Show } from '../show.svelte';
  import type { Suggested } from '../suggestion';
  import UnitCard from '../UnitCard.svelte';
  import type { Area, Battle, Placing } from '../wire';
  import Areas from './Areas.svelte';
  import Badges from './Badges.svelte';
  import { beside, gapTo, halfHeight, nearest } from './bases';
  import Caption from './Caption.svelte';
  import DiceTray from './DiceTray.svelte';
  import Facing from './Facing.svelte';
  import Flourishes from './Flourishes.svelte';
  import Halo, { type HaloKind } from './Halo.svelte';
  import Herald from './Herald.svelte';
  import Intent from './Intent.svelte';
  import Knob from './Knob.svelte';
  import Label from './Label.svelte';
  import Landmarks from './Landmarks.svelte';
  import Regiment from './Regiment.svelte';
  import Stand from './Stand.svelte';
  import { baseSizeOf, standingIn, type Standing } from './standing';
  import { stopsAmong } from './stops';

  interface Props {
    play: Battle;
    hand: Hand;
    show: Show;
    /** Where the units that have yet to deploy would go. */
    proposed: readonly Placing[];
    suggested: Suggested;
  }
  let { play, hand, show, proposed, suggested }: Props = $props();

  let table = $state<ReturnType<typeof Table>>();
  const scene = $derived(play.scene);
  const scale = $derived(table?.camera.scale ?? 20);
  const size = $derived(baseSizeOf(scene));
  const units = $derived(standingIn(scene, proposed, (id) => show.acting.get(id)));
  const find = (id: number | null | undefined) => units.find((unit) => unit.id === id);

  const options = $derived(hand.options.current?.answer);
  const intent = $derived(hand.intent.current);
  const selected = $derived(find(hand.selected?.id));
  const hovered = $derived(find(hand.hovered));
  const inspected = $derived(hovered ?? (selected && !hand.commands(selected) ? selected : undefined));

  /** Pixels from a unit's front to its knob. */
  const STALK = 30;
  const knob = $derived.by(() => {
    const pose = hand.dragging && !hand.pinned ? null : hand.pivoting;
    return (
      pose && { from: beside(pose, 0, size.depth / 2), at: beside(pose, 0, size.depth / 2 + STALK / scale) }
    );
  });

  export function unitAt({ at, slop }: Touch): Standing | undefined {
    return nearest(units, size, at, slop / 2);
  }

  export function isOnKnob({ at, slop }: Touch): boolean {
    return !!knob && distance(knob.at, at) <= 7 / scale + slop;
  }

  function ghostsOf(placings: readonly Placing[], opacity: number): Standing[] {
    return placings.flatMap(({ unit: id, ...pose }) => {
      const unit = unitOf(scene, id);
      return unit ? [{ ...unit, pose, drawing: drawingOf(scene, unit), opacity }] : [];
    });
  }
  const ghosts = $derived.by(() => {
    const { drag, action, placings = [] } = intent?.answer ?? {};
    const moved = drag && action && hand.selected ? [{ unit: hand.selected.id, ...drag.to }] : [];
    return ghostsOf([...moved, ...placings], hand.pinned || hand.dragging ? 0.95 : 0.55);
  });
  const advised = $derived(ghostsOf(suggested.ghosts, 0.7));
  /** A unit fades while its ghost has the player's attention. */
  const drawn = $derived(
    units.map((unit) =>
      (hand.pinned || hand.dragging) && ghosts.some(({ id }) => id === unit.id)
        ? { ...unit, opacity: 0.35 }
        : unit,
    ),
  );

  const areas: Area[] = $derived.by(() => {
    const own = play.seat === null ? undefined : scene.sides[play.seat];
    if (hand.asked === 'deploy' && own) return [{ kind: 'zone', outline: own.zone }];
    if (play.animating) return [];
    // From a planned move's end, its arc replaces the one from where the unit stands.
    const fresh = hand.pinned || hand.dragging ? (intent?.answer.areas ?? []) : [];
    return [
      ...(options?.areas ?? []).filter(({ kind }) => fresh.every((area) => area.kind !== kind)),
      ...fresh,
    ];
  });

  const targetOf = (unit: Standing) =>
    options?.targets.find((target) => target.unit === unit.id && !target.refusal);

  function haloOf(unit: Standing): HaloKind | null {
    if (hand.reading) return unit.id === hand.reading.friend ? 'selected' : targetOf(unit) ? 'spell' : null;
    if (unit.id === selected?.id) return 'selected';
    if (targetOf(unit)?.action || unit.id === scene.throw?.other) return 'target';
    const moved =
      scene.question.type === 'react' && 'unit' in scene.question.occasion && scene.question.occasion.unit;
    if (unit.id === scene.throw?.unit || unit.id === moved) return 'selected';
    return hand.commands(unit) ? 'ready' : null;
  }

  /** A chance worth writing on a unit: that it holds, if it must test, or that the selected unit routs it. */
  function chanceOn(unit: Standing): string | null {
    if (scene.phase === 'morale' && unit.must_test && !scene.throw)
      return `holds ${percent({ value: unit.hold })}`;
    const { odds, action } = targetOf(unit) ?? {};
    return odds && action && !intent ? `${percent(odds.rout)} rout` : null;
  }

  /** A name is left off where it would be written over another unit. */
  function hasRoomForName(unit: Standing): boolean {
    const sign = play.flipped ? -1 : 1;
    const below: Point = [
      unit.pose.at[0],
      unit.pose.at[1] - (halfHeight(unit.pose, size) + 18 / scale) * sign,
    ];
    const clear = units.every((other) => other === unit || gapTo(other.pose, size, below) > size.width * 0.3);
    return size.width * scale >= 64 && clear && !unit.in_melee;
  }

  const arrows = $derived.by(() => {
    const line = (from?: Point, to?: Point) =>
      from && to ? [[from, toward(to, from, size.depth * 0.6)]] : [];
    if (intent) return intent.answer.targets.flatMap(({ sight }) => (sight ? [sight] : []));
    const { unit, other, attack } = scene.throw ?? {};
    if (hand.asked && attack?.kind !== 'melee' && other != null)
      return line(find(unit)?.pose.at, find(other)?.pose.at);
    const ends = [
      ...suggested.targets.map((id) => find(id)?.pose.at),
      ...suggested.ghosts.map(({ at }) => at),
    ];
    return ends.flatMap((end) => line(find(suggested.actor)?.pose.at, end));
  });

  const pointer = $derived.by(() => {
    if (hand.dragging) return 'grabbing';
    if (hand.atKnob || (hovered && hand.commands(hovered) && hand.asked !== 'test')) return 'grab';
    return hovered || intent?.answer.action ? 'pointer' : 'default';
  });

  $effect(() => {
    void scene;
    const at = hand.selected?.pose?.at;
    untrack(() => table?.cursor.restart(at));
  });

  /** The view follows the fight from go to go, but holds still while a player is aiming. */
  const cue = $derived(`${scene.turn} ${scene.go} ${scene.phase === 'movement'}`);
  const action = () => (scene.turn ? units.map(({ pose }) => pose.at) : []);
  const clearance = (unit: Standing) => halfHeight(unit.pose, size) * scale;
</script>

<Table
  bind:this={table}
  width={scene.table.width}
  depth={scene.table.depth}
  terrain={scene.terrain}
  scenery={clamp(size.width / 4, 0.6, 1)}
  flipped={play.flipped}
  hands={hand}
  stops={stopsAmong(scene, units, options?.targets ?? [], hand.selected)}
  follow={{ cue, points: action }}
  keys={[
    [['[', ']'], 'Pivot left or right'],
    [['1', '2', '3'], 'Re-roll that die'],
    [['E'], 'End the phase, or carry on'],
  ]}
  {pointer}
>
  {#snippet marks()}
    <Landmarks {scene} />
    <Areas {areas} />
    {#if intent?.answer.drag && intent.answer.drag.distance > 0}
      <Trail
        points={intent.answer.drag.path
          .map(({ at }) => at)
          .filter((at, i, all) => !i || distance(at, all[i - 1] ?? at) > 0.01)}
      />
    {/if}
    {#if intent?.answer.refusal?.at && selected && hand.asked !== 'deploy'}
      <Trail points={[intent.answer.drag?.to.at ?? selected.pose.at, intent.answer.refusal.at]} refused />
    {/if}
  {/snippet}

  {#if table}
    {const { camera } = $derived(table)}
    {#each drawn as unit (unit.id)}
      {const kind = $derived(haloOf(unit))}
      {#if unit.id === suggested.actor || suggested.targets.includes(unit.id)}<Halo
          pose={unit.pose}
          {size}
          kind="suggested"
        />{/if}
      {#if kind}<g opacity={unit.opacity}><Halo pose={unit.pose} {size} {kind} /></g>{/if}
    {/each}
    {#each drawn as unit (unit.id)}
      <g
        opacity={(unit.opacity ?? 1) * (1 - (unit.scatter ?? 0))}
        data-unit={unit.name}
        data-side={unit.side}
        data-halo={haloOf(unit)}
        data-ready={hand.commands(unit) || null}
      >
        <Stand pose={unit.pose} {size} side={unit.side} />
      </g>
    {/each}
    {#each camera.farToNear(drawn, ({ pose }) => pose.at) as unit (unit.id)}<Regiment {unit} {size} />{/each}
    {#each drawn as unit (unit.id)}
      {#if !unit.scatter}<Facing {unit} {size} />{/if}
    {/each}
    {#each drawn as unit (unit.id)}
      <Badges {unit} {size} named={hasRoomForName(unit)} />
    {/each}
    {#each advised as { id, pose } (id)}<Halo {pose} {size} kind="suggested" />{/each}
    {#each [...advised, ...ghosts] as unit, i (i)}
      <g opacity={unit.opacity} data-ghost={unit.name} data-facing={unit.pose.facing}>
        <Stand pose={unit.pose} {size} side={unit.side} />
      </g>
      <Regiment {unit} {size} />
      <Facing {unit} {size} />
    {/each}
    {#each arrows as points, i (i)}<Trail {points} dashed />{/each}
    {#each units as unit (unit.id)}
      {const chance = $derived(chanceOn(unit))}
      {#if chance}<Label at={unit.pose.at} size={15} colour="#ffdf4a">{chance}</Label>{/if}
    {/each}
    {#if knob}<Knob {...knob} />{/if}
    {#if show.flourish}<Flourishes flourish={show.flourish} width={size.width} />{/if}
  {/if}

  {#snippet notes()}
    {const thrower = $derived(find(scene.throw?.unit))}
    {#if show.herald}<Herald {...show.herald} name={scene.sides[show.herald.side].name} />{/if}
    {#if show.caption && !play.canAct}<Caption
        caption={show.caption}
        above={size.width * scale * 0.45}
      />{/if}
    {#if intent}
      <Intent
        {scene}
        {hand}
        query={intent.question}
        preview={intent.answer}
        verb={spellOf(scene, hand.reading?.spell ?? null)?.name}
      />
    {:else if hand.asked === 'dice' && scene.throw && thrower && !hand.reading}
      <DiceTray
        {play}
        dice={scene.throw}
        at={thrower.pose.at}
        clear={clearance(thrower)}
        suggested={suggested.die}
      />
    {:else if inspected && !play.animating && !hand.dragging && !hand.reading && inspected.id !== (hand.pivoting && selected?.id)}
      <Callout at={inspected.pose.at} above={clearance(inspected) + 18} below={clearance(inspected) + 22}>
        <UnitCard {scene} unit={inspected} />
      </Callout>
    {/if}
  {/snippet}
</Table>
