<!-- @component
The table of every flat game. It draws the ground and whatever it is given, and reports gestures in
inches. It knows no game.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { length, settings } from '../app/settings.svelte';
  import IconButton from '../design/IconButton.svelte';
  import { useFinger } from '../online/finger.svelte';
  import Pointings from '../online/Pointings.svelte';
  import Callout from './Callout.svelte';
  import { Camera, provideCamera, type Lens, type TableSize } from './camera.svelte';
  import { Cursor, type Stop } from './cursor.svelte';
  import { Gestures, touchAt, type Contact, type GestureHandler } from './gestures';
  import Ground from './Ground.svelte';
  import type { GroundName } from './grounds';
  import KeysDialog, { type KeyHelp } from './KeysDialog.svelte';
  import Label from './Label.svelte';
  import { useOverlay } from './overlay';
  import { between, bounds, distance, pixelIn, type Point } from './plane';
  import { Ruler } from './ruler.svelte';
  import Tape from './Tape.svelte';
  import type { Feature } from './terrain/feature';

  interface Props extends TableSize {
    ground?: GroundName;
    terrain?: readonly Feature[];
    /** A user's photograph or map, in place of the cloth. */
    picture?: string;
    /** How large trees and houses are, 1 being the usual, to suit small figures. */
    scenery?: number;
    /** Seen from the second side's edge. */
    flipped?: boolean;
    hands?: GestureHandler;
    /** Where N and P take the keyboard's cursor. */
    stops?: readonly Stop[];
    /** Where the action is. While the view follows it, it closes in on `points` whenever `cue` changes. */
    follow?: { cue: unknown; points: () => readonly Point[] };
    /** The mouse pointer's CSS shape. */
    pointer?: string;
    /** The game's own keys, for the list of keys. */
    keys?: readonly KeyHelp[];
    /** SVG in inches, cut off at the table's edge and under the pieces: `Reach`, `Trail`. */
    marks?: Snippet;
    /** SVG in inches: the pieces. */
    children?: Snippet;
    /** HTML over the table: `Callout`. */
    notes?: Snippet;
    /** In place of the cloth and terrain. */
    backdrop?: Snippet;
    /** In place of the flat camera. The backdrop then draws everything, the ruler's tape included. */
    lens?: Lens;
    /** More buttons beside the ruler. */
    tools?: Snippet;
  }
  let {
    width,
    depth,
    ground = 'meadow',
    terrain = [],
    picture,
    scenery = 1,
    flipped = false,
    hands = {},
    stops = [],
    follow,
    pointer = 'default',
    keys = [],
    marks,
    children,
    notes,
    backdrop,
    lens,
    tools,
  }: Props = $props();
  const id = $props.id();

  const size = () => ({ width, depth });
  export const camera = provideCamera(untrack(() => lens) ?? new Camera(size, () => flipped));
  export const cursor = new Cursor(camera, size);
  export const ruler = new Ruler();
  const finger = useFinger();
  const overlay = useOverlay();
  const holder = (): GestureHandler => (finger?.out ? finger : ruler.out ? ruler : (overlay?.hands ?? hands));
  const visits = $derived(overlay?.hands?.stops ?? stops);
  const gestures = new Gestures(camera, holder);

  let surface: HTMLElement;
  let listingKeys = $state(false);
  let spoken = $state('');

  const cue = $derived(follow?.cue);
  $effect(() => {
    void [cue, camera.width, camera.height];
    if (camera.following) return untrack(() => camera.closeIn(follow?.points() ?? [], 600 / settings.speed));
  });

  function cursorMoved() {
    cursor.shown = true;
    camera.reveal(cursor.at);
    holder().point?.(touchAt(camera, cursor.at, 'keyboard'));
    spoken = cursor.stopAmong(visits)?.label ?? `${length(cursor.at[0])} across, ${length(cursor.at[1])} up`;
  }

  function contact(event: PointerEvent): Contact {
    const device = event.pointerType === 'mouse' ? 'mouse' : 'touch';
    return { id: event.pointerId, pixel: pixelIn(surface, event), device, shift: event.shiftKey };
  }

  function onpointerdown(event: PointerEvent) {
    if (event.button !== 0) return;
    cursor.shown = false;
    cursor.place(camera.toTable(pixelIn(surface, event)));
    surface.setPointerCapture(event.pointerId);
    gestures.press(contact(event));
  }

  function cancel() {
    gestures.abandon();
    holder().cancel?.();
  }

  function onwheel(event: WheelEvent) {
    event.preventDefault();
    const pixels = event.deltaY * (event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : 30);
    // A pinch on a trackpad arrives as a wheel with Ctrl held, in much smaller steps.
    camera.zoomBy(Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)), pixelIn(surface, event));
  }

  const ARROWS: Record<string, Point> = {
    arrowleft: [-1, 0],
    arrowright: [1, 0],
    arrowup: [0, 1],
    arrowdown: [0, -1],
  };

  function onkeydown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.toLowerCase();
    const arrow = ARROWS[key];
    if (arrow) {
      const inches = event.shiftKey ? 0.1 : 1;
      cursor.step(arrow[0] * inches, arrow[1] * inches);
      cursorMoved();
    } else if (key === 'n' || key === 'p') {
      cursor.jump(visits, key === 'n' ? 1 : -1);
      cursorMoved();
    } else if (key === 'enter' || key === ' ') {
      if (cursor.shown) holder().tap?.(touchAt(camera, cursor.at, 'keyboard', event.shiftKey));
      else cursorMoved();
    } else if (key === 'escape') cancel();
    else if (key === '+' || key === '=') camera.zoomBy(1.4, camera.toScreen(cursor.at));
    else if (key === '-') camera.zoomBy(1 / 1.4);
    else if (key === '0') camera.showAll();
    else if (key === 'm') ruler.toggle();
    else if (key === '.' && finger) finger.toggle();
    else if (key === '?') listingKeys = true;
    else return;
    event.preventDefault();
  }
