<!-- @component Takes over the table while a toss is lined up: one drag and release, or the keys. -->
<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import { clamp, pixelIn, xy, type Point } from '../../../table/plane';
  import { BALL, type Projection } from '../layout';
  import { wakeSound } from './sound.svelte';
  import { pullOf } from './sling';
  import type { Thrower } from './thrower.svelte';

  interface Props {
    thrower: Thrower;
    project: Projection;
    /** The way that the throw points on the screen, in degrees clockwise from up. */
    forward: number;
    /** The enemy under a pixel. */
    targetAt: (pixel: Point) => number | undefined;
    onleave: () => void;
  }
  let { thrower, project, forward, targetAt, onleave }: Props = $props();
  const camera = useCamera();

  let surface: HTMLElement;
  let grip = $state.raw<{ id: number; from: Point; to: Point; pulled: boolean } | null>(null);
  const full = $derived(clamp(camera.height * 0.24, 90, 170));

  function onpointerdown(event: PointerEvent) {
    if (grip || event.button !== 0 || thrower.loosed) return;
    wakeSound();
    surface.setPointerCapture(event.pointerId);
    grip = { id: event.pointerId, from: pixelIn(surface, event), to: pixelIn(surface, event), pulled: false };
  }

  function onpointermove(event: PointerEvent) {
    if (grip?.id !== event.pointerId) return;
    const to = pixelIn(surface, event);
    const pull = pullOf([to[0] - grip.from[0], to[1] - grip.from[1]], forward, full);
    grip = { ...grip, to, pulled: grip.pulled || pull !== null };
    thrower.draw(pull);
  }

  function onpointerup(event: PointerEvent) {
    if (grip?.id !== event.pointerId) return;
    const target = grip.pulled ? undefined : targetAt(grip.from);
    grip = null;
    if (thrower.pull) void thrower.loose();
    else if (target !== undefined) void thrower.face(target);
  }

  function letGo() {
    grip = null;
    thrower.draw(null);
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const [{ direction, speed, elevation }, step] = [thrower.aim, event.shiftKey ? 0.2 : 1];
    const deed = {
      arrowleft: () => thrower.adjust({ direction: direction - step }),
      arrowright: () => thrower.adjust({ direction: direction + step }),
      arrowup: () => thrower.adjust({ speed: speed + step / 5 }),
      arrowdown: () => thrower.adjust({ speed: speed - step / 5 }),
      w: () => thrower.adjust({ elevation: elevation + step }),
      s: () => thrower.adjust({ elevation: elevation - step }),
      n: () => thrower.faceNext(1),
      p: () => thrower.faceNext(-1),
      enter: () => event.repeat || thrower.loose(),
      ' ': () => event.repeat || thrower.loose(),
      escape: () => (grip ? letGo() : onleave()),
    }[event.key.toLowerCase()];
    if (!deed) return;
    event.preventDefault();
    void deed();
  }

  function takeFocus() {
    surface.focus({ preventScroll: true });
  }
</script>

<!-- An application takes its own keys, which these two checks do not know. -->
<!-- svelte-ignore a11y_no_noninteractive_tabindex, a11y_no_noninteractive_element_interactions -->
<div
  role="application"
  aria-label="The toss. Left and right aim, up and down set the strength, W and S the loft, N the next target, and Enter throws."
  tabindex="0"
  class={['layer', { held: grip }]}
  bind:this={surface}
  {@attach takeFocus}
  {onpointerdown}
  {onpointermove}
  {onpointerup}
  onpointercancel={letGo}
  {onkeydown}
>
  <svg class="layer" aria-hidden="true" fill="none" stroke-linecap="round" stroke-linejoin="round">
    {#if grip}
      {const strength = $derived(thrower.pull ? (thrower.freehand ? thrower.pull.strength : 1) : 0)}
      <circle cx={grip.from[0]} cy={grip.from[1]} r="6" fill="#fff8e0" stroke="#21150d" />
      <path
        d="M{xy(grip.from)}L{xy(grip.to)}"
        stroke="#fff8e0"
        stroke-width={7 - 4 * strength}
        opacity="0.8"
      />
      <g transform="translate({xy(grip.to)}) rotate(-90)">
        <circle r="34" stroke="#21150d70" stroke-width="9" />
        <circle
          r="34"
          pathLength="1"
          stroke="hsl({62 - 50 * strength} 100% 60%)"
          stroke-width="6"
          stroke-dasharray="{strength} 1"
        />
        <circle r="15" fill={BALL.rubber} stroke="#14502e" stroke-width="1.5" />
        <path d="M-10-9Q4-4 5 12" stroke={BALL.stripe} stroke-width="4" />
      </g>
    {:else if !thrower.loosed}
      {#each thrower.hands.map(project) as [x, y, scale], ball (ball)}
        <g transform="translate({x} {y}) rotate({forward})" stroke="#fff8e0" stroke-width="3">
          <circle r={scale * 0.6 + 9} />
          <g transform="translate(0 {scale * 0.6 + 18})">
            <path class="beckon" d="M-9 0l9 8 9-8M-9 11l9 8 9-8" />
          </g>
        </g>
      {/each}
    {/if}
  </svg>
</div>

<style>
  div {
    outline-offset: -3px;
    cursor: grab;
    pointer-events: auto;
    touch-action: none;
    -webkit-tap-highlight-color: transparent;
  }
  .held {
    cursor: grabbing;
  }
  .beckon {
    animation: beckon 1.2s ease-in-out 4;
  }
  @keyframes beckon {
    60% {
      translate: 0 14px;
    }
  }
</style>
