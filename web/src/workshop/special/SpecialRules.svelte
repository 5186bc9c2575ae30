<!-- @component The special rules to tick, and the means to write another. -->
<script lang="ts">
  import { NOT_FETCHED } from '../../app/edition';
  import Dialog from '../../design/Dialog.svelte';
  import Icon from '../../design/Icon.svelte';
  import { Failure } from '../../server/request';
  import Trouble from '../../server/Trouble.svelte';
  import { useBench } from '../bench.svelte';
  import FlawNote from '../form/FlawNote.svelte';
  import { Offers, type Offer } from './offers.svelte';
  import Special from './Special.svelte';

  /** `editing` is the key of the rule whose text is open. */
  let { editing = $bindable() }: { editing: string | null } = $props();
  const bench = useBench();
  const offers = new Offers(bench);

  let name = $state('');
  let doomed = $state.raw<Offer | null>(null);

  function begin(event: SubmitEvent) {
    event.preventDefault();
    editing = offers.begin(name);
    name = '';
  }

  function discard() {
    if (doomed) offers.discard(doomed);
    doomed = null;
  }

  // Undo can take away the rule that is open.
  $effect.pre(() => {
    if (editing !== null && !Object.hasOwn(bench.special, editing)) editing = null;
  });
</script>

<section class="chapters paper scroller stack roomy" aria-label="Special rules" data-path="rules.special">
  <p class="faint">
    A special rule adds something new to the game. Tick any that you like, change their numbers, or write your
    own. They apply in the order in which you tick them.
  </p>
  {#await offers.load() then}
    <form class="inline" onsubmit={begin}>
      <input
        type="text"
        aria-label="Name of a new rule"
        placeholder="Name of a new rule"
        maxlength="60"
        bind:value={name}
      />
      <button class="button"><Icon name="plus" /> New rule</button>
    </form>
    {#if bench.flaw?.path === 'rules.special'}<FlawNote flaw={bench.flaw} />{/if}
    {#each offers.listed as rule (rule.id)}
      <Special
        {rule}
        ontick={(on) => (on ? offers.tick(rule) : offers.untick(rule))}
        onedit={() => (editing = rule.key)}
        ondiscard={() => (doomed = rule)}
      />
    {/each}
  {:catch failure}
    <Trouble {failure} />
  {/await}
</section>

{#if editing !== null}
  {#await import('./editor/RuleEditor.svelte') then { default: RuleEditor }}
    {#key editing}<RuleEditor key={editing ?? ''} onclose={() => (editing = null)} />{/key}
  {:catch}
    <Dialog title="The editor cannot be opened" dismiss="Close" onclose={() => (editing = null)}>
      <Trouble failure={new Failure(NOT_FETCHED)} />
    </Dialog>
  {/await}
{/if}

{#if doomed}
  <Dialog title="Delete your text of {doomed.title}?" dismiss="Keep it" onclose={() => (doomed = null)}>
    <p>No other file has it. This cannot be undone.</p>
    {#snippet buttons()}
      <button type="button" class="button primary" onclick={discard}>Delete it</button>
    {/snippet}
  </Dialog>
{/if}

<style>
  section {
    grid-auto-rows: max-content;
    max-width: 56rem;
    height: 100%;
    margin: auto;
    padding: 0.8rem clamp(0.5rem, 2vw, 1.2rem) 2rem;
    border-radius: var(--radius) var(--radius) 0 0;
  }
  input {
    flex: 0 1 16rem;
    min-width: 0;
  }
  form .button {
    flex: none;
  }
</style>
