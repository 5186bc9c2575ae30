<!-- @component Evens up a game between a child and a parent: each player's help and steadiness. -->
<script lang="ts">
  import Choice from '../../../design/Choice.svelte';
  import Dialog from '../../../design/Dialog.svelte';
  import SideMark from '../../../design/SideMark.svelte';
  import Proposal from '../../../online/Proposal.svelte';
  import { useSession } from '../../../play/session.svelte';
  import type { AimHelp, OwnSide, Battle, Edit, Hand, Side } from '../wire';

  let { play, onclose }: { play: Battle; onclose: () => void } = $props();
  const session = useSession();
  const { gathering } = session;

  const HELP: { value: AimHelp; label: string; means: string }[] = [
    { value: 'none', label: 'None', means: 'Only the start of the path is shown.' },
    {
      value: 'path',
      label: 'Path',
      means: 'The path to the first bounce is shown, with a warning of a foul.',
    },
    { value: 'range', label: 'Range', means: 'You point, and the strength is chosen for you.' },
    { value: 'full', label: 'Full', means: 'Any toss goes for the nearest target to where you point.' },
  ];
  const HANDS: { value: Hand; label: string }[] = [
    { value: 'shaky', label: 'Shaky' },
    { value: 'practised', label: 'Practised' },
    { value: 'marksman', label: 'Marksman' },
  ];

  type Setting = Pick<OwnSide, 'hand' | 'aim_help'>;
  interface Row {
    name: string;
    side: Side;
    /** Missing for a player who has no unit to throw with. */
    now?: Setting;
    edit: (setting: Setting) => Edit;
  }

  /** A row for the side, or for each player where several share it. */
  function rowsOf(side: Side): Row[] {
    const [army, { players = [], pieces = [] } = {}] = [play.scene.sides[side], session.teams];
    const team = players.flatMap((named, player) => (named.side === side ? [{ ...named, player }] : []));
    if (army.passive) return [];
    if (team.length < 2) {
      const name = team[0]?.name ?? army.name;
      return [{ name, side, now: army, edit: (setting) => ({ type: 'thrower', side, ...setting }) }];
    }
    return team.map(({ name, player }) => {
      const units = pieces.filter((holding) => holding.player === player).map(({ piece }) => piece);
      const now = play.scene.pieces[units[0] ?? -1];
      return { name, side, now, edit: (setting) => ({ type: 'player', units, ...setting }) };
    });
  }
</script>

<Dialog title="Help with the aim" dismiss="Done" {onclose}>
  {#each [...rowsOf(0), ...rowsOf(1)] as { name, side, now, edit }, row (row)}
    <section class="stack" aria-label={name}>
      <h3><SideMark {side} /> <bdi>{name}</bdi></h3>
      {#if now}
        {const { hand, aim_help } = $derived(now)}
        {#if play.summary.seats[side].kind !== 'computer'}
          <Choice
            label="Help"
            options={HELP}
            bind:value={() => aim_help, (aim_help) => play.edit(edit({ hand, aim_help }))}
          />
          <p class="faint">{HELP.find(({ value }) => value === aim_help)?.means}</p>
        {/if}
        <Choice
          label="Hand"
          options={HANDS}
          bind:value={() => hand, (hand) => play.edit(edit({ hand, aim_help }))}
        />
      {:else}
        <p class="faint">Has no units at present.</p>
      {/if}
    </section>
  {/each}
  {#snippet buttons()}{#if gathering}<Proposal {gathering} />{/if}{/snippet}
</Dialog>
