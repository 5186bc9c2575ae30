<!-- @component The units of a realm that is mustering: their names, their commanders, and who is sent home. -->
<script lang="ts">
  import Dialog from '../../../design/Dialog.svelte';
  import IconButton from '../../../design/IconButton.svelte';
  import type { Market, Order } from '../../../wire/campaign';
  import Portrait from '../art/Portrait.svelte';
  import Token from '../art/Token.svelte';
  import { drawingOf, troopOf } from '../lookup';
  import '../muster/roll.css';
  import type { Side } from '../wire';
  import { count } from '../../../words/numbers';
  import type { War } from './war.svelte';

  let { war, side, market }: { war: War; side: Side; market: Market } = $props();
  const { scene } = $derived(war);
  const { units } = $derived(scene.realms[side]);

  /** An order that cannot be taken back, and what to ask first. */
  let grave = $state.raw<{ title: string; loss: string; order: Order } | null>(null);
  const orderOrAsk = (isPaidFor: boolean, asked: NonNullable<typeof grave>) =>
    isPaidFor ? (grave = asked) : war.order(asked.order);

  /** A name that is refused goes back to what it was. */
  async function rename(
    input: HTMLInputElement,
    type: 'rename' | 'rename_commander',
    unit: number,
    was: string,
  ) {
    if (!(await war.order({ type, unit, name: input.value }))) input.value = was;
  }

  function command(select: HTMLSelectElement, unit: number) {
    const [choice, leader] = [select.value, units[unit]?.commander];
    select.value = '';
    if (choice === 'appoint') void war.order({ type: 'appoint', unit });
    else if (choice !== 'dismiss') void war.order({ type: 'transfer', from: Number(choice), to: unit });
    else if (leader)
      orderOrAsk(!leader.unpaid, {
        title: `Dismiss ${leader.name}?`,
        loss: 'Any scrolls go too, and no points come back.',
        order: { type: 'dismiss', unit },
      });
  }
</script>

<ul class="muster-roll plain-list" aria-label="Units">
  {#each units as unit, i (i)}
    {const { name, commander, unpaid, veteran } = $derived(unit)}
    {const troop = $derived(troopOf(scene, unit.troop))}
    <li class={['inline', { unpaid }]}>
      <Portrait drawing={drawingOf(scene, unit)} {side} />
      <div class="grow">
        <input
          aria-label="Name of unit {i + 1}, {troop?.name}"
          maxlength="80"
          value={name}
          onchange={({ currentTarget }) => rename(currentTarget, 'rename', i, name)}
        />
        <small class="faint inline">
          {troop?.name}{veteran ? ' ★' : ''}
          {#if commander}
            <input
              class="commander grow"
              aria-label="Name of the commander with {name}"
              maxlength="80"
              value={commander.name}
              onchange={({ currentTarget }) => rename(currentTarget, 'rename_commander', i, commander.name)}
            />
            {#if commander.scrolls.length}<Token kind="scroll" />{commander.scrolls.length}{/if}
          {/if}
        </small>
      </div>
      <span class={['crown tile', { led: commander }]}>
        <Token kind="point" />
        <select aria-label="Commander of {name}" onchange={({ currentTarget }) => command(currentTarget, i)}>
          <option value="">{commander?.name ?? 'No commander'}</option>
          {#each units as other, j (j)}
            {#if other.commander && j !== i}<option value={j}>Bring {other.commander.name} here</option>{/if}
          {/each}
          {#if commander}<option value="dismiss">Dismiss</option>{:else}
            <option value="appoint" disabled={!market.may_appoint}>
              Appoint one for {count(market.commander_cost, 'point')}
            </option>
          {/if}
        </select>
      </span>
      <b>{unpaid ? '+' : ''}{troop?.rank}</b>
      <IconButton
        icon="close"
        label="Disband {name}"
        quiet
        onclick={() =>
          orderOrAsk(!unpaid, {
            title: `Disband ${name}?`,
            loss: 'That makes room in the budget, but no points come back and the unit is gone for good.',
            order: { type: 'disband', unit: i },
          })}
      />
    </li>
  {:else}
    <li class="faint empty">No units are left. Hire some from the list of troops.</li>
  {/each}
</ul>

{#if grave}
  {const { title, loss, order } = $derived(grave)}
  <Dialog {title} dismiss="No" onclose={() => (grave = null)}>
    <p>{loss}</p>
    {#snippet buttons()}
      <button type="button" class="button primary" onclick={() => (war.order(order), (grave = null))}>
        Yes
      </button>
    {/snippet}
  </Dialog>
{/if}

<style>
  .unpaid {
    box-shadow: inset 4px 0 #d9a321;
  }
  input {
    min-height: 1.5rem;
    font-weight: 700;
  }
  small {
    gap: 0;
    padding-left: 0.3rem;
    white-space: nowrap;
  }
  .crown {
    place-items: center;
    width: 2.2rem;
    height: 2.2rem;
  }
  .led {
    background: var(--accent);
  }
</style>
