<!-- @component The dice that are down, beside their unit. Tapping one spends a point to re-roll it. -->
<script lang="ts">
  import Die from '../../../design/Die.svelte';
  import { Latest } from '../../../play/latest.svelte';
  import Callout from '../../../table/Callout.svelte';
  import type { Point } from '../../../table/plane';
  import { percent } from '../../../words/chance';
  import Words from '../../../words/Words.svelte';
  import Token from '../art/Token.svelte';
  import { isForTheGame } from '../../../table/keys';
  import { pieceOf } from '../../../table/pieces';
  import type { Action, Battle, Preview, Query, Throw } from '../wire';

  interface Props {
    play: Battle;
    dice: Throw;
    at: Point;
    /** Pixels that the unit takes up above and below `at`. */
    clear: number;
    suggested?: number;
  }
  let { play, dice, at, clear, suggested }: Props = $props();

  const unit = $derived(pieceOf(play.scene, dice.unit));
  const isTest = $derived(dice.other === null);
  const rally = $derived(isTest ? unit?.offers.find(({ action }) => action.type === 'rally') : undefined);
  const other = $derived(pieceOf(play.scene, dice.other)?.at);
  const away = $derived(other && (other[1] - at[1]) * (play.flipped ? -1 : 1) > 0 ? 'below' : 'above');

  const remedies = new Latest<Query, Preview>((query) => play.preview(query));
  $effect(() => {
    void dice;
    remedies.clear();
    remedies.ask({ type: 'dice' });
  });

  function chanceAfter(action: Action | null): string | null {
    const same = (other: Action) => JSON.stringify(other) === JSON.stringify(action);
    const hold = remedies.current?.answer.remedies.find((remedy) => same(remedy.action))?.hold;
    return hold ? percent(hold) : null;
  }

  const points = $derived(remedies.current?.answer.remedies[0]?.points ?? 1);

  function onkeydown(event: KeyboardEvent) {
    const reroll = dice.dice[Number(event.key) - 1]?.reroll;
    if (reroll && isForTheGame(event) && !event.repeat) void play.act(reroll);
  }
</script>

<svelte:document {onkeydown} />

<Callout
  {at}
  above={clear + 22}
  below={clear + 20}
  prefer={away}
  tone={isTest && !dice.good ? 'refusal' : 'plain'}
>
  <div role="group" aria-label="Dice">
    {#if isTest}<h3 class={{ bad: !dice.good }}>{dice.good ? 'It holds' : 'It will rout!'}</h3>{:else}<p
        class="sum"
      >
        <Words text={dice.text} />
      </p>{/if}
    <div class="dice">
      {#each dice.dice as { face, faces, fixed, reroll }, i (i)}
        {const chance = $derived(chanceAfter(reroll))}
        <button
          type="button"
          class={['bare', { suggested: suggested === i }]}
          disabled={!reroll}
          aria-label="Re-roll the {face}{chance ? `: ${chance} to hold` : ''}"
          onclick={() => reroll && play.act(reroll)}
        >
          {#key face}<Die value={face ?? 1} {faces} side={unit?.side} rolled />{/key}
          {#if isTest || fixed}<small>{fixed ?? chance ?? '…'}</small>{/if}
        </button>
      {/each}
    </div>
    {#if dice.dice.some(({ reroll }) => reroll)}
      <p>Tap a die to re-roll it: 1 <Token kind="point" /><span class="unseen">point</span></p>
      {#if isTest}<p class="faint">
          <small>
            {points > 1
              ? `One is not enough: these are its chances with all ${points}.`
              : 'Percentages are chances to hold.'}
          </small>
        </p>{/if}
    {/if}
    <div class="row snug">
      {#if rally}
        <button type="button" class="button" onclick={() => play.act(rally.action)}>
          {rally.label} <small>{chanceAfter(rally.action)}</small>
        </button>
      {/if}
      <button type="button" class="button" onclick={() => play.act({ type: 'pass' })}>Keep</button>
    </div>
  </div>
</Callout>

<style>
  h3 {
    color: var(--good);
    font-size: 1.05rem;
  }
  .bad {
    color: var(--bad);
  }
  /* On a phone the prompt, which says the same, is just below. */
  @media (max-width: 639px), (max-height: 500px) {
    .sum {
      display: none;
    }
  }
  .dice {
    --die: 2.6rem;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    margin: 0.15rem 0;
  }
  .dice button {
    display: grid;
    justify-items: center;
    padding: 0.2rem;
    border-radius: 10px;
    font-weight: 700;
    transition: translate 0.1s;
  }
  .dice button:disabled {
    cursor: default;
  }
  .dice button:enabled:hover {
    translate: 0 -3px;
  }
  .dice .suggested {
    background: #5cf2d0;
  }
  .row {
    margin: 0.3rem 0 0.2rem;
  }
  .row .button {
    flex: 1;
    min-height: 2.1rem;
    padding: 0 0.5rem;
  }
</style>
