<!-- @component The text of one special rule. Each key goes straight into the file. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Dialog from '../../../design/Dialog.svelte';
  import Icon from '../../../design/Icon.svelte';
  import IconButton from '../../../design/IconButton.svelte';
  import { Attempt } from '../../../server/attempt.svelte';
  import Trouble from '../../../server/Trouble.svelte';
  import type { WordGroup } from '../../../wire/protocol';
  import { useBench } from '../../bench.svelte';
  import { dotted, valueAt } from '../../content';
  import { downloadRule } from '../../export';
  import FlawNote from '../../form/FlawNote.svelte';
  import { files } from '../../shelf';
  import { headingOf, sourceOf } from '../rows';
  import TryRule from '../TryRule.svelte';
  import { CRIB } from './grammar';
  import Writing from './Writing.svelte';

  let props: { key: string; onclose: () => void } = $props();
  const { key, onclose } = untrack(() => props);
  const bench = useBench();

  const path = ['rules', 'special', key, 'source'];
  const source = $derived(sourceOf(valueAt(bench.special, [key])));
  const title = $derived(headingOf(source));
  const mistake = $derived(bench.flaw?.path === dotted(path) ? bench.flaw : null);

  const attempt = new Attempt();
  let groups = $state.raw<WordGroup[]>([]);
  void attempt.run(async () => (groups = await files.words(bench.game.key)));

  // One sitting is one step of the workshop's undo.
  const onchange = (text: string) => bench.set(path, text, path);
</script>

<Dialog {title} shape="wide" {onclose}>
  <Writing
    source={Object.hasOwn(bench.special, key) ? source : null}
    {onchange}
    {groups}
    crib={CRIB}
    {mistake}
    isChecked={bench.isChecked}
    isFlawed={!!bench.flaw}
  >
    {#snippet verdict()}
      {#if bench.flaw}
        {#if !mistake}<small class="caption">Elsewhere in this file:</small>{/if}
        <FlawNote flaw={bench.flaw} />
      {:else if bench.silence ?? attempt.failure}
        <Trouble failure={bench.silence ?? attempt.failure} />
      {:else}
        <p class="inline"><Icon name="tick" /> No mistakes.</p>
      {/if}
    {/snippet}
    {#snippet tools()}
      <IconButton
        icon="save"
        label="Download as a Markdown file"
        onclick={() => downloadRule(title, source)}
      />
      <TryRule {key} {title} />
    {/snippet}
  </Writing>
</Dialog>
