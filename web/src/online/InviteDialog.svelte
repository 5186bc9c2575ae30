<!-- @component The links that this viewer may hand out or keep. -->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import SideMark from '../design/SideMark.svelte';
  import { useSession } from '../play/session.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { Invitations } from '../wire/protocol';
  import type { Gathering } from './gathering.svelte';
  import LinkCard from './LinkCard.svelte';

  let { gathering, onclose }: { gathering: Gathering; onclose: () => void } = $props();
  const { sides, campaign } = useSession().summary;
  const { players, owner } = $derived(gathering.company);

  let invitations = $state.raw<Invitations | null>(null);
  const attempt = new Attempt();
  /** Whose QR code is out, and whose link is about to be replaced. Null is the spectators. */
  let scanned = $state<number | null>();
  let doomed = $state<number | null>();

  const linkOf = (player: number | null) => invitations?.links.find((link) => link.player === player);
  const seats = $derived(players.map((_, player) => player).filter((player) => player !== gathering.me));
  /** The friends first, since a link of one's own is seldom wanted. */
  const order = $derived([...seats, null, ...(gathering.me === null ? [] : [gathering.me])]);
  const firstFree = $derived(seats.find((player) => !players[player]?.joined));
  const joined = $derived(players.map(({ joined }) => joined).join());

  async function refresh() {
    [invitations, doomed] = [await gathering.routes.invitations(), undefined];
  }
  const replace = (player: number | null) =>
    attempt.run(() => gathering.routes.reinvite({ player }).then(refresh));

  $effect(() => void (joined && attempt.run(refresh)));
</script>

<Dialog title="Links to this game" dismiss="To the table" {onclose}>
  {#if invitations?.reachable === false}
    <p class="caution slip">
      These links work on this computer only. For friends on your network, stop Sandtable and start it again
      with
      <code>sandtable serve --host 0.0.0.0</code>. The game will be waiting.
    </p>
  {/if}
  <Trouble failure={attempt.failure} />
  {#each invitations ? order.filter((player) => owner || linkOf(player)) : [] as player (player)}
    {const seat = $derived(players[player ?? -1])}
    {const link = $derived(linkOf(player))}
    {const isMine = $derived(player !== null && player === gathering.me)}
    {const title = $derived(isMine ? 'Your own seat' : (seat?.name ?? 'Spectators'))}
    <section class="stack" aria-label={title}>
      <h3>
        {#if seat}<SideMark side={seat.side} />{/if}
        <bdi>{title}</bdi>
        {#if seat}<small class="faint">
            <bdi>{sides[seat.side]}</bdi>{seat.joined && !isMine ? ' · joined' : ''}
          </small>{/if}
      </h3>
      {#if isMine}
        <p class="faint">For your other devices. Whoever has it plays as you.</p>
      {:else if !seat}
        <p class="faint">For any number of people. It shows no secrets.</p>
      {:else if campaign}
        <p class="faint">Its player comes here from the campaign’s page.</p>
      {:else if !link}
        <p class="faint">The seat now has a link that only its player knows.</p>
      {/if}
      {#if link}
        {const isOut = $derived((scanned === undefined ? firstFree : scanned) === player)}
        <LinkCard {link} {title} {isOut} ontoggle={() => (scanned = isOut ? -1 : player)} />
      {/if}
      {#if doomed === player}
        <p class="row">
          {seat
            ? 'The old link will stop working, and everyone will be told.'
            : 'Those watching now will be shut out.'}
          <button type="button" class="button primary" onclick={() => replace(player)}>Replace it</button>
          <button type="button" class="button" onclick={() => (doomed = undefined)}>Keep it</button>
        </p>
      {:else if owner && !isMine && !(campaign && seat)}
        <button type="button" class="link" onclick={() => (doomed = player)}>Make a new link…</button>
      {/if}
    </section>
  {/each}
</Dialog>

<style>
  section + section {
    padding-top: 0.8rem;
    border-top: 1px solid var(--line);
  }
  small {
    font: 400 0.9rem var(--sans);
  }
  .caution {
    background: #e9d7ab;
  }
  code {
    white-space: nowrap;
  }
</style>
