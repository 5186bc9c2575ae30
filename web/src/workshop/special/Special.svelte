<!-- @component One special rule in the list. Once it is ticked, it has its numbers and the ways to try it. -->
<script lang="ts">
  import IconButton from '../../design/IconButton.svelte';
  import { links } from '../../share/routes';
  import Share from '../../share/Share.svelte';
  import { useBench } from '../bench.svelte';
  import { dotted, valueAt } from '../content';
  import Field from '../form/Field.svelte';
  import FlawNote from '../form/FlawNote.svelte';
  import { helpOf, shown } from '../form/wording';
  import { keysOf, schemaAt } from '../schema';
  import type { Listed } from './offers.svelte';
  import { blurbOf, fileOf } from './rows';
  import TryRule from './TryRule.svelte';

  interface Props {
    rule: Listed;
    ontick: (on: boolean) => void;
    onedit: () => void;
    ondiscard: () => void;
  }
  let { rule, ontick, onedit, ondiscard }: Props = $props();
  const bench = useBench();
  const id = $props.id();

  const { key, title, source, origin, isTicked } = $derived(rule);
  const path = $derived(['rules', 'special', key]);
  const schemaOf = (cell: string) => schemaAt(bench.schema, [...path, cell]);
  const numbers = $derived(
    isTicked
      ? keysOf(schemaAt(bench.schema, path)).filter((cell) => cell !== 'name' && !schemaOf(cell)['x-source'])
      : [],
  );
  const inForce = (cell: string) =>
    numbers.includes(cell) ? shown(valueAt(bench.rules, ['special', key, cell]), schemaOf(cell)) : undefined;
  const flaw = $derived(isTicked ? bench.flawWithin(path) : null);
</script>

<div
  class={['boxed stack', { ticked: isTicked, flawed: flaw }]}
  role="group"
  aria-label={title}
  data-path={isTicked ? dotted(path) : null}
>
  <div class="inline">
    <label class="inline grow">
      <input type="checkbox" aria-describedby={id} bind:checked={() => isTicked, ontick} />
      <span class="grow">
        <b><bdi>{title}</bdi></b>
        {#if origin}<mark>{origin}</mark>{/if}
      </span>
    </label>
    {#if isTicked || origin}
      <Share kind="special_rule" {title} wrap={() => links.ofFile(fileOf(bench.game.key, rule.row))} />
    {/if}
    {#if rule.aside && !isTicked}
      <IconButton icon="bin" label="Delete your text of {title}" quiet onclick={ondiscard} />
    {/if}
  </div>
  <p {id} class={{ faint: !isTicked }}>{blurbOf(source, inForce)}</p>
  {#if isTicked}
    {#if numbers.length}
      <div class="cells">
        {#each numbers as cell (cell)}
          <Field
            path={[...path, cell]}
            help={helpOf(schemaOf(cell)).replaceAll('[this]', `[${inForce(cell)}]`)}
          />
        {/each}
      </div>
    {/if}
    {#if flaw && !numbers.some((cell) => bench.flawWithin([...path, cell]))}<FlawNote {flaw} />{/if}
    <div class="row">
      <button type="button" class="button" onclick={onedit}>Edit</button>
      <TryRule {key} {title} />
    </div>
  {/if}
</div>

<style>
  .ticked {
    border-color: #b9821c;
    background: #fdf7e780;
  }
  .flawed {
    border-color: var(--bad);
  }
  label {
    gap: 0.5rem;
    cursor: pointer;
  }
  b {
    margin-right: 0.3rem;
    font: 700 1.2rem var(--serif);
  }
  .cells {
    --least: 19rem;
    gap: 0.2rem 1rem;
    margin-inline: -0.6rem;
  }
</style>
