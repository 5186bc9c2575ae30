<!-- @component The house rules that have been chosen, and those on the shelf that could be, and the special rules. -->
<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import { titleOf } from '../workshop/shelf';
  import type { Papers } from './papers.svelte';
  import SpecialTicks from './SpecialTicks.svelte';

  let { papers }: { papers: Papers<unknown> } = $props();

  const { houseRules, saved } = $derived(papers);
  const offered = $derived(
    saved.filter(({ kind, id }) => kind === 'house_rules' && !houseRules.some(({ key }) => key === id)),
  );
</script>

{#if offered.length}
  <label class="field">
    <span class="eyebrow">House rules</span>
    <select
      onchange={({ currentTarget }) => {
        papers.take(currentTarget.value);
        currentTarget.value = '';
      }}
    >
      <option value="">{houseRules.length ? 'Add more…' : 'The original rules'}</option>
      {#each offered as label (label.id)}<option value={label.id}>{titleOf(label)}</option>{/each}
    </select>
  </label>
{/if}
{#each houseRules as { key, name, content } (key)}
  <div>
    <p class="row">
      House rules: <b><bdi>{name}</bdi></b>
      <IconButton icon="close" label="Remove {name}" quiet onclick={() => papers.dropRules(key)} />
    </p>
    <small class="faint">{content['text']}</small>
  </div>
{/each}
<SpecialTicks game={papers.game} battle={papers.files} onchange={(ticked) => papers.tick(ticked)} />
