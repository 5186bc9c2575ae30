<!-- @component Taking the seat that an invitation leads to. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { recall } from '../app/storage';
  import Dialog from '../design/Dialog.svelte';
  import SideMark from '../design/SideMark.svelte';
  import { useSession } from '../play/session.svelte';
  import { Failure, keys } from '../server/request';
  import Trouble from '../server/Trouble.svelte';
  import { takeSeat } from './admission';
  import type { Gathering } from './gathering.svelte';

  let { gathering, player, onclose }: { gathering: Gathering; player: number; onclose: () => void } =
    $props();
  const session = useSession();
  const { id, name: battle, sides } = session.summary;
  const form = $props.id();

  const { name: given = '', side = 0 } = untrack(() => gathering.company.players[player]) ?? {};
  let name = $state(/^Player \d$/.test(given) ? (recall('name') ?? '') : given);
  let failure = $state.raw<Failure | null>(null);

  async function join(event: SubmitEvent) {
    event.preventDefault();
    gathering.joining = true;
    try {
      await takeSeat(id, keys.get(id) ?? '', name);
      await session.sit(side);
    } catch (error) {
      gathering.joining = false;
      failure = Failure.of(error);
    }
  }
</script>

<Dialog title="You are invited" {onclose}>
  <p>
    A seat is kept for you in <b><bdi>{battle}</bdi></b>, playing <SideMark {side} />
    <b><bdi>{sides[side]}</bdi></b>.
  </p>
  <form id={form} onsubmit={join}>
    <label class="field">
      <span class="eyebrow">Your name</span>
      <input bind:value={name} maxlength="40" placeholder={given} autocomplete="nickname" data-first />
    </label>
  </form>
  <p class="faint">
    The game is saved after every move. Once you sit down, this page’s address is your own key to the seat:
    bookmark it, and keep it to yourself.
  </p>
  <Trouble {failure} />
  {#snippet buttons()}
    <button type="submit" class="button primary" {form}>Take the seat</button>
  {/snippet}
</Dialog>
