<!-- @component The army builder: ready-made armies, the troop table, the list and its running total. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { keepUnsent } from '../../../app/unsent.svelte';
  import Dialog from '../../../design/Dialog.svelte';
  import Icon from '../../../design/Icon.svelte';
  import IconButton from '../../../design/IconButton.svelte';
  import FileButton from '../../../home/FileButton.svelte';
  import { Latest } from '../../../play/latest.svelte';
  import { Attempt } from '../../../server/attempt.svelte';
  import Trouble from '../../../server/Trouble.svelte';
  import type { FileLabel } from '../../../wire/protocol';
  import { titleOf } from '../../../workshop/shelf';
  import type { Battle, Muster, Preview, Query, Side } from '../wire';
  import { exportArmy, fetchArmy, readArmy, shelveArmy, shelvedArmies } from './armyFile';
  import ArmyList from './ArmyList.svelte';
  import Bill from './Bill.svelte';
  import { Draft } from './draft.svelte';
  import Recruits from './Recruits.svelte';
  import ScrollOrders from './ScrollOrders.svelte';

  interface Props {
    play: Pick<Battle, 'summary' | 'scene' | 'preview' | 'act'>;
    side: Side;
    muster: Muster;
    onclose: () => void;
  }
  let { play, side, muster, onclose }: Props = $props();
  const { scene } = $derived(play);

  /** The list outlives the builder, so that looking at the field, an undo or a reload loses nothing. */
  const draft = new Draft(untrack(() => muster.ready_made[0]?.army));
  keepUnsent(
    untrack(() => `army.${play.summary.id}.${side}`),
    () => draft.army,
    (army) => draft.load(army),
  );

  const verdict = new Latest<Query, Preview>((query) => play.preview(query));
  $effect(() => verdict.ask({ type: 'muster', army: draft.army }));
  const report = $derived(verdict.current?.answer.army);
  const legal = $derived(report?.reasons.length === 0);

  const written = $derived(JSON.stringify(draft.army));
  const readyMade = $derived(
    muster.ready_made.map(({ army }) => ({ army, written: JSON.stringify(new Draft(army).army) })),
  );
  const taken = $derived(readyMade.find((ready) => ready.written === written)?.army);

  /** Null for a guest, to whom the owner's shelf is closed. */
  let shelved = $state.raw<FileLabel[] | null>(null);
  shelvedArmies().then(
    (labels) => (shelved = labels),
    () => {},
  );
  /** The list as it was last put on the shelf, or taken from it. */
  let kept = $state('');
  const budgeted = $derived({ ...draft.army, budget: muster.budget });

  async function takeDown(label: FileLabel) {
    draft.load(await fetchArmy(label));
    kept = written;
  }

  async function save() {
    const before = kept;
    kept = written;
    try {
      shelved = [await shelveArmy(budgeted, scene), ...(shelved ?? [])];
    } catch (error) {
      kept = before;
      throw error;
    }
  }

  const attempt = new Attempt();
</script>

<Dialog title="An army for {scene.sides[side].name}" shape="wide" {onclose}>
  <section class="field" aria-label="Ready-made armies">
    <div class="row ready">
      <h3 class="eyebrow">Start from</h3>
      {#each readyMade as { army }, i (i)}
        <button type="button" class="button" aria-pressed={army === taken} onclick={() => draft.load(army)}>
          {army.name}
        </button>
      {/each}
      <button type="button" class="button" onclick={() => draft.load({ pieces: [] })}>An empty list</button>
      <FileButton
        label="A file…"
        onfile={(file) => attempt.run(async () => draft.load(await readArmy(file)))}
      />
    </div>
    {#if shelved?.length}
      <div class="row ready shelved" role="group" aria-label="Your shelf">
        <h3 class="eyebrow">Your shelf</h3>
        {#each shelved as label (label.id)}
          <button type="button" class="button" onclick={() => attempt.run(() => takeDown(label))}>
            <bdi>{titleOf(label)}</bdi>
          </button>
        {/each}
      </div>
    {/if}
    <p class="caption">{taken?.text ?? 'An army of your own.'} {scene.sides[side].text ?? ''}</p>
    <Trouble failure={attempt.failure} />
  </section>

  <div class="abreast">
    <section aria-label="Your army" class="stack">
      <div class="row">
        <input
          aria-label="The army's name"
          placeholder="Name your army"
          maxlength="80"
          bind:value={draft.name}
        />
        {#if shelved}
          <button
            type="button"
            class="button"
            disabled={!legal || kept === written}
            onclick={() => attempt.run(save)}
          >
            {#if kept === written}<Icon name="tick" /> Saved{:else}Save{/if}
          </button>
        {/if}
        <IconButton
          icon="save"
          label="Export as a TOML file"
          disabled={!legal}
          onclick={() => attempt.run(() => exportArmy(budgeted, scene))}
        />
      </div>
      <ArmyList {scene} {side} {muster} {draft} />
      <ScrollOrders
        spells={scene.spells}
        cost={muster.scroll_cost}
        orders={draft.orders}
        change={(how) => (draft.orders = how(draft.orders))}
      />
    </section>
    <Recruits
      troops={scene.troops}
      {side}
      isDear={({ rank }) => rank > muster.budget - (report?.bill.total ?? 0)}
      onhire={(troop) => draft.add(troop)}
    />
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
  .shelved {
    max-height: 5rem;
    overflow-y: auto;
  }
  input {
    flex: 1;
    width: 8rem;
    font: 700 1.1rem var(--serif);
  }
</style>
