<!-- @component Both tribes, face by face. Picking a face is the same as picking its piece. -->
<script lang="ts">
  import SideMark from '../../design/SideMark.svelte';

  import Portrait from './art/Portrait.svelte';
  import Token from './art/Token.svelte';
  import type { Hand } from './hand.svelte';
  import type { Scene } from './wire';

  let { scene, hand }: { scene: Scene; hand: Hand } = $props();
</script>

{#each scene.sides as { name, faction, standing, score }, side (side)}
  {const tribe = $derived(scene.pieces.filter((piece) => piece.side === side))}
  <section>
    <h3>
      <SideMark {side} />
      <bdi style:color="var(--side-{side}-ink)">{name}</bdi>
      <small class="faint">
        {faction ? `${faction}, ` : ''}{score === null ? `${standing} left` : `score ${score}`}
      </small>
    </h3>
    <ul class="plain-list" style:--abreast={Math.min(tribe.length, 6)}>
      {#each tribe as piece, index (piece.id)}
        {const dead = $derived(piece.status === 'fallen')}
        <li>
          <button
            type="button"
            class={{ ready: hand.commands(piece), dead }}
            disabled={dead || piece.status === 'escaped'}
            aria-pressed={hand.selected?.id === piece.id}
            onclick={() => hand.pick(piece)}
          >
            <Portrait {piece} {index} />
            <bdi>{piece.name}</bdi>
            <span class="marks">
              {#if dead || piece.status === 'escaped'}
                {dead ? 'dead' : 'away'}
              {:else if piece.hidden && !piece.rage && !piece.wounds}
                <span class="faint">hiding</span>
              {:else}
                {#each [['rage', piece.rage, 'Rage'], ['wound', piece.wounds, 'wounds']] as const as [of, count, label] (of)}
                  {#if count}<svg viewBox="-7 -9 14 18" role="img" aria-label={label}>
                      <Token {of} />
                    </svg>{count}{/if}
                {/each}
                {#if piece.crippled}<span class="unseen">crippled</span>{/if}
              {/if}
            </span>
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/each}

<style>
  section + section {
    margin-top: 0.4rem;
  }
  h3 {
    display: flex;
    align-items: center;
    gap: 0.35rem;
    margin-bottom: 0.2rem;
    font-size: 1.05rem;
  }
  h3 bdi {
    min-width: 0;
  }
  small {
    margin-left: auto;
    font: 0.85rem var(--sans);
    font-variant-numeric: lining-nums;
  }
  ul {
    display: grid;
    /* A tribe of six squeezes into one row. */
    grid-template-columns: repeat(auto-fill, minmax(min(2.75rem, 100% / var(--abreast) - 2px), 1fr));
    gap: 2px;
  }
  button {
    position: relative;
    display: grid;
    justify-items: center;
    width: 100%;
    padding: 0.25rem 0 0;
    border: 1.5px solid transparent;
    border-radius: 8px;
    background: none;
    font-size: 0.8rem;
    line-height: 1.15;
  }
  button bdi {
    max-width: 100%;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .ready {
    border-color: var(--brass);
    background: var(--raised);
  }
  [aria-pressed='true'] {
    border-color: #fff;
    background: #5a4431;
  }
  .dead {
    color: var(--faint);
    cursor: default;
  }
  .marks {
    display: flex;
    align-items: center;
    height: 1rem;
    font-weight: 700;
  }
  svg {
    height: 0.9rem;
  }
</style>
