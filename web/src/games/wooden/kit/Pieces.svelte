<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import Reach from '../../../table/Reach.svelte';
  import { beside, rectangle } from '../../../workshop/scenario/shapes';
  import { flag } from '../art/castings';
  import { MM } from '../art/paint';
  import Painted from '../art/Painted.svelte';
  import Pieces from '../plan/Pieces.svelte';
  import type { Pose, Scene } from '../wire';
  import { isLoose, moved, toysIn, type Scenario } from './models';

  let { scenario }: { scenario: Scenario; scene: Scene | null } = $props();
  const camera = useCamera();

  const toys = $derived(toysIn(scenario).filter(({ entry }) => entry.at || isLoose(entry)));
  const layout = $derived.by(() => {
    const parts = toys.flatMap(({ model, entry, facing }) => {
      const place = <T extends { pose: Pose }>(toy: T): T =>
        entry.at && !isLoose(entry) ? { ...toy, pose: moved(toy.pose, entry.at, facing) } : toy;
      return model
        ? [{ scene: model.scene, figures: model.figures.map(place), blocks: model.blocks.map(place) }]
        : [];
    });
    const figures = parts.flatMap((part) => part.figures).map((figure, id) => ({ ...figure, id }));
    return parts[0] && { scene: parts[0].scene, figures, blocks: parts.flatMap((part) => part.blocks) };
  });
</script>

{#each toys as { model, entry: { at }, facing, path } (path.join())}
  {#if at && !model}<Reach
      outline={rectangle(6, 3).map((corner) => beside(at, facing, corner))}
      dashed
    />{/if}
{/each}
{#if layout}<Pieces {layout} ghosts={[]} balls={[]} />{/if}
{#each scenario.sides as side, i (i)}
  {#if side.flag}<g transform={camera.upright(side.flag, MM)}>
      <Painted painting={flag(i ? 1 : 0)} base={26} />
    </g>{/if}
{/each}
