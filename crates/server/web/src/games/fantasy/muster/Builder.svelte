<!-- @component The army builder: ready-made armies, the troop table, the list and its running total. -->
<script lang="ts">
  import Dialog from '../../../design/Dialog.svelte';
  import Icon from '../../../design/Icon.svelte';
  import FileButton from '../../../home/FileButton.svelte';
  import { Latest } from '../../../play/latest.svelte';
  import { Failure } from '../../../server/request';
  import Trouble from '../../../server/Trouble.svelte';
  import type { Battle, Muster, Preview, Query, Side } from '../wire';
  import { readArmy, saveArmy } from './armyFile';
  import ArmyList from './ArmyList.svelte';
  import Bill from './Bill.svelte';
  import { Draft } from './draft.svelte';
  import Recruits from './Recruits.svelte';
  import ScrollOrders from './ScrollOrders.svelte';

  interface Props {
    play: Pick<Battle, 'scene' | 'preview' | 'act'>;
    side: Side;
    muster: Muster;
    draft: Draft;
    onclose: () => void;
  }
  let { play, side, muster, draft, onclose }: Props = $props();
  const { scene } = $derived(play);

  const verdict = new Latest<Query, Preview>((query) => play.preview(query));
  $effect(() => verdict.ask({ type: 'muster', army: draft.army }));
  const report = $derived(verdict.current?.answer.army);
  const legal = $derived(report?.reasons.length === 0);

  const written = $derived(JSON.stringify(draft.army));
  const readyMade = $derived(
    muster.ready_made.map(({ army }) => ({ army, written: JSON.stringify(new Draft(army).army) })),
  );
  const taken = $derived(readyMade.find((ready) => ready.written === written)?.army);

  let failure = $state.raw<Failure | null>(null);
  async function attempt(deed: () => Promise<void>) {
    failure = null;
    await deed().catch((error: unknown) => (failure = Failure.of(error)));
  }
</script>

<Dialog title="An army for {scene.sides[side].name}" shape="wide" {onclose}>
  <section aria-label="Ready-made armies">
    <div class="row ready">
      <h3 class="eyebrow">Start from</h3>
      {#each readyMade as { army }, i (i)}
        <button type="button" class="button" aria-pressed={army === taken} onclick={() => draft.load(army)}>
          {army.name}
        </button>
      {/each}
      <button type="button" class="button" onclick={() => draft.load({ pieces: [] })}>An empty list</button>
      <FileButton label="A file…" onfile={(file) => attempt(async () => draft.load(await readArmy(file)))} />
    </div>
    <p class="faint blurb">{taken?.text ?? 'An army of your own.'} {scene.sides[side].text ?? ''}</p>
    {#if failure}<Trouble {failure} />{/if}
  </section>

  <div class="columns">
    <section aria-label="Your army" class="own">
      <div class="row">
        <input
          aria-label="The army's name"
          placeholder="Name your army"
          maxlength="80"
          bind:value={draft.name}
        />
        <button
          type="button"
          class="button"
          disabled={!legal}
          onclick={() => attempt(() => saveArmy(draft.army, muster.budget, scene))}
        >
          <Icon name="save" /> Save
        </button>
      </div>
      <ArmyList {scene} {side} {muster} {draft} />
      <ScrollOrders spells={scene.spells} cost={muster.scroll_cost} bind:orders={() => draft.orders, (orders) => (draft.orders = orders)} />
    </section>
    <Recruits troops={scene.troops} {side} isDear={({ rank }) => rank > muster.budget - (report?.bill.total ?? 0)} onhire={(troop) => draft.add(troop)} />
  </div>

  {#snippet buttons()}
    {#if report}<Bill {report} />{/if}
    <button
      type="button"
      class="button primary"
      data-first
      aria-disabled={!legal}
      onclick={() => legal && play.act({ type: 'muster', army: draft.army })}
    >
      Take the field
    </button>
  {/snippet}
</Dialog>

<style>
  .ready {
    gap: 0.3rem;
  }
  .ready :global(.button) {
    min-height: 2.1rem;
    padding: 0 0.6rem;
    font-size: 0.9rem;
  }
  .blurb {
    margin-top: 0.25rem;
    font-size: 0.9rem;
  }
  .columns {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(21rem, 100%), 1fr));
    align-items: start;
    gap: 1rem 1.4rem;
  }
  .own {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.4rem;
  }
  input {
    flex: 1;
    width: 8rem;
    font: 700 1.1rem var(--serif);
  }
</style>
