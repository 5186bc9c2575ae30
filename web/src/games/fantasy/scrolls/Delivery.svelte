<!-- @component The wizards' delivery, over the table: each order's die as it falls, then the scrolls to hand out. -->
<script lang="ts">
  import { useSession } from '../../../play/session.svelte';
  import Words from '../../../words/Words.svelte';
  import type { ActionQueue } from '../action-queue.svelte';
  import { spellOf } from '../lookup';
  import type { Battle, UnitId } from '../wire';
  import { count } from '../../../words/numbers';
  import ScrollCard from './ScrollCard.svelte';

  let { play, queue }: { play: Battle; queue: ActionQueue } = $props();
  const session = useSession();

  const { scene } = $derived(play);
  const { name, delivered, scroll_orders: orders } = $derived(scene.sides[scene.go]);
  const commanders = $derived(scene.pieces.filter(({ side, commander }) => side === scene.go && commander));
  const spells = $derived(scene.spells.filter(({ effect }) => effect !== 'blank'));
  const blank = $derived(scene.spells.find(({ effect }) => effect === 'blank'));
  /** What is to be written on each blank, by its place among the scrolls. */
  const named = $state<string[]>([]);
  const chosenFor = (scroll: number) => spellOf(scene, named[scroll] ?? null) ?? spells[0];

  const gift = (scroll: number, commander: UnitId) =>
    ({
      type: 'give',
      scroll,
      commander,
      spell: delivered[scroll]?.blank ? chosenFor(scroll)?.key : undefined,
    }) as const;
  async function give(scroll: number, commander: UnitId) {
    if (await play.act(gift(scroll, commander))) named.splice(scroll, 1);
  }
  /** With one commander there is nothing to choose, unless there is a blank to name. */
  const onlyOne = $derived(
    commanders.length === 1 && !delivered.some(({ blank }) => blank) ? commanders[0] : undefined,
  );
  const handing = $derived(!play.faceDown && scene.ask?.type === 'hand_out');

  /** The rolls are taken from the log, so that they can be read with animation off, and after a reload. */
  const rolls = $derived.by(() => {
    const lines = session.log.filter(({ rule, undone }) => rule === 'F3' && !undone);
    const first = lines.findIndex(
      ({ text: [span] }) => typeof span === 'object' && 'side' in span && span.side === scene.go,
    );
    return first < 0
      ? []
      : lines
          .slice(first)
          .filter(({ text }) => text.some((span) => typeof span === 'object' && 'die' in span));
  });
</script>

<!-- An order for a real table needs the map. -->
<div class="veil layer" style:display={session.realTable?.current && 'none'}>
  <!-- A box that scrolls must take the focus, or a keyboard cannot scroll it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <section class="wood boxed scroller" aria-label="Scroll delivery" tabindex="0">
    <h2>Scrolls for <bdi>{name}</bdi></h2>
    <ul class="cards row plain-list">
      {#each delivered as card, scroll (scroll)}
        <li>
          <ScrollCard spell={card.blank ? blank : spellOf(scene, card.spell)} full />
          {#if handing && !onlyOne}
            {#if card.blank}
              <select
                aria-label="The spell to write on the blank"
                value={chosenFor(scroll)?.key}
                onchange={({ currentTarget }) => (named[scroll] = currentTarget.value)}
              >
                {#each spells as { key, name } (key)}<option value={key}>{name}</option>{/each}
              </select>
              <small>{chosenFor(scroll)?.text}</small>
            {/if}
            <div class="row buttons">
              {#each commanders.filter((unit) => play.owns(unit)) as { id, commander } (id)}
                <button type="button" class="button primary" onclick={() => give(scroll, id)}>
                  <span>Give to <bdi>{commander?.name}</bdi></span>
                </button>
              {/each}
            </div>
          {/if}
        </li>
      {/each}
    </ul>
    {#if handing && onlyOne}
      <button
        type="button"
        class="button primary all"
        onclick={() => queue.busy || queue.add(...delivered.map(() => gift(0, onlyOne.id)))}
      >
        <span>Give to <bdi>{onlyOne.commander?.name}</bdi></span>
      </button>
    {/if}
    <ol class="plain-list rolls">
      {#each rolls as { text }, i (i)}<li><Words {text} /></li>{/each}
    </ol>
    {#if orders}<p class="faint">{count(orders, 'order')} still to roll for…</p>{/if}
  </section>
</div>

<style>
  .veil {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    place-items: center;
    padding: 0.4rem;
    background: #140d0880;
  }
  section {
    display: grid;
    justify-items: center;
    gap: 0.6rem;
    max-width: 100%;
    max-height: 100%;
    border-color: var(--accent);
    background: radial-gradient(circle at 50% 0, #4a3568, #241a33 80%);
    box-shadow: var(--lift);
  }
  h2 {
    color: var(--accent);
  }
  .cards {
    align-items: stretch;
    justify-content: center;
  }
  .cards li {
    display: flex;
    flex-direction: column;
    gap: 0.3rem;
    width: 9.2rem;
    animation: dealt 0.35s ease-out;
  }
  .button {
    padding-inline: 0.3rem;
    font-size: 0.9rem;
  }
  .all {
    position: sticky;
    bottom: 0;
    min-width: 14rem;
    font-size: 1rem;
  }
  .rolls {
    --die: 1.5rem;
    line-height: 1.7;
  }
  .rolls li {
    animation: dealt 0.3s ease-out;
  }
  @media (max-width: 639px), (max-height: 500px) {
    section,
    .cards,
    .cards li {
      width: 100%;
      gap: 0.35rem;
    }
    .buttons .button {
      flex: 1;
    }
  }
  @keyframes dealt {
    from {
      opacity: 0;
      transform: translateY(-12px) rotateY(70deg);
    }
  }
</style>
