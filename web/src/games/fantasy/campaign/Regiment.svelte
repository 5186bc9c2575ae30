<!-- @component One named unit in a line, which opens to its history. -->
<script lang="ts">
  import type { RegimentScene, WarScene } from '../../../wire/campaign';
  import Words from '../../../words/Words.svelte';
  import Portrait from '../art/Portrait.svelte';
  import Token from '../art/Token.svelte';
  import { drawingOf, spellOf, troopOf } from '../lookup';
  import TroopStats from '../TroopStats.svelte';
  import type { Side } from '../wire';
  import { count, signed } from '../../../words/numbers';

  let { scene, side, unit, secret }: { scene: WarScene; side: Side; unit: RegimentScene; secret: boolean } =
    $props();
  const troop = $derived(troopOf(scene, unit.troop));
  const scrolls = $derived(unit.commander?.scrolls ?? []);
  const spells = $derived(secret ? [] : scrolls.flatMap((key) => spellOf(scene, key)?.name ?? []));
</script>

<details>
  <summary class="inline">
    <Portrait drawing={drawingOf(scene, unit)} {side} />
    <span class="grow">
      <b><bdi>{unit.name}</bdi></b>
      {#if unit.veteran}<em title="{signed(unit.morale_bonus)} morale">★ Veteran</em>{/if}
      <small class="caption">
        {troop?.name}{#if unit.wins}, {count(unit.wins, 'win')}{/if}
        {#if unit.commander}· <Token kind="point" /> <bdi>{unit.commander.name}</bdi>{/if}
        {#if scrolls.length}· <Token kind="scroll" />
          {spells.join(', ') || count(scrolls.length, 'scroll')}{/if}
      </small>
    </span>
  </summary>
  <div>
    {#if troop}<TroopStats troop={{ ...troop, morale: troop.morale + unit.morale_bonus }} />{/if}
    <ol class="plain-list">
      {#each unit.history as text, i (i)}<li><Words {text} /></li>{:else}<li>Newly raised.</li>{/each}
    </ol>
  </div>
</details>

<style>
  summary {
    --portrait: 2.3rem;
    padding: 0.15rem 0.4rem 0.15rem 0.1rem;
    border-radius: 7px;
    line-height: 1.15;
  }
  summary:hover {
    background: var(--raised);
  }
  summary::after {
    content: '›';
    color: var(--faint);
    font-size: 1.3rem;
  }
  [open] summary::after {
    rotate: 90deg;
  }
  em {
    color: var(--accent);
    font-size: 0.8rem;
    font-style: normal;
    font-weight: 700;
    white-space: nowrap;
  }
  div {
    margin: 0 0 0.4rem 1.2rem;
    padding-left: 1.5rem;
    border-left: 2px solid var(--line);
    font-size: 0.9rem;
  }
</style>
