<!-- @component The floor, in three dimensions or as a plan, with all that is shown over it. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { settings } from '../../app/settings.svelte';
  import { recall, remember } from '../../app/storage';
  import IconButton from '../../design/IconButton.svelte';
  import { stands } from '../../table/pieces';
  import { circle, type Point } from '../../table/plane';
  import Note from '../../table/special/Note.svelte';
  import Spots from '../../table/special/Spots.svelte';
  import Table from '../../table/Table.svelte';
  import Banner from './Banner.svelte';
  import Bar from './Bar.svelte';
  import { Eye } from './floor/eye.svelte';
  import Floor from './floor/Floor.svelte';
  import type { WoodenHand } from './hand.svelte';
  import { KEYS, obey } from './keys';
  import { layOut, without, type Ball, type Projection } from './layout';
  import { armiesOf, landmarks, markingsOf, type Markings } from './marks';
  import Notes from './Notes.svelte';
  import { unitAt as pick } from './picking';
  import Boards from './plan/Boards.svelte';
  import Chalked from './plan/Chalked.svelte';
  import Pieces from './plan/Pieces.svelte';
  import type { Look, Show } from './show.svelte';
  import { outlineOf, turnBetween } from '../../table/bases';
  import { under } from './space';
  import Tags from './Tags.svelte';
  import Flight from './toss/Flight.svelte';
  import Sling from './toss/Sling.svelte';
  import { isMuted, toggleSound, wakeSound } from './toss/sound.svelte';
  import type { Battle } from './wire';

  let { play, hand, show }: { play: Battle; hand: WoodenHand; show: Show } = $props();

  /** Below this many pixels to an inch, a chosen unit is looked at more closely. */
  const TOO_SMALL = 6.5;

  let table = $state<ReturnType<typeof Table>>();
  let frame: HTMLElement;
  let hasWebGl = $state(true);
  let prefersPlan = $state(recall('plan') === 'yes');
  const plan = $derived(prefersPlan || !hasWebGl);
  const eye = new Eye(
    () => [play.scene.width, play.scene.depth],
    () => play.flipped,
  );

  const acting = $derived(!!show.replaying || show.scene === play.scene);
  const scene = $derived((show.replaying && show.scene) || play.scene);
  /** A unit that re-forms on the spot is lifted off the floor, or it would hide its own ghost. */
  const lifted = $derived(
    hand.pin && hand.ghost?.cost === 0 && !hand.dragging ? hand.selected?.id : undefined,
  );
  const layout = $derived(layOut(scene, acting ? show.motion : without(scene, lifted)));
  const thrower = $derived(acting ? null : hand.thrower);
  const balls: Ball[] = $derived(acting ? show.balls : (thrower?.hands.map((at) => ({ at })) ?? []));
  const markings: Markings = $derived.by(() => {
    const tape = plan ? null : table?.ruler.ends;
    const chalk = [
      ...landmarks(scene),
      ...(tape ? [{ line: tape, open: true, colour: '#ffe14d', weight: 4 }] : []),
    ];
    const bare = { chalk, batons: acting ? show.batons : [], ghosts: [], refused: false };
    return acting || tape ? bare : markingsOf(hand, scene);
  });

  const project: Projection = (place) => {
    if (!plan || !table) return eye.project(place);
    const [[x, y], { scale }] = [table.camera.toScreen(under(place)), table.camera];
    return [x, y - place[2] * scale, scale];
  };

  $effect.pre(() => {
    const camera = table?.camera;
    hand.eye = {
      pieceAt: ({ at, slop, device }) =>
        camera &&
        pick(
          camera.toScreen(at),
          { slop: slop * camera.scale, exact: device === 'keyboard' },
          layout,
          project,
        ),
      pixel: () => 1 / (camera?.scale ?? 1),
    };
  });

  const targetAt = (pixel: Point) => {
    const unit = pick(pixel, { slop: 30 }, layout, project);
    return thrower?.firing.targets.find((target) => target.unit === unit?.id)?.unit;
  };

  // While a friend thinks, the camera must not be left lying among the fallen.
  let quiet = $state(false);
  function stepBack() {
    quiet = true;
    if (!show.replaying) show.look = null;
  }
  const waiting = $derived(quiet && !play.canAct && !hand.thrower);
  $effect(() => {
    void play.scene;
    quiet = false;
    const timer = play.animating ? undefined : setTimeout(stepBack, 1200);
    return () => clearTimeout(timer);
  });

  /** What to look at, apart from a toss in hand. Null leaves the camera where it is. */
  const look: Look | null = $derived.by(() => {
    if (show.replaying || !(play.canAct || waiting)) return show.look;
    const studied = hand.special.order ? null : scene.pieces[hand.studied ?? -1]?.at;
    const whole = [...armiesOf(scene), ...hand.special.spots];
    const small = studied && untrack(() => eye.focal / eye.framing(whole).distance < TOO_SMALL);
    return { points: small ? circle(studied, 2.3 * scene.baton, 8) : whole, milliseconds: 550 };
  });

  /** On the plan a toss is seen whole, from the hand to the enemy. */
  const planned = $derived.by(() => {
    const aimedAt = scene.pieces[thrower?.target ?? -1];
    if (!thrower) return look;
    return {
      points: [
        ...thrower.firing.hands.flatMap((at) => circle(at, 6, 4)),
        ...(stands(aimedAt) ? outlineOf(aimedAt, 4) : []),
      ],
    };
  });

  let placed = '';
  $effect(() => {
    if (plan) return;
    const window = `${eye.width} ${eye.height}`;
    const pace = (milliseconds: number) =>
      placed === window ? milliseconds / (show.replaying ? 1 : settings.speed) : 0;
    if (thrower) {
      // The camera turns less than the aim does, so that both the aim and the floor are seen to move.
      const swing = turnBetween(thrower.aim.direction, thrower.shot?.aim.direction ?? thrower.aim.direction);
      const view = eye.kneeling(thrower.middle, thrower.aim.direction + swing * 0.6);
      untrack(() => eye.glide(view, pace(thrower.pull ? 120 : 650)));
    } else if (look || placed !== window) {
      const { points, heading, pitch, milliseconds }: Look = look ?? {
        points: untrack(() => armiesOf(scene)),
        milliseconds: 0,
      };
      untrack(() => eye.glide(eye.framing(points, heading, pitch), pace(milliseconds)));
    }
    placed = window;
  });

  $effect(() => {
    const [cursor, at] = [table?.cursor, hand.selected?.at];
    untrack(() => cursor?.restart(at));
  });

  // A toss takes the keyboard's focus, and must give it back.
  let tossed = false;
  $effect(() => {
    if (thrower) tossed = true;
    else if (tossed && document.activeElement === document.body)
      frame.querySelector<HTMLElement>('[role=application]')?.focus({ preventScroll: true });
    if (!thrower) tossed = false;
  });

  function switchView() {
    prefersPlan = !prefersPlan;
    remember('plan', prefersPlan ? 'yes' : 'no');
  }

  function replay() {
    const [last] = play.draws;
    if (show.replaying) show.replaying.hurry();
    else if (last && !play.animating) void show.replay(last);
  }

  const shared = $derived({
    width: scene.width,
    depth: scene.depth,
    flipped: play.flipped,
    hands: show.replaying ? {} : hand.handler,
    stops: hand.stops,
    keys: KEYS,
    pointer: hand.dragging ? 'grabbing' : hand.hovered === null ? 'default' : 'pointer',
  });
