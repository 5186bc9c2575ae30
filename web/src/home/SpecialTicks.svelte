<!-- @component A game's built-in special rules, to tick for a battle. -->
<script lang="ts">
  import { to } from '../app/router.svelte';
  import type { GameCard, Ingredients } from '../wire/protocol';
  import { rowKeyOf, specialIn } from '../workshop/special/rows';

  interface Props {
    game: GameCard;
    battle: Ingredients;
    /** Gets the keys of those that are ticked, in the order in which they were. */
    onchange: (ticked: string[]) => void;
  }
  let { game, battle, onchange }: Props = $props();
  const id = $props.id();

  const ticked = $derived((battle.rules ?? []).filter((rules) => typeof rules === 'string'));
  /** The rows that the battle's files bring with them. */
  const carried = $derived(
    [battle.scenario, ...(battle.rules ?? [])].flatMap((file) => Object.keys(specialIn(file))),
  );
  const cards = $derived(
    game.special_rules.map((card) => {
      const [isTicked, isCarried] = [ticked.includes(card.key), carried.includes(rowKeyOf(card))];
      return { ...card, isOn: isTicked || isCarried, isFixed: isCarried && !isTicked };
    }),
  );
  const inForce = $derived(cards.filter(({ isOn }) => isOn).map(({ name }) => name));
</script>

{#if cards.length}
  <details>
    <summary>
      <b>Special rules</b>
      <span class="faint">{inForce.join(', ') || `${cards.length} to choose from`}</span>
    </summary>
    <div class="cells">
      {#each cards as { key, name, text, isOn, isFixed }, at (key)}
        <div>
          <label class="inline">
            <input
              type="checkbox"
              aria-describedby="{id}-{at}"
              disabled={isFixed}
              bind:checked={
                () => isOn, (on) => onchange([...ticked.filter((each) => each !== key), ...(on ? [key] : [])])
              }
            />
            <b>{name}</b>
          </label>
          <small class="caption" id="{id}-{at}">
            {isFixed ? 'As the file that you chose has it.' : text}
          </small>
        </div>
      {/each}
    </div>
    <small class="caption">
      To change one, or to write your own, go to the <a href={to('/workshop')}>workshop</a>.
    </small>
  </details>
{/if}

<style>
  summary {
    padding-block: 0.3rem;
  }
  summary b {
    margin-right: 0.3rem;
  }
  .cells {
    gap: 0.5rem 1.2rem;
    margin: 0.3rem 0 0.6rem;
  }
  .cells small {
    padding-left: 1.75rem;
  }
</style>
