<!-- @component The dice pad, for the die that the game is waiting for. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { shortcuts } from '../app/shortcuts';
  import DicePad from '../design/DicePad.svelte';
  import IconButton from '../design/IconButton.svelte';
  import SideMark from '../design/SideMark.svelte';
  import { useSession } from '../play/session.svelte';
  import Words from '../words/Words.svelte';
  import type { DueDie, RealTable } from './real-table.svelte';

  let { table, die }: { table: RealTable; die: DueDie } = $props();
  const session = useSession();

  const kind = $derived(`${die.side} ${die.faces} ${die.purpose}`);
  /** The order that this die is for goes without saying. */
  const earlier = $derived(table.left.filter(({ entry }) => entry < session.still.entry));
  /** Faces that were typed while the last was being dealt with. They count only for more of the same throw. */
  let ahead = $state.raw<{ face: number; kind: string }[]>([]);

  function type(face: number) {
    ahead = [...ahead, { face, kind }];
    session.hurry();
  }

  $effect(() => {
    const [next, ...rest] = ahead;
    if (!next || !session.settled) return;
    untrack(() => {
      const holds = next.kind === kind;
      ahead = holds ? rest : [];
      if (holds) void table.roll({ face: next.face }).then(() => session.failure && (ahead = []));
    });
  });

  const undo = () => session.takeBack();
  const rollTheRest = () => table.roll({ rest: true });
  const onkeydown = shortcuts({ backspace: undo, r: ({ shiftKey }) => shiftKey && rollTheRest() });
</script>

<svelte:document {onkeydown} />

{#if earlier.length}
  <ul class="plain-list paper slip" aria-label="The computer’s orders">
    {#each earlier as { key, what } (key)}<li><Words text={what} /></li>{/each}
  </ul>
{/if}
<DicePad
  faces={die.faces}
  throwKey={kind}
  side={die.side}
  busy={!session.settled}
  onroll={type}
  onauto={() => table.roll({})}
>
  {#snippet label()}
    <p class="eyebrow whose">
      {#if die.side !== null}<SideMark side={die.side} /> <bdi>{session.summary.sides[die.side]}</bdi> ·{/if}
      {die.purpose}{die.secret ? ' · secret' : ''}
    </p>
    <p><Words text={session.still.prompt} /></p>
  {/snippet}
  {#snippet before()}
    <IconButton icon="undo" label="Undo" aria-disabled={!session.undo} onclick={undo} />
  {/snippet}
  {#snippet after()}
    <button type="button" class="button" onclick={rollTheRest}>Roll the rest</button>
  {/snippet}
</DicePad>

<style>
  .whose {
    letter-spacing: 0.06em;
  }
</style>
