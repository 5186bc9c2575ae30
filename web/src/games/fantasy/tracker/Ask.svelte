<!-- @component What the battle is waiting for, within reach of a thumb. -->
<script lang="ts">
  import { to } from '../../../app/router.svelte';
  import { length } from '../../../app/settings.svelte';
  import DicePad from '../../../design/DicePad.svelte';
  import Die from '../../../design/Die.svelte';
  import SideMark from '../../../design/SideMark.svelte';
  import ShareGame from '../../../share/ShareGame.svelte';
  import Words from '../../../words/Words.svelte';
  import { pieceOf } from '../../../table/pieces';
  import Choosing from '../../../table/special/Choosing.svelte';
  import Offers from '../../../table/special/Offers.svelte';
  import { spellOf } from '../lookup';
  import Blow from './Blow.svelte';
  import type { Books } from './books.svelte';
  import Spend from './Spend.svelte';
  import type { Taps } from './taps.svelte';

  interface Props {
    books: Books;
    taps: Taps;
    onbuild: () => void;
    /** The side that is asked needs its scrolls out. */
    onlook: () => void;
  }
  let { books, taps, onbuild, onlook }: Props = $props();

  const { scene, seat, summary } = $derived(books);
  const { due, prompt } = $derived(books.now);
  const { ask, throw: dice } = $derived(scene);
  const spell = $derived(spellOf(scene, taps.reading?.spell ?? null));

  /** While the enemy may still react, the pad is already out: rolling tells him that it is too late. */
  const die = $derived.by(() => {
    if (due.type === 'roll') return { faces: due.faces, side: due.side, text: prompt };
    const isComing = ask?.type === 'react' && ask.occasion.type === 'before_dice' && dice;
    const roller = isComing ? pieceOf(scene, dice.unit) : undefined;
    // A spell that is waiting on the roller may leave no die to roll.
    if (!dice || !roller || roller.jinxes || roller.this_go.luck) return null;
    return { faces: dice.dice[0]?.faces ?? 6, side: roller.side, text: dice.text };
  });
  const rallies = $derived(
    scene.pieces
      .filter(
        ({ id }) =>
          ask?.type === 'rally' ||
          (ask?.type === 'test' && ask.units.includes(id)) ||
          (ask?.type === 'dice' && id === dice?.unit && !dice.attack),
      )
      .flatMap(({ name, offers }) =>
        offers.flatMap(({ action }) => (action.type === 'rally' ? [{ name, action }] : [])),
      ),
  );
</script>

{#snippet question()}
  <p aria-live="polite">
    <SideMark side={seat} /> <b><bdi>{scene.sides[seat].name}</bdi>:</b>
    <Words text={prompt} />
  </p>
{/snippet}

{#if due.type === 'over'}
  <h2><Words text={due.text} /></h2>
  <div class="row">
    {#if summary.campaign}
      <a class="button primary" href={to(`/campaigns/${summary.campaign}`)}>On with the campaign</a>
    {:else}<a class="button primary" href={to('/')}>Home</a>{/if}
    <ShareGame {summary} />
  </div>
{:else if taps.special.order}
  {#if taps.special.actor === undefined}{@render question()}{/if}
  <Choosing picker={taps.special} hasTable={false} />
{:else if taps.attack && spell?.effect !== 'swap'}
  <Blow {books} {taps} report={taps.attack} />
{:else if spell}
  <p>
    <b><bdi>{spell.name}</bdi>.</b>
    {spell.text}
    {taps.attacker !== null && spell.effect === 'swap'
      ? 'Tap the other unit.'
      : `Tap its target, within ${length(scene.reach.spell)}.`}
  </p>
  <div class="row">
    <button type="button" class="button" onclick={() => taps.clear()}>Put it back</button>
  </div>
{:else if due.type === 'roll' && due.secret && books.looking !== due.side}
  <p aria-live="polite"><Words text={prompt} /></p>
  <div class="row">
    <button type="button" class="button" onclick={() => books.roll({ rest: true })}>Roll for me</button>
    <button type="button" class="button primary" onclick={onlook}>Roll in secret</button>
  </div>
{:else if die}
  <DicePad
    faces={die.faces}
    throwKey={books.purpose}
    side={die.side}
    busy={books.busy}
    onroll={(face) => books.roll({ face })}
    onauto={() => books.roll({ rest: true })}
  >
    {#snippet label()}<Words text={die.text} />{/snippet}
  </DicePad>
{:else}
  {@render question()}
  <Offers
    picker={taps.special}
    selected={pieceOf(scene, taps.attacker)}
    others={3}
    onbegin={(action, unit) => taps.begin(action, unit)}
  />
  {#if ask?.type === 'dice' || rallies.length}
    <div class="row">
      {#each dice?.dice ?? [] as { face, faces, reroll }, i (i)}
        {#if face && reroll?.type === 'reroll'}
          <Spend {books} action={reroll}>Re-roll <Die value={face} {faces} side={seat} /></Spend>
        {/if}
      {/each}
      {#each rallies as { name, action } (action.unit)}
        <Spend {books} {action}><span>Rally <bdi>{ask?.type === 'dice' ? '' : name}</bdi></span></Spend>
      {/each}
    </div>
  {/if}
  <div class="row">
    {#if ask?.type === 'muster'}
      <button type="button" class="button primary" onclick={onbuild}>Open the army builder</button>
    {:else if ask?.type === 'hand_out'}
      <button type="button" class="button primary" onclick={onlook}>Open the scrolls</button>
    {:else if taps.near.length}
      <button
        type="button"
        class="button primary"
        onclick={() => books.act({ type: 'report', report: { type: 'panic', units: taps.near } })}
      >
        Those were near
      </button>
    {:else if scene.pass}
      {const { action, label } = $derived(scene.pass)}
      {#if ask?.type === 'move' || ask?.type === 'shoot'}
        <button type="button" class="button" onclick={() => books.endGo()}>End the go</button>
      {/if}
      <button type="button" class="button primary" onclick={() => books.act(action)}>
        {label}
      </button>
    {/if}
  </div>
{/if}
