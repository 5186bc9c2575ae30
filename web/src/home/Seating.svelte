<!-- @component Who plays each side. -->
<script lang="ts">
  import { IS_SITE } from '../app/edition';
  import Choice from '../design/Choice.svelte';
  import { namesFor, seatsFor, usualLineup, type Lineup } from '../online/lineup';
  import Names from '../online/Names.svelte';
  import NeedsHost from '../online/NeedsHost.svelte';
  import Teams from '../online/Teams.svelte';
  import type { PlayerCard, Seat, Side } from '../wire/protocol';
  import { capitalised } from '../words/capitals';

  interface Props {
    sides: readonly [string, string];
    players: readonly PlayerCard[];
    seats: [Seat, Seat];
    /** Set for a linked game, and null for any other. Without it, none is offered. */
    lineup?: Lineup | null;
    /** Set if the people at this screen have names, and otherwise null. Without it, none are asked for. */
    names?: Lineup['teams'] | null;
    /** Whether it is played on a real table. Without it, that is not offered. */
    ownDice?: boolean;
    /** Whether it is only tracked, with no map. Without it, that is not offered. */
    mapless?: boolean;
    /** Two computer players cannot roll real dice. */
    needsPeople?: boolean;
  }
  let {
    sides,
    players,
    seats = $bindable(),
    lineup = $bindable(),
    names = $bindable(),
    ownDice = $bindable(),
    mapless = $bindable(),
    needsPeople = false,
  }: Props = $props();

  const LINKED = -1;
  const MODES = [
    { value: 1, label: 'Against the computer' },
    { value: 2, label: 'Two at one screen' },
    { value: LINKED, label: 'Friends by link' },
    { value: 0, label: 'Watch' },
  ];
  const SIDES: Side[] = [0, 1];
  const people = $derived(seats.filter(({ kind }) => kind === 'person').length);
  const orders = $derived(
    people === 1 ? 'The computer gives its orders in lengths and degrees, for you to carry out.' : '',
  );
  const tables = $derived([
    { value: 'screen', label: 'On the screen' },
    {
      value: 'dice',
      label: 'Own dice, real table',
      note: `You move figures on a real table and type in what you roll. ${orders}`,
    },
    {
      value: 'tracker',
      label: 'Tracker, no map',
      note: 'You play on a real table and copy no moves. This keeps the hits, points and scrolls, and works out attacks and morale.',
    },
  ]);

  const computer: Seat = $derived(
    seats.find(({ kind }) => kind === 'computer') ?? { kind: 'computer', player: players[0]?.name ?? '' },
  );

  function choose(mode: number) {
    if (mode < 1) ownDice &&= false;
    if (mode !== 2) mapless &&= false;
    if (mode < 1) names &&= null;
    if (mode === LINKED) return link(usualLineup());
    lineup &&= null;
    seat(mode, 0);
  }

  function lay(table: string) {
    ownDice = table !== 'screen';
    if (mapless !== undefined) mapless = table === 'tracker';
    if (mapless) seat(2, 0);
    if (mapless) names &&= null;
  }

  function link(chosen: Lineup) {
    [lineup, seats] = [chosen, seatsFor(chosen, computer)];
  }

  function seat(people: number, mine: Side) {
    const at = (side: Side): Seat =>
      people === 2 || (people === 1 && side === mine) ? { kind: 'person' } : computer;
    seats = [at(0), at(1)];
  }

  function appoint(side: Side, player: string) {
    const computer: Seat = { kind: 'computer', player };
    seats = side === 0 ? [computer, seats[1]] : [seats[0], computer];
  }
</script>

<Choice
  label="Way to play"
  options={MODES.filter(({ value }) => (value === LINKED ? lineup !== undefined : value || !needsPeople))}
  bind:value={() => (lineup ? LINKED : people), choose}
/>
{#if ownDice !== undefined && people && !lineup}
  <Choice
    label="Table and dice"
    options={tables.filter(({ value }) => value !== 'tracker' || mapless !== undefined)}
    bind:value={() => (mapless ? 'tracker' : ownDice ? 'dice' : 'screen'), lay}
  />
{/if}
{#if lineup && IS_SITE}
  <NeedsHost />
{:else if lineup}
  {const chosen = $derived(lineup)}
  <Teams {sides} bind:lineup={() => chosen, link} />
{:else if people === 1}
  <Choice
    label="Your side"
    options={SIDES.map((side) => ({ value: side, label: side ? sides[1] : `${sides[0]} (goes first)` }))}
    bind:value={() => (seats[0].kind === 'person' ? 0 : 1), (side) => seat(1, side)}
  />
{/if}
{#if names}
  {const given = $derived(names)}
  <Names {sides} seated bind:teams={() => namesFor(given, seats), (teams) => (names = teams)} />
  <button type="button" class="link" onclick={() => (names = null)}>Play without names</button>
{:else if names === null && people && !lineup && !mapless}
  <button type="button" class="link" onclick={() => (names = [[''], ['']])}>
    Name the players, or share a side…
  </button>
{/if}
{#each SIDES as side (side)}
  {const taken = $derived(seats[side])}
  {#if taken.kind === 'computer' && !(lineup && IS_SITE)}
    <Choice
      label={people ? 'Opponent' : sides[side]}
      options={players.map(({ name, text }) => ({ value: name, label: capitalised(name), note: text }))}
      bind:value={() => taken.player, (player) => appoint(side, player)}
    />
  {/if}
{/each}
