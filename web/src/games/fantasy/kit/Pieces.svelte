<script lang="ts">
  import { transformOf } from '../../../table/bases';
  import { useCamera } from '../../../table/camera.svelte';
  import Likeness from '../../../table/Likeness.svelte';
  import type { Pictures } from '../../../wire/protocol';
  import { likenessOf } from '../../../workshop/likeness';
  import Facing from '../field/Facing.svelte';
  import Landmarks from '../field/Landmarks.svelte';
  import Regiment from '../field/Regiment.svelte';
  import Stand from '../field/Stand.svelte';
  import type { Standing } from '../field/standing';
  import type { Scene } from '../wire';
  import { unitsIn, type Scenario } from './scenario';

  let { scenario, scene, pictures }: { scenario: Scenario; scene: Scene | null; pictures: Pictures } =
    $props();
  const camera = useCamera();

  const { table, objectives = [] } = $derived(scenario);
  // A unit in a file has no part in a battle yet, and these are all that its figures are drawn from.
  const units = $derived(
    unitsIn(scenario).flatMap(
      ({ at, facing, base, side, index, drawing, hits = 0, commander, arrives, fate, known }) => {
        const picture = likenessOf(pictures, { known, side });
        const looks = { id: side * 100 + index, side, drawing, hits, opacity: arrives || fate ? 0.55 : 1 };
        return at
          ? [{ ...looks, at, facing, base, picture, commander: commander ? {} : null } as Standing]
          : [];
      },
    ),
  );
</script>

{#if scene}
  <Landmarks
    scene={{ ...scene, ...table, objectives: objectives.map((objective) => ({ objective, holder: null })) }}
  />
{/if}
{#each units as unit (unit.id)}
  <g transform={transformOf(unit)} opacity={unit.opacity}><Stand size={unit.base} side={unit.side} /></g>
{/each}
{#each camera.farToNear(units, ({ at }) => at) as unit (unit.id)}
  {#if unit.picture}<Likeness piece={unit} picture={unit.picture} />{:else}<Regiment {unit} />{/if}
  <Facing {unit} />
{/each}
