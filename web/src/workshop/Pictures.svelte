<!-- @component The user's pictures of figures and of the table, and the means to add another. -->
<script lang="ts">
  import IconButton from '../design/IconButton.svelte';
  import FileButton from '../home/FileButton.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import { inWords, textOf, type Content } from './content';
  import { files } from './shelf';

  interface Props {
    pictures: Content;
    /** The keys of the kinds of piece that can have one. */
    kinds: readonly string[];
    onchange: (key: string, address: string | undefined) => void;
  }
  let { pictures, kinds, onchange }: Props = $props();

  const attempt = new Attempt();
  const subjects = $derived([...new Set(kinds.flatMap((kind) => [kind, `${kind}_2`])), 'table']);
  const labelOf = (key: string) =>
    key === 'table' ? 'The table' : inWords(key.replace(/_2$/, ', second side'));
  let chosen = $state<string>();
  const subject = $derived(chosen ?? subjects[0] ?? '');

  const add = (key: string, file: File) =>
    attempt.run(async () => onchange(key, (await files.picture(key, file)).address));
</script>

<div class="stack">
  <p class="faint">
    Put a photograph of your own figure in place of a drawing, or a map in place of the cloth. Only its pixels
    are kept. A figure looks best with a transparent background.
  </p>
  <div class="row">
    <select aria-label="What the picture is of" bind:value={() => subject, (key) => (chosen = key)}>
      {#each subjects as key (key)}<option value={key}>{labelOf(key)}</option>{/each}
    </select>
    <FileButton
      label="Choose a picture…"
      accept="image/png,image/jpeg,image/webp"
      onfile={(file) => add(subject, file)}
    />
  </div>
  <Trouble failure={attempt.failure} />
  <ul class="stack plain-list">
    {#each Object.entries(pictures) as [key, address] (key)}
      <li class="inline">
        <!-- A file that names a picture and does not hold it must fetch nothing. -->
        {#if textOf(address).startsWith('data:image/')}<img src={textOf(address)} alt={labelOf(key)} />{/if}
        <bdi class="grow">{labelOf(key)}</bdi>
        <IconButton
          icon="bin"
          label="Remove the picture of {labelOf(key)}"
          quiet
          onclick={() => onchange(key, undefined)}
        />
      </li>
    {/each}
  </ul>
</div>

<style>
  img {
    width: 3.5rem;
    height: 3.5rem;
    object-fit: contain;
  }
  select {
    width: auto;
  }
</style>
