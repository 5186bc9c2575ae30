<!-- @component All that is known of one unit. -->
<script lang="ts">
  import { pieceOf } from '../../table/pieces';
  import { percent } from '../../words/chance';
  import Portrait from './art/Portrait.svelte';
  import Token from './art/Token.svelte';
  import { FACES, spellsOn, troopOf } from './lookup';
  import TroopStats from './TroopStats.svelte';
  import type { Battle, Unit } from './wire';
  import { count } from '../../words/numbers';

  let { play, unit }: { play: Pick<Battle, 'scene' | 'pictures'>; unit: Unit } = $props();
  const { scene } = $derived(play);
  const troop = $derived(troopOf(scene, unit.troop));
  const { commander, side, hits, hold } = $derived(unit);
  /** Enemies that it cannot strike back at. */
  const assailants = $derived(
    scene.pieces.flatMap(({ name, foes }) =>
      foes.filter(([id, face]) => id === unit.id && face !== 'front').map(([, face]) => ({ name, face })),
    ),
  );
  const spells = $derived(
    spellsOn(unit).map((effect) => scene.spells.find((spell) => spell.effect === effect)?.name),
  );
</script>

{#if troop}
  <div class="card inline">
    {#if unit.picture}<img class="portrait" src={play.pictures[unit.picture]} alt="" />{:else}<Portrait
        drawing={troop.drawing}
        {side}
      />{/if}
    <div class="grow">
      <p>
        <b style:color="var(--side-{side}-ink)"><bdi>{unit.name}</bdi></b>
        <small class="faint">
          {unit.name.startsWith(troop.name) ? '' : `${troop.name}, `}rank {troop.rank}
        </small>
      </p>
      <TroopStats troop={{ ...troop, morale: unit.morale }} />
      {#if hits}<p class="note">
          <Token kind="hit" />
          {count(hits, 'hit')}: <b>{percent({ value: hold })}</b> to hold
        </p>{/if}
      {#if commander}
        <p class="note">
          <Token kind="point" />
          <bdi>{commander.name}</bdi>: {count(commander.points, 'point')}{#if commander.scrolls.length}, {count(
              commander.scrolls.length,
              'scroll',
            )}{/if}
        </p>
      {/if}
      {#each unit.foes as [id, face] (id)}
        <p class="note">
          Fights <bdi>{pieceOf(scene, id)?.name}</bdi>{face === 'front' ? '' : `, in the ${FACES[face]}`}
        </p>
      {/each}
      {#each assailants as { name, face }, i (i)}
        <p class="note">Has <bdi>{name}</bdi> on its {FACES[face]}</p>
      {/each}
      {#if spells.length}<p class="note">Under {spells.join(', ')}</p>{/if}
    </div>
  </div>
{/if}

<style>
  .card {
    --portrait: 3rem;
    line-height: 1.2;
    text-align: left;
  }
  .note {
    font-size: 0.85rem;
  }
</style>
