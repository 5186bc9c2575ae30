<!-- @component The selected thing: what can be done with it, and its keys. -->
<script lang="ts">
  import Icon from '../../design/Icon.svelte';
  import IconButton from '../../design/IconButton.svelte';
  import SideMark from '../../design/SideMark.svelte';
  import { useBench } from '../bench.svelte';
  import { dotted } from '../content';
  import Field from '../form/Field.svelte';
  import Fields from '../form/Fields.svelte';
  import type { Thing } from '../kit';
  import { schemaAt, shapeOf } from '../schema';
  import type { EditorHand } from './hand.svelte';
  import Picture from './Picture.svelte';

  let { hand, thing, ontake }: { hand: EditorHand; thing: Thing; ontake: () => void } = $props();
  const bench = useBench();

  const { path, shape, label, side, picture } = $derived(thing);
  const turns = $derived(shape.type === 'spot' ? shape.facing && shape.at : shape.type === 'outline');

  function takeUp() {
    hand.takeUp(thing);
    ontake();
  }
</script>

<header class="inline">
  <Picture {picture} />
  <h2><bdi>{label}</bdi></h2>
  {#if side !== undefined}<SideMark {side} /><span class="unseen">{bench.sideName(side)}</span>{/if}
  <IconButton icon="bin" label="Remove {label}" quiet onclick={() => hand.remove()} />
  <IconButton icon="close" label="Done with {label}" quiet onclick={() => hand.select(null)} />
</header>

<div class="row snug" role="group" aria-label="Change {label}">
  {#if turns}
    <IconButton icon="anticlockwise" label="Turn left" onclick={() => hand.turn(-15)} />
    <IconButton icon="clockwise" label="Turn right" onclick={() => hand.turn(15)} />
  {/if}
  {#if shape.type !== 'spot'}
    <IconButton icon="minus" label="Smaller" onclick={() => hand.turn(0, 1 / 1.15)} />
    <IconButton icon="plus" label="Larger" onclick={() => hand.turn(0, 1.15)} />
  {/if}
  {#if typeof path.at(-1) === 'number'}
    <button type="button" class="button" onclick={() => hand.copy('beside')}>Copy</button>
    <button
      type="button"
      class="button"
      title="Copy it to the same place on the other side"
      onclick={() => hand.copy('opposite')}
    >
      Mirror
    </button>
  {/if}
  {#if shape.type === 'spot' && shape.deployable}
    {#if shape.at}
      <button type="button" class="button" onclick={() => bench.set(shape.path, undefined)}>
        Let its player deploy it
      </button>
    {:else}
      <button type="button" class="button primary" onclick={takeUp}>
        <Icon name="point" /> Put it on the table
      </button>
    {/if}
  {/if}
</div>
{#if shape.type === 'outline'}
  <small class="faint">
    Drag a corner to move it, or onto the next to be rid of it. Drag a small knob for a new one.
  </small>
{/if}

{#key dotted(path)}
  <div class="form">
    {#if shapeOf(schemaAt(bench.schema, path)) === 'group'}<Fields {path} />{:else}<Field {path} />{/if}
  </div>
{/key}

<style>
  header {
    --portrait: 2.6rem;
    gap: 0.5rem;
  }
  h2 {
    min-width: 0;
    font-size: 1.35rem;
  }
  header > :global(button:first-of-type) {
    margin-left: auto;
  }
  .row .button {
    padding-inline: 0.6rem;
  }
  .form {
    margin: 0 -0.5rem;
  }
</style>
