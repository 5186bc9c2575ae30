<!-- @component One unit: its figures, what else it may do, and the umpire's hand. -->
<script lang="ts">
  import Dialog from '../../../design/Dialog.svelte';
  import RuleLink from '../../../rulebook/RuleLink.svelte';
  import Trouble from '../../../server/Trouble.svelte';
  import Offers from '../../../table/special/Offers.svelte';
  import Stepper from '../../../umpire/Stepper.svelte';
  import { percent } from '../../../words/chance';
  import { troopOf } from '../lookup';
  import TroopStats from '../TroopStats.svelte';
  import type { Edit, Unit } from '../wire';
  import type { Books } from './books.svelte';
  import Spend from './Spend.svelte';
  import type { Taps } from './taps.svelte';

  let { books, taps, unit, onclose }: { books: Books; taps: Taps; unit: Unit; onclose: () => void } =
    $props();
  const { id, name, commander, status } = $derived(unit);
  const troop = $derived(troopOf(books.scene, unit.troop));

  let hits = $derived(unit.hits);
  let points = $derived(commander?.points ?? 0);

  async function amend(...edits: Edit[]) {
    for (const edit of edits) if (!(await books.edit(edit))) return;
    onclose();
  }
  const changes = $derived<Edit[]>([
    ...(hits === unit.hits ? [] : [{ type: 'hits', unit: id, hits } as const]),
    ...(commander && points !== commander.points ? [{ type: 'points', unit: id, points } as const] : []),
  ]);
</script>

<Dialog title={name} {onclose}>
  <div>
    <p>
      {troop?.name}{#if commander}, led by <b><bdi>{commander.name}</bdi></b>{/if}. It would pass a test {percent(
        { value: unit.hold },
      )} of the time.
    </p>
    {#if troop}<TroopStats troop={{ ...troop, morale: unit.morale }} />{/if}
  </div>
  <Offers
    picker={taps.special}
    selected={unit}
    others={0}
    onbegin={(action) => (taps.begin(action, id), onclose())}
  />
  {#each unit.offers as { label, action } (label)}
    {#if action.type === 'rally'}<Spend {books} {action}>Spend a point to rally it</Spend>{:else}
      <button type="button" class="button" onclick={() => books.act(action).then(onclose)}>{label}</button>
    {/if}
  {/each}
  {#if books.now.due.type !== 'over'}
    <h3 class="eyebrow">The umpire’s hand <RuleLink rule="C3" /></h3>
    <div class="numbers abreast">
      <Stepper label="Hits" value={hits} was={unit.hits} onchange={(value) => (hits = value)} />
      {#if commander}<Stepper
          label="Command points"
          value={points}
          was={commander.points}
          onchange={(value) => (points = value)}
        />{/if}
    </div>
    <Trouble failure={books.failure} />
    <div class="row">
      {#if status === 'standing'}
        <button type="button" class="button" onclick={() => amend({ type: 'remove', unit: id })}>
          Take it off
        </button>
      {:else}
        <button
          type="button"
          class="button"
          onclick={() => amend({ type: 'place', unit: id, at: [0, 0], facing: 0 })}
        >
          Put it on the table
        </button>
      {/if}
      <button
        type="button"
        class="button primary grow"
        disabled={!changes.length}
        onclick={() => amend(...changes)}
      >
        Apply
      </button>
    </div>
  {/if}
</Dialog>

<style>
  .numbers {
    --least: 8rem;
  }
</style>
