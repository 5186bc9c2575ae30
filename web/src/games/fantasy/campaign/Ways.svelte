<!-- @component The ways to fight the battle that is due. -->
<script lang="ts">
  import { to } from '../../../app/router.svelte';
  import type { Way } from '../../../wire/protocol';
  import ResultDialog from './ResultDialog.svelte';
  import { gameLink, type War } from './war.svelte';

  let { war }: { war: War } = $props();
  const { game, isFriend } = $derived(war);

  const OTHERS: { way: Way; label: string; text: string }[] = [
    { way: 'computer', label: 'Leave it to the computer', text: 'It fights both sides at once.' },
    {
      way: 'tracker',
      label: 'Track it on a real table',
      text: 'No map: just hits, points, scrolls and dice.',
    },
    {
      way: 'own_dice',
      label: 'Play it with your own dice',
      text: 'A real table, with each move copied here.',
    },
  ];
  let entering = $state(false);
  let changing = $state(false);
</script>

<div class="ways abreast">
  {#if game && !changing}
    <a class="button primary" href={to(gameLink(game))}>Go to the battle</a>
    {#if !isFriend}
      <button type="button" class="button quiet" onclick={() => (changing = true)}>
        Fight it another way…
      </button>
    {/if}
  {:else}
    {#if game}<p class="faint">The game that was begun stays on the home page, and will not count.</p>{/if}
    <button type="button" class="button primary" onclick={() => war.fight('screen')}>
      {war.council.yours.length ? 'Play the battle' : 'Watch the battle'}
    </button>
    {#if !isFriend}
      {#each OTHERS.filter(({ way }) => way !== 'own_dice' || war.council.yours.length) as { way, label, text } (way)}
        {const waits = $derived(way !== 'computer' && war.council.needs_meeting)}
        <button type="button" class="button described" disabled={waits} onclick={() => war.fight(way)}>
          {label}
          <small class="caption">
            {waits ? 'It shows your friend’s scrolls here, so they must agree on their own page.' : text}
          </small>
        </button>
      {/each}
      <button type="button" class="button described" onclick={() => (entering = true)}>
        Enter a result <small class="caption">It has been fought already.</small>
      </button>
    {/if}
  {/if}
  {#if isFriend && war.council.needs_meeting}
    <button type="button" class="button described" onclick={() => war.meet()}>
      We are at a real table
      <small class="caption">
        Lets this battle be kept on the host’s screen, where your scrolls can be seen.
      </small>
    </button>
  {/if}
</div>

{#if entering}<ResultDialog {war} onclose={() => (entering = false)} />{/if}

<style>
  .ways {
    --least: 13rem;
    gap: 0.4rem;
  }
  .ways > :not(.described) {
    grid-column: 1 / -1;
  }
</style>
