<!-- @component The result of a battle that was fought on a real table. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Choice from '../../../design/Choice.svelte';
  import Dialog from '../../../design/Dialog.svelte';
  import SideMark from '../../../design/SideMark.svelte';
  import Trouble from '../../../server/Trouble.svelte';
  import type { Fortune, WarScene } from '../../../wire/campaign';
  import Portrait from '../art/Portrait.svelte';
  import { drawingOf, spellOf } from '../lookup';
  import type { Side } from '../wire';
  import { count } from '../wording';
  import type { War } from './war.svelte';

  let { war, onclose }: { war: War; onclose: () => void } = $props();
  const scene = untrack(() => war.scene);
  const SIDES = [0, 1] as const;
  const DRAW = 2;

  let result = $state<Side | typeof DRAW | null>(null);
  const blank = (side: Side): Fortune[] => scene.realms[side].units.map(() => ({ routed: false }));
  const units = $state<[Fortune[], Fortune[]]>([blank(0), blank(1)]);

  /** A commander's scrolls stay as they were, and secret, unless they are opened to be changed. */
  async function unroll(fortune: Fortune, side: Side, unit: number) {
    const own = await war.routes.sit(side).then(
      (council) => council.scene as WarScene,
      () => scene,
    );
    fortune.scrolls = own.realms[side].units[unit]?.commander?.scrolls.filter((key) => key !== null) ?? [];
  }

  const send = () => result !== null && war.enter({ winner: result === DRAW ? null : result, units });
</script>

<Dialog title={scene.chronicle.at(-1)?.title ?? 'The result'} {onclose}>
  <Choice
    label="Who won?"
    options={[
      ...SIDES.map((side) => ({ value: side, label: scene.realms[side].name })),
      { value: DRAW, label: 'A draw' },
    ]}
    bind:value={result}
  />
  {#each SIDES as side (side)}
    {const realm = scene.realms[side]}
    <fieldset>
      <legend class="eyebrow"><SideMark {side} /> <bdi>{realm.name}</bdi>: tick those that routed</legend>
      {#each units[side] as fortune, i (i)}
        {const unit = realm.units[i]}
        {#if unit}
          <label>
            <input type="checkbox" bind:checked={fortune.routed} />
            <Portrait drawing={drawingOf(scene, unit)} {side} /><bdi>{unit.name}</bdi>
          </label>
          {#if unit.commander && !fortune.routed && (unit.commander.scrolls.length || realm.scroll_orders)}
            {const { name, scrolls } = unit.commander}
            <div class="row scrolls">
              {#if fortune.scrolls}
                <small class="faint">List every scroll that <bdi>{name}</bdi> has left:</small>
                {#each fortune.scrolls as key, j (j)}
                  {const spell = $derived(spellOf(scene, key)?.name)}
                  <button
                    type="button"
                    class="button"
                    aria-label="Remove {spell}"
                    onclick={() => fortune.scrolls?.splice(j, 1)}
                  >
                    {spell} ×
                  </button>
                {/each}
                <select
                  aria-label="Add an unread scroll for {name}"
                  onchange={({ currentTarget }) => (
                    fortune.scrolls?.push(currentTarget.value),
                    (currentTarget.value = '')
                  )}
                >
                  <option value="">Add an unread scroll…</option>
                  {#each scene.spells.filter(({ effect }) => effect !== 'blank') as { key, name } (key)}
                    <option value={key}>{name}</option>
                  {/each}
                </select>
                <button type="button" class="button quiet" onclick={() => delete fortune.scrolls}>
                  Leave {count(scrolls.length, 'scroll')} as before
                </button>
              {:else}
                <button type="button" class="button" onclick={() => unroll(fortune, side, i)}>
                  {name} keeps {scrolls.length ? count(scrolls.length, 'scroll') : 'no scrolls'}: change…
                </button>
              {/if}
            </div>
          {/if}
        {/if}
      {/each}
    </fieldset>
  {/each}
  {#snippet buttons()}
    {#if war.failure}<Trouble failure={war.failure} />{/if}
    <button type="button" class="button primary" disabled={result === null} onclick={send}>
      Write it in the chronicle
    </button>
  {/snippet}
</Dialog>

<style>
  fieldset {
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  label {
    display: flex;
    align-items: center;
    gap: 0.4rem;
    min-height: 2.3rem;
  }
  input {
    width: 1.3rem;
    height: 1.3rem;
  }
  label:has(:checked) {
    color: var(--faint);
    text-decoration: line-through;
  }
  .scrolls {
    gap: 0.3rem;
    margin: 0 0 0.3rem 2rem;
    font-size: 0.88rem;
  }
  small {
    width: 100%;
  }
  .scrolls > :not(small) {
    min-height: 2rem;
    padding: 0 0.5rem;
    font-weight: 400;
  }
</style>
