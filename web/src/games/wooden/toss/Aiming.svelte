<!-- @component A toss in numbers, with a slider for each: the same throw as the gesture, set at leisure. -->
<script lang="ts">
  import { length } from '../../../app/settings.svelte';
  import Words from '../../../words/Words.svelte';
  import { turnBetween } from '../../../table/bases';
  import type { Scene } from '../wire';
  import type { Thrower } from './thrower.svelte';

  let { thrower, scene }: { thrower: Thrower; scene: Scene } = $props();

  const { firing, shot } = $derived(thrower);
  const aim = $derived((thrower.pull && shot?.aim) || thrower.aim);
  const wedge = $derived(
    firing.arcs.toSorted(
      (a, b) =>
        Math.abs(turnBetween(a.facing, aim.direction)) - Math.abs(turnBetween(b.facing, aim.direction)),
    )[0],
  );
  const struck = $derived(scene.pieces[shot?.target ?? -1]);

  const sliders = $derived.by(() => {
    const { facing = 0, half = 180 } = wedge ?? {};
    const off = turnBetween(facing, aim.direction);
    const all = [
      {
        label: 'Direction',
        value: off,
        range: [-half, half],
        step: 0.5,
        shown: Math.abs(off) < 0.5 ? 'ahead' : `${Math.abs(off).toFixed(0)}° ${off < 0 ? 'left' : 'right'}`,
        change: (off: number) => ({ direction: facing + off }),
      },
      {
        label: 'Strength',
        value: aim.speed,
        range: [0.5, firing.top_speed],
        step: 0.05,
        shown: `${aim.speed.toFixed(1)} m/s`,
        change: (speed: number) => ({ speed }),
      },
      {
        label: 'Loft',
        value: aim.elevation,
        range: firing.elevations,
        step: 1,
        shown: `${aim.elevation.toFixed(0)}°`,
        change: (elevation: number) => ({ elevation }),
      },
      {
        label: 'Height',
        value: aim.height,
        range: firing.heights,
        step: 0.5,
        shown: length(aim.height),
        change: (height: number) => ({ height }),
      },
    ];
    return thrower.freehand ? all : all.slice(0, 1);
  });
</script>

<p role="status">
  {#if shot?.estimate != null && struck}
    On course for <Words text={[{ name: struck.name, side: struck.side }]} />: about {shot.estimate.toFixed(
      1,
    )} fall.
  {:else if shot?.estimate != null}
    Not on course for anyone.
  {:else}
    Throw low, and bounce it well short.
  {/if}
</p>
{#each sliders as { label, value, range, step, shown, change } (label)}
  <label>
    {label}
    <input
      type="range"
      min={range[0]}
      max={range[1]}
      {step}
      {value}
      aria-label={label}
      aria-valuetext={shown}
      oninput={({ currentTarget }) => thrower.adjust(change(currentTarget.valueAsNumber))}
    />
    <span class="faint">{shown}</span>
  </label>
{/each}
<button type="button" class="button" aria-disabled={!thrower.action} onclick={() => thrower.loose()}>
  Toss as set
</button>

<style>
  p {
    min-height: 2.4em;
    line-height: 1.2;
  }
  label {
    display: grid;
    grid-template-columns: 4rem minmax(0, 1fr) 3.6rem;
    align-items: center;
    gap: 0.3rem;
    font-size: 0.9rem;
  }
  input {
    height: 1.6rem;
  }
  span {
    text-align: right;
  }
</style>