</script>

<svelte:document
  onpointerup={wakeSound}
  onkeydown={(event) => {
    wakeSound();
    obey(event, hand, { replay, switchView });
  }}
/>

{#snippet notes()}
  <Flight shot={thrower?.shot ?? null} refused={!!thrower?.refusal} {balls} {project} />
  {#if !acting}<Tags {scene} {hand} {project} />{/if}
  {#if thrower}
    {const forward = $derived(plan ? thrower.aim.direction + (play.flipped ? 180 : 0) : 0)}
    <Sling {thrower} {project} {forward} {targetAt} onleave={() => hand.cancel()} />
  {/if}
  {#if acting}<Banner {show} />{:else if hand.special.order}<Spots picker={hand.special} /><Note
      picker={hand.special}
    />{:else}<Notes {hand} {scene} />{/if}
  {#if !plan}<div aria-live="off">{@render orders()}</div>{/if}
{/snippet}

{#snippet orders()}
  {#if show.replaying}
    <button type="button" class="button stop" onclick={replay}>Stop the slow motion</button>
  {:else if !acting}
    <Bar {play} {hand} />
  {/if}
{/snippet}

{#snippet tools()}
  {#if hasWebGl}<IconButton
      icon="cube"
      label="Three dimensions"
      aria-pressed={!plan}
      onclick={switchView}
    />{/if}
  <IconButton
    icon={isMuted() ? 'muted' : 'sound'}
    label={isMuted() ? 'Turn the sound on' : 'Mute the sound'}
    onclick={toggleSound}
  />
{/snippet}

<div class="field blue-first" bind:this={frame} data-wooden={plan ? 'plan' : 'floor'}>
  {#if plan}
    <Table
      bind:this={table}
      {...shared}
      {notes}
      {tools}
      follow={{ cue: planned, points: () => planned?.points ?? armiesOf(scene) }}
    >
      {#snippet backdrop()}<Boards room={scene.room} />{/snippet}
      {#snippet marks()}<Chalked {markings} />{/snippet}
      <Pieces {layout} {scene} ghosts={markings.ghosts} {balls} />
    </Table>
    <!-- The plan fills its window from edge to edge, so orders laid over it would hide the nearest units. -->
    <div class={['strip', { advanced: scene.advanced }]}>{@render orders()}</div>
  {:else}
    <Table bind:this={table} {...shared} {notes} {tools} lens={eye}>
      {#snippet backdrop()}<Floor
          {eye}
          {layout}
          {markings}
          {balls}
          onfail={() => (hasWebGl = false)}
        />{/snippet}
    </Table>
  {/if}
</div>

<style>
  .field {
    display: grid;
    grid-template-rows: minmax(0, 1fr) auto;
    height: 100%;
    container-type: inline-size;
  }
  .strip {
    position: relative;
    height: 3.2rem;
  }
  @container (max-width: 36rem) {
    .advanced {
      height: 5.9rem;
    }
  }
  .stop {
    position: absolute;
    bottom: 0.5rem;
    left: 50%;
    pointer-events: auto;
    translate: -50% 0;
  }
</style>
