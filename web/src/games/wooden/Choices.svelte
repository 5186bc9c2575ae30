<!-- @component What can be done now, as buttons: the same orders as on the floor, with no pointing needed. -->
<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import Holder from '../../table/Holder.svelte';
  import Order from '../../table/Order.svelte';
  import Words from '../../words/Words.svelte';
  import type { WoodenHand } from './hand.svelte';
  import type { Show } from './show.svelte';
  import Aiming from './toss/Aiming.svelte';
  import ThrowersDialog from './toss/ThrowersDialog.svelte';
  import { throwerOf, verdictOf } from './toss/verdict';
  import type { Action, Battle, Text } from './wire';

  let { play, hand, show }: { play: Battle; hand: WoodenHand; show: Show } = $props();

  const SUGGESTED = 3;
  let adjusting = $state(false);
  const { choices, selected, thrower } = $derived(hand);
  const { pieces: units } = $derived(play.scene);

  const orders = $derived.by((): { text: Text; action: Action; odds?: number }[] => {
    if (!play.canAct) return [];
    if (hand.asked === 'coins') {
      return units.flatMap(({ tap: action, name, side, standing, strength }) =>
        action
          ? [{ text: ['Spend a coin on ', { name, side }, ` (${standing} of ${strength})`], action }]
          : [],
      );
    }
    const ready = hand.moves.flatMap(({ text, action, melee }) =>
      action && action.type !== 'move' ? [{ text, action, odds: melee?.wins }] : [],
    );
    const rest =
      choices?.suggestions.filter(({ action }) => action.type === 'move' || action.type === 'deploy') ?? [];
    const leftOut =
      selected?.status === 'waiting' && choices?.pass
        ? [{ text: ['Leave it out'], action: choices.pass }]
        : [];
    return [...ready, ...rest.slice(0, SUGGESTED), ...leftOut];
  });
  /** An order without the unit's name in front, which is already on show. */
  function unaddressed([name, first, ...rest]: Text): Text {
    const whole = [name, first, ...rest].filter((span) => span !== undefined);
    return typeof first === 'string' && first.startsWith(': ') ? [first.slice(2), ...rest] : whole;
  }

  const why = $derived(hand.options.current?.answer.refusal ?? choices?.cannot_fire);
</script>

<div class="stack snug">
  {#if thrower && play.canAct}
    <Aiming {thrower} scene={play.scene} />
  {:else}
    {#if selected && choices && play.canAct}
      <p>
        <Holder {hand} piece={selected} />
        <Words text={[{ name: selected.name, side: selected.side }]} />:
        {#if hand.pin && hand.ghost}
          <Words text={unaddressed(hand.ghost.text)} />
        {:else if selected.side === play.seat && !play.owns(selected)}
          a team-mate’s unit.
        {:else if hand.moving}
          {selected.status === 'waiting'
            ? 'tap where it should stand.'
            : `drag it or tap the floor to move${choices.firing ? ', or take aim' : ''}.`}
        {/if}
        {#if why && !hand.pin}<span class="faint"><Words text={why.text} /></span><RuleLink
            rule={why.rule}
          />{/if}
      </p>
    {/if}
    {#each orders as { text, action, odds } (JSON.stringify(action))}
      <Order
        data-order={action.type}
        onclick={() => play.act(action)}
        onconsider={(on) => hand.glance(on ? action : null)}
      >
        <Words text={unaddressed(text)} />
        {#snippet aside()}{#if odds !== undefined}{Math.round(odds * 100)}%<span class="unseen">
              to win
            </span>{/if}{/snippet}
      </Order>
    {/each}
    {#if play.draws.length}<h3 class="eyebrow">Watch again, slowly</h3>{/if}
    {#each play.draws.slice(0, 2) as toss (toss.entry)}
      {const { title, why, tone } = $derived(verdictOf(toss.events, toss.before))}
      {const by = $derived(units[throwerOf(toss.events) ?? -1])}
      <Order data-replay aria-disabled={play.animating} onclick={() => play.animating || show.replay(toss)}>
        {#if by}<Words text={[{ name: by.name, side: by.side }, ': ']} />{/if}{title}
        {#if tone === 'fault'}<Words text={why} />{/if}
        {#snippet aside()}<Icon name="play" />{/snippet}
      </Order>
    {/each}
  {/if}
  {#if play.seat !== null && play.winner === undefined}
    <button type="button" class="button quiet help" onclick={() => (adjusting = true)}>
      Help with the aim…
    </button>
  {/if}
</div>

{#if adjusting}<ThrowersDialog {play} onclose={() => (adjusting = false)} />{/if}

<style>
  p {
    font-size: 0.92rem;
    line-height: 1.2;
  }
  h3 {
    margin-top: 0.4rem;
  }
  .help {
    justify-content: start;
    min-height: 2.2rem;
    padding: 0;
    color: var(--accent);
    font-size: 0.92rem;
    font-weight: 400;
  }
</style>
