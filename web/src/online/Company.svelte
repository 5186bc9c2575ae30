<!-- @component Who is in a linked game, who is here, and whom it is waiting for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '../design/Icon.svelte';
  import SideMark from '../design/SideMark.svelte';
  import { useSession } from '../play/session.svelte';
  import type { Player } from '../wire/protocol';
  import { admit } from './admission';
  import type { Gathering } from './gathering.svelte';
  import InviteDialog from './InviteDialog.svelte';
  import JoinDialog from './JoinDialog.svelte';
  import './players.css';
  import TeamDialog from './TeamDialog.svelte';

  let { gathering }: { gathering: Gathering } = $props();
  const { players, spectators, pieces, you, owner } = $derived(gathering.company);
  const isAlone = () => players.every(({ joined }, player) => !joined || player === gathering.me);

  let open = $state<'invite' | 'team' | null>(
    untrack(() =>
      owner && you.type !== 'invited' && isAlone() && players.some(({ joined }) => !joined) ? 'invite' : null,
    ),
  );
  let declined = $state(false);

  const session = useSession();
  const isLate = $derived(you.type === 'late');

  /** The seat may have been taken in another tab of this browser. */
  async function followOtherTab() {
    const { company } = await admit(session.summary.id, () => session.routes.sit(null));
    const me = company?.you.type === 'player' ? company.players[company.you.player] : undefined;
    if (me) await session.sit(me.side);
  }

  $effect(() => void (isLate && untrack(() => gathering.ask(followOtherTab))));

  const mine = $derived(pieces.filter(({ player }) => player === gathering.me).map(({ name }) => name));
  const { me } = $derived(gathering);
  const standIn = $derived(gathering.myself?.stand_in ?? null);
  /** Team-mates who have sat down, and whom the game is now waiting for in vain. */
  const missed = $derived(gathering.absent.filter((mate) => players[mate]?.awaited && players[mate].joined));
  const whereabouts = ({ joined, present, stand_in }: Player) =>
    stand_in !== null ? 'left' : present ? 'here' : joined ? 'away' : 'invited';
</script>

<section class="players stack" aria-label="Players">
  <ul class="row plain-list">
    {#each players as player, number (number)}
      <li class={[whereabouts(player), { awaited: player.awaited }]}>
        <SideMark side={player.side} />
        <bdi class="clipped">{player.name}</bdi>
        <small class="faint">{number === gathering.me ? 'you' : whereabouts(player)}</small>
        {#if player.ready}<Icon name="tick" /><span class="unseen">ready</span>{/if}
        {#if player.awaited}<span class="unseen">to play</span>{/if}
      </li>
    {/each}
    {#if spectators}<li class="faint"><Icon name="eye" />{spectators} watching</li>{/if}
    {#if owner || gathering.me !== null}
      <li class="tool">
        <button type="button" onclick={() => (open = 'invite')}><Icon name="link" />Links</button>
      </li>
    {/if}
    {#if declined && you.type === 'invited'}
      <li class="tool"><button type="button" onclick={() => (declined = false)}>Take your seat</button></li>
    {/if}
  </ul>
  {#if me !== null && standIn !== null}
    <p>
      <bdi>{gathering.nameOf(standIn)}</bdi> has your pieces.
      <button type="button" onclick={() => gathering.standIn(me, null)}>Take them back</button>
    </p>
  {:else if gathering.hasTeam}
    <p>
      <span class="eyebrow">Yours</span>
      {mine.join(', ') || 'No pieces yet'}
      <button type="button" onclick={() => (open = 'team')}>Team</button>
      {#each missed as mate (mate)}
        <button type="button" onclick={() => gathering.standIn(mate, me)}>
          <span>Take over from <bdi>{gathering.nameOf(mate)}</bdi></span>
        </button>
      {/each}
    </p>
  {:else if you.type === 'late'}
    <p>
      <bdi>{gathering.nameOf(you.player)}</bdi>’s seat was taken with this link in another browser, so here it
      only watches. If the seat is yours, open “Links” there for your own link, or ask the host for a new one.
    </p>
  {/if}
</section>

{#if you.type === 'invited' && !declined}
  <JoinDialog {gathering} player={you.player} onclose={() => (declined = true)} />
{:else if open === 'invite'}
  <InviteDialog {gathering} onclose={() => (open = null)} />
{:else if open === 'team'}
  <TeamDialog teams={gathering.company} onclose={() => (open = null)} />
{/if}