</script>

<div class="table">
  <div class="window layer" bind:clientWidth={camera.width} bind:clientHeight={camera.height}>
    {#if backdrop}{@render backdrop()}{:else}<Ground
        {width}
        {depth}
        {ground}
        {terrain}
        {picture}
        {scenery}
      />{/if}
    <!-- An application takes its own keys, which these two checks do not know. -->
    <!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
    <div
      class="surface layer"
      role="application"
      aria-label="Table"
      aria-describedby="{id}-keys"
      tabindex="0"
      style:cursor={ruler.out || finger?.out ? 'crosshair' : (overlay?.hands?.pointer ?? pointer)}
      bind:this={surface}
      {onpointerdown}
      onpointermove={(event) => gestures.move(contact(event))}
      onpointerup={(event) => gestures.release(contact(event))}
      onpointercancel={() => gestures.abandon()}
      onpointerleave={(event) => {
        const toNote = event.relatedTarget instanceof Element && event.relatedTarget.closest('.callout');
        if (event.pointerType === 'mouse' && !toNote) holder().point?.(null);
      }}
      oncontextmenu={(event) => {
        event.preventDefault();
        cancel();
      }}
      {onwheel}
      {onkeydown}
      onblur={() => (cursor.shown = false)}
    >
      <svg class="layer" aria-hidden="true">
        <g transform={camera.transform} data-inches>
          <clipPath id="{id}-edge"><rect {width} height={depth} /></clipPath>
          <g clip-path="url(#{id}-edge)">
            <!-- On a small screen, names would run into each other. -->
            {#each camera.scale * width > 520 ? terrain : [] as { name, outline }, i (i)}
              {#if name}<g opacity="0.85"><Label at={bounds(outline).middle}>{name}</Label></g>{/if}
            {/each}
            {@render marks?.()}
          </g>
          {@render children?.()}
          {#if ruler.ends && !lens}<Tape ends={ruler.ends} />{/if}
          {#if cursor.shown}
            <g transform={camera.upright(cursor.at, 1 / camera.scale)} fill="none" stroke-linecap="round">
              {#each [['#21150d', 5.5], ['#fff', 2.5]] as const as [stroke, thickness] (stroke)}
                <path d="M-20 0h9M20 0h-9M0-20v9M0 20v-9M0 0h.01" {stroke} stroke-width={thickness} />
              {/each}
            </g>
          {/if}
        </g>
        {#if overlay}<overlay.Marks />{/if}
      </svg>
    </div>
    <div class="notes layer" aria-live="polite">
      {#if finger}<Pointings {finger} pixelOf={(at) => camera.toScreen(at)} />{/if}
      {#if finger?.out}
        <Callout at={camera.centre}>Tap the place that you want to show.</Callout>
      {:else if !ruler.out}
        {#if !overlay?.hands}{@render notes?.()}{/if}
      {:else if ruler.ends}
        <Callout at={between(...ruler.ends, 0.5)}><b>{length(distance(...ruler.ends))}</b></Callout>
      {:else}
        <Callout at={camera.centre}>Drag to measure, or tap each end.</Callout>
      {/if}
    </div>
  </div>
  <div class="tools" role="group" aria-label="Table tools">
    {@render tools?.()}
    <IconButton icon="ruler" label="Ruler" aria-pressed={ruler.out} onclick={() => ruler.toggle()} />
    {#if overlay}<overlay.Tools />{/if}
    {#if finger?.mayPoint()}
      <IconButton
        icon="point"
        label="Point at the table"
        aria-pressed={finger.out}
        onclick={() => finger.toggle()}
      />
    {/if}
    <IconButton icon="plus" label="Zoom in" onclick={() => camera.zoomBy(1.5)} />
    <IconButton icon="minus" label="Zoom out" onclick={() => camera.zoomBy(1 / 1.5)} />
    <IconButton icon="fit" label="Whole table" onclick={() => camera.showAll()} />
    {#if follow}
      <IconButton
        icon="eye"
        label="Follow the action"
        aria-pressed={camera.following}
        onclick={() => (camera.following = !camera.following)}
      />
    {/if}
    <span class="keys"><IconButton icon="keys" label="Keys" onclick={() => (listingKeys = true)} /></span>
  </div>
  <p class="unseen" id="{id}-keys">
    N and P visit the pieces, the arrows move the cursor, Enter chooses, and ? lists every key.
  </p>
  <p class="unseen" aria-live="polite">{spoken}</p>
</div>

{#if listingKeys}<KeysDialog
    extra={[...keys, ...(overlay?.keys ?? []), ...(finger ? [[['.'], 'Point at the table'] as const] : [])]}
    onclose={() => (listingKeys = false)}
  />{/if}

<style>
  .table {
    position: relative;
    width: 100%;
    height: 100%;
    container-type: size;
    user-select: none;
    -webkit-user-select: none;
  }
  .window {
    width: calc(100% - 2.3rem);
    overflow: clip;
  }
  .surface {
    touch-action: none;
    outline-offset: -3px;
    border-radius: var(--radius);
    will-change: transform;
    -webkit-tap-highlight-color: transparent;
  }
  .notes,
  svg {
    pointer-events: none;
  }
  .tools {
    position: absolute;
    top: 50%;
    right: 2px;
    display: grid;
    gap: 4px;
    translate: 0 -50%;
  }
  .tools :global(.button) {
    min-width: 2.1rem;
    min-height: 2.1rem;
  }
  @media (hover: none) {
    .keys {
      display: none;
    }
  }
  /* The tools go beside the table where there is width to spare, and otherwise under it. */
  @container (max-aspect-ratio: 1) {
    .window {
      width: 100%;
      height: calc(100% - 2.3rem);
    }
    .tools {
      inset: auto 50% 2px auto;
      grid-auto-flow: column;
      translate: 50% 0;
    }
  }
</style>
