<!-- @component Who has which piece: on the viewer's side, or at one screen on both. -->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import SideMark from '../design/SideMark.svelte';
  import { useSession } from '../play/session.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { NamedPlayers, Side } from '../wire/protocol';
  import { linkRoutes } from './routes';

  let { teams, onclose }: { teams: NamedPlayers; onclose: () => void } = $props();
  const { gathering, summary, people } = useSession();
  const [routes, attempt] = [linkRoutes(summary.id), new Attempt()];

  const playing = (side: Side) =>
    gathering?.playing ?? teams.players.flatMap((player, number) => (player.side === side ? [number] : []));
  const nameOf = (player: number | undefined) => teams.players[player ?? -1]?.name;
  const mayGive = (holder: number) =>
    !gathering || [holder, gathering.playing[0]].includes(gathering.me ?? -1);

  async function give(piece: number, holder: number, select: HTMLSelectElement) {
    await attempt.run(() => routes.handOver({ piece, player: Number(select.value) }));
    if (attempt.failure) select.value = `${holder}`;
  }

  const standIn = (player: number, by: number) =>
    attempt.run(() => routes.standIn({ player, by }).then(onclose));
</script>

<Dialog title={gathering ? 'Your team' : 'Who has what'} {onclose}>
  <p class="faint">
    {#if gathering}
      Each of you plays your own pieces, and a phase ends when all who could still act have ended it. You can
      give a piece to a team-mate. The side’s commander, <bdi>{nameOf(gathering.playing[0])}</bdi>, can give
      any of them.
    {:else}
      Pass the screen to whoever has the piece that is to act.
    {/if}
  </p>
  {#each people.filter((side) => gathering || playing(side).length > 1) as side (side)}
    <div class="stack">
      {#if !gathering}<h3><SideMark {side} /> <bdi>{summary.sides[side]}</bdi></h3>{/if}
      {#each teams.pieces.filter((holding) => holding.side === side) as { piece, name, player } (piece)}
        <label>
          <b><bdi>{name}</bdi></b>
          <select
            value={player}
            disabled={!mayGive(player)}
            onchange={({ currentTarget }) => give(piece, player, currentTarget)}
          >
            {#each playing(side) as mate (mate)}<option value={mate}>{nameOf(mate)}</option>{/each}
          </select>
        </label>
      {:else}
        <p>The pieces are shared out once the army has been chosen.</p>
      {/each}
    </div>
  {/each}
  {#if gathering && gathering.me !== null && gathering.playing.includes(gathering.me)}
    {const me = $derived(gathering.me)}
    <p class="row">
      {#each gathering.playing.filter((mate) => mate !== me) as mate (mate)}
        {#if gathering.absent.includes(mate)}
          <button type="button" class="button" onclick={() => standIn(mate, me)}>
            <span>Take over from <bdi>{nameOf(mate)}</bdi></span>
          </button>
        {/if}
        <button type="button" class="button" onclick={() => standIn(me, mate)}>
          <span>Leave the game to <bdi>{nameOf(mate)}</bdi></span>
        </button>
      {/each}
    </p>
  {/if}
  <Trouble failure={attempt.failure} />
</Dialog>

<style>
  label {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
  }
</style>
