<!-- @component Who has which of the side's pieces. -->
<script lang="ts">
  import Dialog from '../design/Dialog.svelte';
  import type { Gathering } from './gathering.svelte';

  let { gathering, onclose }: { gathering: Gathering; onclose: () => void } = $props();

  const side = $derived(gathering.myself?.side);
  const team = $derived(
    gathering.company.players.flatMap((player, number) => (player.side === side ? [number] : [])),
  );
  const commander = $derived(team[0] ?? -1);

  async function give(piece: number, holder: number, select: HTMLSelectElement) {
    const player = Number(select.value);
    if (!(await gathering.ask(() => gathering.routes.handOver({ piece, player }))))
      select.value = `${holder}`;
  }
</script>

<Dialog title="Your team" {onclose}>
  <p class="faint">
    Each of you plays your own pieces, and a phase ends when all who could still act have ended it. You can
    give a piece to a team-mate. The side’s commander, <bdi>{gathering.nameOf(commander)}</bdi>, can give any
    of them.
  </p>
  <div class="stack">
    {#each gathering.company.pieces.filter((holding) => holding.side === side) as { piece, name, player } (piece)}
      <label>
        <b><bdi>{name}</bdi></b>
        <select
          value={player}
          disabled={gathering.me !== player && gathering.me !== commander}
          onchange={({ currentTarget }) => give(piece, player, currentTarget)}
        >
          {#each team as mate (mate)}<option value={mate}>{gathering.nameOf(mate)}</option>{/each}
        </select>
      </label>
    {:else}
      <p>The pieces are shared out once the army has been chosen.</p>
    {/each}
  </div>
</Dialog>

<style>
  label {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-items: center;
  }
</style>
