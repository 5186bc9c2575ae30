<!-- @component All that can be done with a game but play it: saving, printing, the dice, settings and resigning. -->
<script lang="ts">
  import DownloadButton from '../app/DownloadButton.svelte';
  import SettingsDialog from '../app/SettingsDialog.svelte';
  import Dialog from '../design/Dialog.svelte';
  import Icon from '../design/Icon.svelte';
  import IconButton from '../design/IconButton.svelte';
  import DiceDialog from '../online/DiceDialog.svelte';
  import { linkRoutes } from '../online/routes';
  import SetOutAgain from '../own-dice/SetOutAgain.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import ShareGame from '../share/ShareGame.svelte';
  import SavePosition from '../umpire/SavePosition.svelte';
  import type { Side } from '../wire/protocol';
  import PrintSheets from './PrintSheets.svelte';
  import { useSession } from './session.svelte';

  const session = useSession();
  const routes = linkRoutes(session.summary.id);

  let open = $state<'menu' | 'dice' | 'settings' | null>(null);
  let resigning = $state<Side | null>(null);
  const attempt = new Attempt();
  const isOver = $derived(session.review !== null || session.due.type === 'over');

  function close() {
    [open, resigning, attempt.failure] = [null, null, null];
  }

  const resign = (seat: Side) => attempt.run(() => routes.resign({ seat }).then(close));
</script>

<IconButton icon="menu" label="Menu" quiet onclick={() => (open = 'menu')} />

{#if resigning !== null}
  {const side = $derived(resigning)}
  <Dialog title="Resign?" dismiss="Fight on" onclose={close}>
    <p>
      <b><bdi>{session.summary.sides[side]}</bdi></b> will lose, and it cannot be taken back.
      {#if session.gathering?.hasMate}A team-mate must agree.{/if}
    </p>
    <Trouble failure={attempt.failure} />
    {#snippet buttons()}
      <button type="button" class="button primary" onclick={() => resign(side)}>Resign</button>
    {/snippet}
  </Dialog>
{:else if open === 'dice'}
  <DiceDialog {isOver} onclose={close} />
{:else if open === 'settings'}
  <SettingsDialog onclose={close} />
{:else if open}
  <Dialog title={session.summary.name} onclose={close}>
    <div>
      <h3 class="eyebrow">Keep</h3>
      <div class="row">
        {#if session.gathering && !isOver}
          <small class="faint">It can be saved to a file once it is over.</small>
        {:else}
          <DownloadButton ask={routes.save}><Icon name="save" />Save to a file</DownloadButton>
        {/if}
        <SavePosition />
        {#if isOver}<ShareGame summary={session.summary} />{/if}
        {#if isOver}<DownloadButton ask={session.routes.report}>Battle report</DownloadButton>{/if}
      </div>
    </div>
    <div>
      <h3 class="eyebrow">On paper</h3>
      <PrintSheets sheets={session.routes.sheets} />
    </div>
    <SetOutAgain onpress={close} />
    <div class="row ruled">
      <button type="button" class="button" onclick={() => (open = 'dice')}>
        <Icon name="die" />The dice so far
      </button>
      <button type="button" class="button" onclick={() => (open = 'settings')}>
        <Icon name="settings" />Settings
      </button>
      {#if session.seat !== null && !isOver}
        <button type="button" class="button" onclick={() => (resigning = session.seat)}>
          <Icon name="flag" />Resign…
        </button>
      {/if}
    </div>
  </Dialog>
{/if}
