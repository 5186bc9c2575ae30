<!-- @component A look inside a file: its map, table, troops and rules. -->
<script lang="ts">
  import WarMap from '../../games/fantasy/campaign/map/WarMap.svelte';
  import { campaigns } from '../../games/fantasy/campaign/routes';
  import Rule from '../../rulebook/Rule.svelte';
  import Trouble from '../../server/Trouble.svelte';
  import type { Content } from '../../workshop/content';
  import { files } from '../../workshop/shelf';
  import type { Kind } from '../kinds';
  import Forces from './Forces.svelte';
  import { layOut } from './layout';
  import RuleChanges from './RuleChanges.svelte';
  import Still from './Still.svelte';

  let { kind, content }: { kind: Kind; content: Content } = $props();
</script>

<div class="preview stack airy">
  {#if kind === 'campaign'}
    {#await campaigns.opening({ scenario: content }) then scene}
      <div><WarMap {scene} /></div>
    {:catch failure}
      <Trouble {failure} />
    {/await}
  {:else if content['game_file']}
    {#await files.rulebook(content) then { sections }}
      <section class="stack">
        <h2>The rules</h2>
        {#each sections.filter(({ id }) => !/^[CT]/.test(id)) as section (section.id)}<Rule
            {section}
            cited={false}
          />{/each}
      </section>
    {:catch failure}
      <Trouble {failure} />
    {/await}
  {:else if kind === 'scenario' || kind === 'army'}
    {#await layOut(content) then layout}
      {#if layout}
        <div class="stack roomy" style={layout.kit.colours}>
          {#if layout.opening}<Still {layout} opening={layout.opening} />{/if}
          <Forces {layout} />
        </div>
      {/if}
    {:catch failure}
      <Trouble {failure} />
    {/await}
  {/if}
  {#if !content['game_file'] && (content['rules'] || kind === 'house_rules')}
    <RuleChanges {content} isAll={kind === 'house_rules' || kind === 'special_rule'} />
  {/if}
</div>

<style>
  .preview {
    --map-height: min(30rem, 62dvh);
  }
</style>
