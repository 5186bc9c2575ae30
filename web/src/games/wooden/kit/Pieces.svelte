<script lang="ts">
  import { outlineOf } from '../../../table/bases';
  import Reach from '../../../table/Reach.svelte';
  import { castingOf } from '../art/castings';
  import Pieces from '../plan/Pieces.svelte';
  import type { Entry, Pose, Scene } from '../wire';
  import { moved, toysIn, type Scenario } from './scenario';

  let { scenario, scene, entries }: { scenario: Scenario; scene: Scene | null; entries: Entry[] } = $props();

  const toys = $derived(toysIn(scenario, entries).filter(({ at, isLoose }) => at || isLoose));
  const place = (pose: Pose, { at, facing, isLoose }: (typeof toys)[number]) =>
    at && !isLoose ? moved(pose, at, facing) : pose;
  const figures = $derived(
    toys.flatMap((toy) => {
      const unit = {
        side: toy.side ? 1 : 0,
        troop: toy.troop ?? 'infantry',
        veteran: !!toy.veteran,
      } as const;
      return (toy.entry?.figures ?? []).flatMap(({ pose, ...figure }) =>
        pose ? [{ ...figure, casting: castingOf(figure, unit), pose: place(pose, toy) }] : [],
      );
    }),
  );
  const blocks = $derived(
    toys.flatMap((toy) =>
      (toy.entry?.blocks ?? []).map((block) => ({ ...block, pose: place(block.pose, toy) })),
    ),
  );
  const goals = $derived(
    scenario.sides.flatMap(({ flag: at }, side) => (at ? [{ at, flag_of: side ? 1 : 0 } as const] : [])),
  );
</script>

{#each toys as { entry, at, facing, base, path } (path.join())}
  {#if at && !entry}<Reach outline={outlineOf({ at, facing, base })} dashed />{/if}
{/each}
<Pieces layout={{ figures, blocks }} scene={{ goals, cutouts: scene?.cutouts ?? [], ball_radius: 0 }} />
