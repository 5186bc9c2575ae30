<!-- @component The buttons that move a live game on or back, and their keys. -->
<script lang="ts">
  import { shortcuts } from '../app/shortcuts';
  import Dialog from '../design/Dialog.svelte';
  import Icon from '../design/Icon.svelte';
  import IconButton from '../design/IconButton.svelte';
  import Words from '../words/Words.svelte';
  import type { Scene } from '../table/pieces';
  import { useSession } from './session.svelte';

  let { finish, onresult }: { finish: Scene['pass']; onresult: () => void } = $props();
  const session = useSession();

  const { screen } = session;
  /** A chance that is not the present one is only for playing a secret. */
  const offered = $derived(session.canAct && screen?.at === undefined ? finish : null);
  const hint = () => (screen ? screen.hint() : session.coach.ask());
  const unfairUndo = session.gathering
    ? 'Ask to take back a move'
    : 'Undo (past a roll or a reply: the log will say so)';
  /** The entry at which the player was asked to confirm. */
  let askedAt = $state<number | null>(null);

  function end() {
    if (offered?.warning) askedAt = session.still.entry;
    else if (offered) void session.act(offered.action);
  }

  const undo = () => session.takeBack();
  const hurry = () => session.hurry();
  const onkeydown = shortcuts({ e: end, u: undo, '^z': undo, h: hurry, i: hint });
</script>

<svelte:document {onkeydown} />

{#if session.people.length}
  <IconButton
    icon="undo"
    label={session.undo?.fair === false ? unfairUndo : 'Undo'}
    aria-disabled={!session.undo}
    onclick={undo}
  />
{/if}
{#if session.coach.isOnHand}
  <IconButton icon="hint" label="Hint" aria-disabled={!session.canAct} onclick={hint} />
{/if}
<IconButton icon="hurry" label="Hurry the animation" aria-disabled={!session.animating} onclick={hurry} />

{#if session.due.type === 'over'}
  <button type="button" class="button primary main grow" onclick={onresult}>See the result</button>
{:else if session.gathering?.myself?.ready}
  <button type="button" class="button main grow" onclick={() => session.gathering?.withdraw()}>
    Not ready after all
  </button>
{:else if session.people.length}
  <button
    type="button"
    class={['button main grow', { primary: offered && !offered.warning }]}
    aria-disabled={!offered}
    onclick={end}
  >
    {finish?.label ??
      (session.canAct && session.gathering?.myself?.awaited !== false ? 'Your choice' : 'Waiting…')}
  </button>
{:else if session.isExhibition}
  <IconButton
    icon="next"
    label="One decision"
    data-repeats
    aria-disabled={!session.paused}
    onclick={() => session.paused && session.advance()}
  />
  <button type="button" class="button primary main grow" onclick={() => (session.paused = !session.paused)}>
    <Icon name={session.paused ? 'play' : 'pause'} />{session.paused ? 'Resume' : 'Pause'}
  </button>
{/if}

{#if offered?.warning && askedAt === session.still.entry}
  {const { label, action } = $derived(offered)}
  <Dialog title="{label}?" dismiss="Go back" onclose={() => (askedAt = null)}>
    <p><Words text={offered.warning} /></p>
    {#snippet buttons()}
      <button
        type="button"
        class="button primary"
        data-first
        onclick={() => (session.act(action), (askedAt = null))}
      >
        {label} anyway
      </button>
    {/snippet}
  </Dialog>
{/if}
