<!-- @component The troop table. Pressing a row adds a unit of that type. -->
<script lang="ts">
  import Portrait from '../art/Portrait.svelte';
  import TroopStats from '../TroopStats.svelte';
  import type { Side, TroopCard } from '../wire';
  import { count } from '../../../words/numbers';

  interface Props {
    troops: TroopCard[];
    side: Side;
    isDear: (troop: TroopCard) => boolean;
    onhire: (key: string) => void;
  }
  let { troops, side, isDear, onhire }: Props = $props();
  const id = $props.id();
</script>

<section aria-label="Troops for hire">
  <h3 class="eyebrow">Troops for hire</h3>
  <ul class="plain-list">
    {#each troops as troop, i (troop.key)}
      <li>
        <button
          type="button"
          class="bare inline"
          data-repeats
          aria-label="Add {troop.name}, {count(troop.rank, 'point')}"
          aria-describedby="{id}-{i}"
          onclick={() => onhire(troop.key)}
        >
          <Portrait drawing={troop.drawing} {side} />
          <span class="grow" id="{id}-{i}">
            <b><bdi>{troop.name}</bdi></b> <small class="faint">{troop.text}</small>
            <TroopStats {troop} />
          </span>
          <span class={['cost', { dear: isDear(troop) }]}>+{troop.rank}</span>
        </button>
      </li>
    {/each}
  </ul>
</section>

<style>
  button {
    --portrait: 2.7rem;
    width: 100%;
    padding: 0.1rem 0.4rem 0.1rem 0.1rem;
    border-bottom: 1px solid var(--line);
    line-height: 1.1;
  }
  button:hover {
    background: var(--raised);
  }
  b {
    font-family: var(--serif);
  }
  .cost {
    display: grid;
    flex: none;
    place-items: center;
    width: 2rem;
    height: 2rem;
    border: 1.5px solid #8a6414;
    border-radius: 50%;
    background: #f2c14e;
    font-weight: 700;
  }
  .dear {
    border-color: var(--line);
    background: none;
    color: var(--faint);
  }
</style>
