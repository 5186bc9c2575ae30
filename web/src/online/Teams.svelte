<!-- @component The players of a new linked game. -->
<script lang="ts">
  import Choice from '../design/Choice.svelte';
  import type { Side } from '../wire/protocol';
  import type { Lineup } from './lineup';
  import Names from './Names.svelte';

  let { sides, lineup = $bindable() }: { sides: readonly [string, string]; lineup: Lineup } = $props();
  const SIDES: Side[] = [0, 1];

  /** The host is a side's first player, and takes their name with them. */
  function move(host: Side | null) {
    const [first, second] = lineup.teams;
    const teams: Lineup['teams'] = host !== null && lineup.host !== null ? [second, first] : [first, second];
    if (host !== null && !teams[host].length) teams[host] = [''];
    lineup = { host, teams };
  }
</script>

<Choice
  label="Your side"
  options={[...SIDES.map((side) => ({ value: side, label: sides[side] })), { value: null, label: 'Neither' }]}
  bind:value={() => lineup.host, move}
/>
<Names
  {sides}
  host={lineup.host}
  bind:teams={() => lineup.teams, (teams) => (lineup = { ...lineup, teams })}
/>
