<!-- @component One side's units, each a button when a tap on it would mean something. -->
<script lang="ts">
  import IconButton from '../../../design/IconButton.svelte';
  import SideMark from '../../../design/SideMark.svelte';
  import Tokens from '../../../table/special/Tokens.svelte';
  import { STAR } from '../../../table/special/words';
  import Portrait from '../art/Portrait.svelte';
  import Sigil from '../art/Sigil.svelte';
  import Token from '../art/Token.svelte';
  import { drawingOf, spellsOn, troopOf } from '../lookup';
  import type { Scene, Side, Unit } from '../wire';
  import { count } from '../../../words/numbers';
  import type { Taps } from './taps.svelte';

  interface Props {
    scene: Scene;
    side: Side;
    taps: Taps;
    onopen: (unit: Unit) => void;
    onscrolls: () => void;
  }
  let { scene, side, taps, onopen, onscrolls }: Props = $props();

  const { name, rank_lost: lost, score } = $derived(scene.sides[side]);
  const units = $derived(scene.pieces.filter((unit) => unit.side === side));
  const scrolls = $derived(
    units.flatMap(({ status, commander }) => (status === 'standing' && commander?.scrolls) || []),
  );

  /** Its troop type, unless its name says so. */
  function kindOf({ name, troop }: Unit): string {
    const kind = troopOf(scene, troop)?.name ?? '';
    return name.toLowerCase().includes(kind.toLowerCase()) ? '' : kind;
  }

  function absence({ status, arrives }: Unit): string | undefined {
    const words: Partial<Record<Unit['status'], string>> = {
      fallen: 'Lost',
      escaped: 'Broke through',
      coming: `Due in turn ${arrives?.[0]}`,
    };
    return words[status];
  }
</script>

<section aria-label={name} style:--colour="var(--side-{side})" class={{ active: scene.go === side }}>
  <header class="field">
    <h2><SideMark {side} /> <bdi>{name}</bdi></h2>
    <small class="faint">{lost} rank lost{scene.objectives.length ? ` · scored ${score}` : ''}</small>
    <Tokens {scene} {side} />
    {#if scrolls.length}
      <button type="button" class="button compact" aria-label="Scrolls of {name}" onclick={onscrolls}>
        <Token kind="scroll" />{count(scrolls.length, 'scroll')}
      </button>
    {/if}
  </header>
  <ul class="plain-list">
    {#each units as unit (unit.id)}
      {const invited = $derived(taps.invites(unit))}
      {const gone = $derived(absence(unit))}
      <li class={{ gone, invited, chosen: taps.isChosen(unit.id) }}>
        <button
          type="button"
          class="unit bare inline grow"
          data-piece={unit.id}
          data-invited={invited || undefined}
          aria-pressed={invited ? taps.isChosen(unit.id) : undefined}
          onclick={() => (invited || taps.special.wants === 'piece' ? taps.tap(unit) : onopen(unit))}
        >
          <Portrait drawing={drawingOf(scene, unit)} {side} />
          <span class="words">
            <b><bdi>{unit.name}</bdi></b>
            {#if taps.special.actionsOf(unit).length}<span
                class="star"
                role="img"
                aria-label="has a special action"
              >
                {STAR}
              </span>{/if}
            <small class="inline">
              {#if gone}{gone}{:else}
                {#if unit.commander}
                  <span>
                    <Token kind="point" />{unit.commander.points}<span class="unseen">command points</span>
                  </span>
                {/if}
                {#if unit.hits}<span>
                    <Token kind="hit" />{unit.hits}<span class="unseen">hits</span>
                  </span>{/if}
                {#each spellsOn(unit) as drawing (drawing)}
                  <svg viewBox="-21 -21 42 42" role="img" aria-label={drawing}><Sigil {drawing} /></svg>
                {/each}
                {#if unit.must_test}<em>test</em>{/if}
                <span class="troop clipped">{kindOf(unit)}</span>
              {/if}
            </small>
            <Tokens {scene} piece={unit.id} />
          </span>
        </button>
        {#if invited}<IconButton
            icon="settings"
            label="More for {unit.name}"
            quiet
            onclick={() => onopen(unit)}
          />{/if}
        {#if !gone}<span class="nerve" style:width="{unit.hold * 100}%"></span>{/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  section {
    display: grid;
    grid-row: span 2;
    grid-template: subgrid / minmax(0, 1fr);
    gap: 0.3rem;
  }
  header {
    padding: 0.3rem 0.2rem 0;
    border-top: 4px solid var(--line);
  }
  .active header {
    border-color: var(--colour);
  }
  h2 {
    font-size: 1.15rem;
  }
  li {
    position: relative;
    display: flex;
    align-items: center;
    margin-bottom: 0.25rem;
    overflow: hidden;
    border: 2px solid var(--surface);
    border-radius: 8px;
    background: var(--surface);
  }
  li :global(.icon) {
    flex: none;
    min-width: 1.45rem;
    color: var(--faint);
    font-size: 0.7rem;
  }
  .invited {
    border-color: var(--accent);
    background: var(--raised);
  }
  .chosen {
    border-color: #fff;
    background: color-mix(in srgb, var(--colour) 55%, #000);
  }
  .unit {
    --portrait: clamp(1.9rem, 8vw, 2.6rem);
    gap: 0.15rem;
    min-height: 2.9rem;
    padding: 0.1rem 0.2rem 0.25rem 0;
    line-height: 1.05;
    outline-offset: -3px;
  }
  .words {
    min-width: 0;
  }
  b {
    font-size: clamp(0.85rem, 2.4vw, 1rem);
  }
  .words small {
    font-size: 0.95rem;
    font-weight: 700;
    white-space: nowrap;
  }
  .troop {
    color: var(--faint);
    font-size: 0.75rem;
    font-weight: 400;
  }
  .chosen .troop {
    color: inherit;
  }
  .words svg {
    width: 1rem;
  }
  .star {
    color: #e0b0ff;
  }
  em {
    color: var(--bad);
    font-size: 0.8rem;
    font-style: normal;
  }
  .gone {
    border-style: dashed;
    background: none;
    color: var(--faint);
  }
  .gone :global(svg) {
    filter: grayscale(1);
    opacity: 0.5;
  }
  .gone small {
    font-size: 0.8rem;
    font-weight: 400;
  }
  .nerve {
    position: absolute;
    bottom: 0;
    left: 0;
    height: 3px;
    background: var(--good);
  }
</style>
