<!-- @component Both armies at a glance. Choosing a unit here is the same as tapping it on the table. -->
<script lang="ts">
  import SideMark from '../../design/SideMark.svelte';
  import Portrait from './art/Portrait.svelte';
  import Token from './art/Token.svelte';
  import type { Hand } from './hand.svelte';
  import { drawingOf } from './lookup';
  import type { Scene, Unit } from './wire';
  import { count } from './wording';

  let { scene, hand }: { scene: Scene; hand: Hand } = $props();

  function whereabouts({ status, arrives }: Unit): string {
    if (arrives) return `turn ${arrives[0]}`;
    return status === 'lost' ? 'routed' : status === 'left' ? 'through' : '';
  }
</script>

<div class="armies">
  {#each [0, 1] as const as side (side)}
    {const { name, rank_lost: lost, rank_left: left, exit, score } = $derived(scene.sides[side])}
    <div>
      <h3><SideMark {side} /> <bdi style:color="var(--side-{side}-ink)">{name}</bdi></h3>
      <p class="faint">
        {#if exit}<b>{left} of {exit.rank}</b> through ·{/if}
        {#if scene.objectives.length}<b>{count(score, 'point')}</b> ·{/if}
        {lost}
        {exit ? '' : 'rank '}lost
      </p>
      <ul class="plain-list">
        {#each scene.units.filter((unit) => unit.side === side) as unit (unit.id)}
          <!-- A name that is cut short keeps its number. -->
          {const [, stem, number] = $derived(/^(.*?)( \d+)?$/s.exec(unit.name) ?? [])}
          {const away = $derived(whereabouts(unit))}
          <li>
            <button
              type="button"
              class={{ ready: hand.commands(unit), lost: unit.status === 'lost' }}
              aria-pressed={hand.selected?.id === unit.id}
              disabled={!!away}
              onclick={() => hand.pick(unit)}
            >
              <Portrait drawing={drawingOf(scene, unit)} {side} />
              <span class="name"><bdi>{stem}</bdi>{number}</span>
              {#if away}
                <small>{away}</small>
              {:else}
                {#if unit.commander}<span>
                    <Token kind="point" />{unit.commander.points}<span class="unseen">points</span>
                  </span>{/if}
                {#if unit.hits}<span>
                    <Token kind="hit" />{unit.hits}<span class="unseen">hits</span>
                  </span>{/if}
              {/if}
            </button>
          </li>
        {/each}
      </ul>
    </div>
  {/each}
</div>

<style>
  .armies {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: 0.4rem;
  }
  h3 {
    overflow: hidden;
    font-size: 1rem;
    line-height: 1.3;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  p {
    font-size: 0.8rem;
  }
  b {
    color: var(--accent);
  }
  button {
    --portrait: 1.55rem;
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.15rem;
    width: 100%;
    margin-top: 2px;
    padding: 0 0.25rem 0 0;
    border: 1px solid transparent;
    border-radius: 6px;
    background: var(--raised);
    color: var(--ink);
    font-size: 0.8rem;
    white-space: nowrap;
  }
  .name {
    display: flex;
    flex: 1;
    min-width: 0;
    white-space: pre;
  }
  .name bdi {
    overflow: hidden;
    text-overflow: ellipsis;
  }
  .ready {
    border-color: var(--accent);
  }
  [aria-pressed='true'] {
    border-color: #fff;
    background: var(--line);
  }
  button:disabled {
    background: none;
    color: var(--faint);
    cursor: default;
  }
  .lost bdi {
    text-decoration: line-through;
  }
  .lost :global(svg) {
    filter: grayscale(1);
  }
</style>
