<!-- @component A scenario's table as a picture, which a thumb can scroll past. -->
<script lang="ts">
  import { length } from '../../app/settings.svelte';
  import { Camera, provideCamera } from '../../table/camera.svelte';
  import Ground from '../../table/Ground.svelte';
  import Reach from '../../table/Reach.svelte';
  import type { Feature } from '../../table/terrain/feature';
  import type { Opening } from '../../wire/protocol';
  import { dotted } from '../../workshop/content';
  import type { AnyScenario } from '../../workshop/kit';
  import { outlineOf } from '../../workshop/scenario/shapes';
  import { featuresIn } from '../../workshop/scenario/things';
  import type { Layout } from './layout';

  let { layout, opening }: { layout: Layout; opening: Opening } = $props();

  const { kit, scenario, entries, things } = $derived(layout);
  const { table } = $derived(scenario as AnyScenario);
  const scene = $derived(opening.scene as never);
  const zones = $derived(
    things.filter(({ shape, picture }) => shape.type !== 'spot' && !(picture && 'terrain' in picture)),
  );
  const camera = new Camera(
    () => table,
    () => false,
  );
  provideCamera(camera);
</script>

<div
  class="still"
  role="img"
  aria-label="The table, {length(table.width)} by {length(table.depth)}"
  style:aspect-ratio={Math.min(table.width / table.depth, 3)}
  bind:clientWidth={camera.width}
  bind:clientHeight={camera.height}
>
  {#if kit.Backdrop}
    <kit.Backdrop {scenario} />
  {:else}
    <Ground
      {...table}
      ground={kit.ground?.(scene) ?? 'meadow'}
      terrain={'random_field' in scenario ? (opening.terrain as Feature[]) : featuresIn(scenario)}
      picture={opening.pictures['table']}
    />
  {/if}
  <svg class="layer">
    <g transform={camera.transform}>
      {#each zones as { path, shape, side } (dotted(path))}
        <Reach
          outline={outlineOf(shape)}
          colour={side === undefined ? '#ffd34d' : `var(--side-${side})`}
          tint={0.18}
          dashed
        />
      {/each}
      <kit.Pieces {scenario} {scene} {entries} pictures={opening.pictures} />
    </g>
  </svg>
</div>

<style>
  .still {
    position: relative;
    width: 100%;
    max-height: min(28rem, 70dvh);
    overflow: clip;
  }
</style>
