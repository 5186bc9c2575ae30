<!-- @component The floorboards of the field. -->
<script lang="ts">
  import Boards from '../plan/Boards.svelte';
  import type { Scenario } from './scenario';

  let { scenario }: { scenario: Scenario } = $props();
</script>

<Boards room={{ min: [0, 0], max: [scenario.table.width, scenario.table.depth] }} />
