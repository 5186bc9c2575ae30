<!-- @component What can be done now, as buttons: the same orders as on the floor, with no pointing needed. -->
<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import RuleLink from '../../rulebook/RuleLink.svelte';
  import Words from '../../words/Words.svelte';
  import type { Hand } from './hand.svelte';
  import type { Show } from './show.svelte';
  import Aiming from './toss/Aiming.svelte';
  import ThrowersDialog from './toss/ThrowersDialog.svelte';
  import { verdictOf } from './toss/verdict';
  import type { Action, Battle, Text } from './wire';

  let { play, hand, show }: { play: Battle; hand: Hand; show: Show } = $props();

  const SUGGESTED = 3;
  let adjusting = $state(false);
  const { choices, selected, thrower } = $derived(hand);
  const { doing, units } = $derived(play.scene);

  const orders = $derived.by((): { text: Text; action: Action; odds?: number }[] => {
    if (!play.canAct) return [];
    if (doing.type === 'coins') {
      return units.flatMap(({ reinforce: action, name, side, standing, strength }) =>
        action
          ? [{ text: ['Spend a coin on ', { name, side }, ` (${standing} of ${strength})`], action }]
          : [],
      );
    }
    const ready = [...(choices?.charges ?? []), ...(choices?.shelters ?? [])].flatMap(
      ({ text, action, melee }) => (action ? [{ text, action, odds: melee?.wins }] : []),
    );
    const rest =
      choices?.suggestions.filter(({ action }) => action.type === 'move' || action.type === 'deploy') ?? [];
    const leftOut =
      selected?.waiting && choices?.pass ? [{ text: ['Leave it out'], action: choices.pass }] : [];
    return [...ready, ...rest.slice(0, SUGGESTED), ...leftOut];
  });
  /** An order without the unit's name in front, which is already on show. */
  function unaddressed([name, first, ...rest]: Text): Text {
    const whole = [name, first, ...rest].filter((span) => span !== undefined);
    return typeof first === 'string' && first.startsWith(': ') ? [first.slice(2), ...rest] : whole;
  }

  const why = $derived(choices?.objection ?? choices?.cannot_fire);
</script>

<div>
  {#if thrower && play.canAct}
    <Aiming {thrower} scene={play.scene} />
  {:else}
    {#if selected && choices && play.canAct}
      <p>
        <Words text={[{ name: selected.name, side: selected.side }]} />:
        {#if hand.order && hand.ghost}
          <Words text={unaddressed(hand.ghost.text)} />
        {:else if hand.moving}
          {selected.waiting
            ? 'tap where it should stand.'
            : `drag it or tap the floor to move${choices.firing ? ', or take aim' : ''}.`}
        {/if}
        {#if why && !hand.order}<span class="faint"><Words text={why.text} /></span><RuleLink
            rule={why.rule}
          />{/if}
      </p>
    {/if}
    {#each orders as { text, action, odds } (JSON.stringify(action))}
      <button
        type="button"
        class="button order"
        data-order={action.type}
        onclick={() => play.act(action)}
        onpointerenter={(event) => event.pointerType === 'mouse' && hand.consider(action)}
        onfocus={(event) => event.currentTarget.matches(':focus-visible') && hand.consider(action)}
        onpointerleave={() => hand.consider(null)}
      >
        <span><Words text={unaddressed(text)} /></span>
        {#if odds !== undefined}<b>{Math.round(odds * 100)}%<span class="unseen"> to win</span></b>{/if}
      </button>
    {/each}
    {#if play.draws.length}<h3 class="eyebrow">Watch again, slowly</h3>{/if}
    {#each play.draws.slice(0, 2) as toss (toss.entry)}
      {const { title, why, tone } = $derived(verdictOf(toss.events, toss.before))}
      {const by = $derived(toss.before.doing.type === 'toss' ? units[toss.before.doing.unit] : undefined)}
      <button
        type="button"
        class="button order"
        data-replay
        aria-disabled={play.animating}
        onclick={() => play.animating || show.replay(toss)}
      >
        <span>
          {#if by}<Words text={[{ name: by.name, side: by.side }, ': ']} />{/if}{title}
          {#if tone === 'fault'}<Words text={why} />{/if}
        </span>
        <Icon name="play" />
      </button>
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
  div {
    display: grid;
    gap: 0.3rem;
  }
  p {
    font-size: 0.92rem;
    line-height: 1.2;
  }
  h3 {
    margin-top: 0.4rem;
  }
  .order,
  .help {
    justify-content: space-between;
    min-height: 2.2rem;
    padding: 0.25rem 0.6rem;
    font-size: 0.92rem;
    font-weight: 400;
    text-align: left;
  }
  .order > span::first-letter {
    text-transform: uppercase;
  }
  .help {
    padding-inline: 0;
  }
  .help,
  b {
    position: relative;
    color: var(--accent);
  }
</style>
