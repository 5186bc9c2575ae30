<!-- @component One game's saved files and drafts. -->
<script lang="ts" module>
  import { to } from '../app/router.svelte';
  import type { FileLabel } from '../wire/protocol';
  import type { Draft } from './drafts';

  export interface Listed extends Omit<FileLabel, 'revision'> {
    isSaved: boolean;
    draft: Draft | undefined;
  }
</script>

<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import { ago } from '../home/ago';
  import { links } from '../share/routes';
  import Share from '../share/Share.svelte';
  import type { Content } from './content';
  import { benchLink, KINDS, titleOf } from './shelf';

  interface Props {
    listed: readonly Listed[];
    contentOf: (file: Listed) => Promise<Content>;
    oncopy: (file: Listed) => void;
    onexport: (file: Listed) => void;
    ondelete: (file: Listed) => void;
  }
  let { listed, contentOf, oncopy, onexport, ondelete }: Props = $props();
</script>

<ul class="stack plain-list">
  {#each listed as file (file.id)}
    {const title = $derived(titleOf(file))}
    <li class="inline ruled">
      <div class="grow">
        <a href={to(benchLink(file.id))}><bdi>{title}</bdi></a>
        {#if file.draft}<mark>{file.isSaved ? 'Unsaved changes' : 'Not saved yet'}</mark>{/if}
        <small class="caption">{KINDS[file.kind]} · {ago(file.updated)}</small>
      </div>
      <Share
        kind={file.kind === 'game' ? 'own_game' : file.kind}
        {title}
        wrap={() => contentOf(file).then(links.ofFile)}
      />
      <IconButton icon="copy" label="Copy {title}" quiet onclick={() => oncopy(file)} />
      <IconButton icon="save" label="Export {title}" quiet onclick={() => onexport(file)} />
      <IconButton icon="bin" label="Delete {title}" quiet onclick={() => ondelete(file)} />
    </li>
  {/each}
</ul>

<style>
  li {
    gap: 0;
  }
  a {
    font: 700 1.1rem var(--serif);
  }
  mark {
    white-space: nowrap;
  }
</style>
