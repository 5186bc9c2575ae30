<script lang="ts">
  import { useCamera } from '../../../table/camera.svelte';
  import Facing from '../field/Facing.svelte';
  import Landmarks from '../field/Landmarks.svelte';
  import Regiment from '../field/Regiment.svelte';
  import Stand from '../field/Stand.svelte';
  import type { Standing } from '../field/standing';
  import type { Scene } from '../wire';
  import { unitsIn, type Scenario } from './scenario';

  let { scenario, scene }: { scenario: Scenario; scene: Scene | null } = $props();
  const camera = useCamera();

  const { table, terrain = [], objectives = [], rules } = $derived(scenario);
  const size = $derived({ width: rules.base_width, depth: rules.base_depth });
  // A unit in a file has no part in a battle yet, and these are all that its figures are drawn from.
  const units = $derived(
    unitsIn(scenario).flatMap(({ at, facing, side, index, drawing, hits = 0, commander, arrives, fate }) => {
      const looks = { id: side * 100 + index, side, drawing, hits, opacity: arrives || fate ? 0.55 : 1 };
      return at ? [{ ...looks, pose: { at, facing }, commander: commander ? {} : null } as Standing] : [];
    }),
  );
</script>

{#if scene}
  <Landmarks
    scene={{
      ...scene,
      table,
      terrain,
      units: [],
      objectives: objectives.map((objective) => ({ objective, holder: null })),
    }}
  />
{/if}
{#each units as { id, pose, side, opacity } (id)}<g {opacity}><Stand {pose} {size} {side} /></g>{/each}
{#each camera.farToNear(units, ({ pose }) => pose.at) as unit (unit.id)}
  <Regiment {unit} {size} />
  <Facing {unit} {size} />
{/each}
