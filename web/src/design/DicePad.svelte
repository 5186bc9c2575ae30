<!-- @component
Takes the face of a real die: by thumb, or by its digits from anywhere on the page. R asks the program to roll.
Show one at a time.
-->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Die from './Die.svelte';
  import Icon from './Icon.svelte';
  import { typeDigit } from './typed-face';

  interface Props {
    faces: number;
    /** Whose die it is and what it is for. */
    label: string | Snippet;
    /** Tells one throw from the next. The same face may be typed quickly twice only within a throw. */
    throwKey: string | null;
    /** Colours the faces. Without it they are ivory. */
    side?: number | null;
    /** Dims the faces while the last die is being dealt with. They still report presses. */
    busy?: boolean;
    onroll: (face: number) => void;
    /** Without this, the program does not offer to roll. */
    onauto?: () => void;
    /** More buttons, before and after "Roll for me". */
    before?: Snippet;
    after?: Snippet;
  }
  let { faces, label, throwKey, side = null, busy = false, onroll, onauto, before, after }: Props = $props();
  const id = $props.id();

  let pad: HTMLElement;
  /** The first digit of a face that may have two. Another kind of die starts afresh. */
  let begun = $derived((void faces, ''));
  const columns = $derived(faces <= 4 ? faces : faces <= 6 ? 3 : faces <= 8 ? 4 : faces <= 10 ? 5 : 6);

  function take(face: number) {
    begun = '';
    onroll(face);
  }

  function onkeydowncapture(event: KeyboardEvent) {
    const { key, target } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || event.repeat || !(target instanceof Element))
      return;
    const typing = target.closest('input:not([type=checkbox], [type=radio]), select, textarea');
    if (typing || document.querySelector('dialog:modal')?.contains(pad) === false) return;

    if (/^\d$/.test(key)) {
      const typed = typeDigit(begun, key, faces);
      if (typed && 'face' in typed) take(typed.face);
      else begun = typed?.begun ?? '';
    } else if (begun && key === 'Enter') take(Number(begun));
    else if (begun && (key === 'Backspace' || key === 'Escape')) begun = '';
    else if (onauto && key.toLowerCase() === 'r' && !event.shiftKey) onauto();
    else return;
    event.preventDefault();
    event.stopPropagation();
  }
</script>

<svelte:window {onkeydowncapture} />

<div
  class="pad stack"
  role="group"
  aria-label="Dice pad"
  aria-describedby={id}
  data-faces={faces}
  bind:this={pad}
>
  <div class="asked inline" {id} aria-live="polite" aria-atomic="true">
    <b class="kind">D{faces}</b>
    <div class="grow">
      {#if typeof label === 'string'}{label}{:else}{@render label()}{/if}
    </div>
  </div>
  <div
    class={['faces', { busy, many: faces > 6 }]}
    style:--columns={columns}
    style:--faces={faces}
    data-repeats={throwKey}
    data-keys="0 1 2 3 4 5 6 7 8 9"
  >
    {#each { length: faces }, i (i)}
      <button
        type="button"
        class={{ begun: begun === `${i + 1}` }}
        aria-label="Rolled {i + 1}"
        onclick={() => take(i + 1)}
      >
        <Die value={i + 1} {faces} {side} />
      </button>
    {/each}
  </div>
  {#if begun}
    <small role="status">{begun}… Type the next digit, or press <kbd>Enter</kbd> for {begun}.</small>
  {:else if faces === 2 || faces === 3}
    <small class="faint">
      With a D6: {faces === 3 ? '1–2 is 1, 3–4 is 2, 5–6 is 3' : '1–3 is 1, 4–6 is 2'}.
    </small>
  {/if}
  {#if onauto || before || after}
    <div class="others inline buttons">
      {@render before?.()}
      {#if onauto}
        <button type="button" class="button" onclick={onauto}><Icon name="die" />Roll for me</button>
      {/if}
      {@render after?.()}
    </div>
  {/if}
</div>

<style>
  .pad {
    width: 100%;
    container-type: inline-size;
  }
  .asked {
    gap: 0.55rem;
    line-height: 1.2;
  }
  .kind {
    flex: none;
    padding: 0.3rem 0.45rem;
    border-radius: 7px;
    background: var(--accent);
    color: var(--on-accent);
    font: 800 1.3rem / 1.2 var(--serif);
    font-variant-numeric: lining-nums;
  }
  .faces {
    --die: 3.1rem;
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: 0.35rem;
    max-height: 40dvh;
    padding: 2px;
    overflow-y: auto;
  }
  .many {
    --die: min(2.4rem, 13cqw);
  }
  .busy {
    opacity: 0.6;
    transition: opacity 0.1s 0.15s;
  }
  .faces button {
    display: grid;
    place-items: center;
    padding: 0.35rem 0;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    outline-offset: -2px;
    box-shadow: 0 2px 0 #0004;
    -webkit-tap-highlight-color: transparent;
  }
  .faces button:active,
  .faces .begun {
    background: var(--accent);
  }
  @media (hover: hover) {
    .faces button:hover {
      border-color: var(--accent);
    }
  }
  /* On a short screen one row leaves room for the rest of the page. */
  @media (max-height: 720px) {
    .faces:not(.many) {
      --die: min(2.6rem, 12.5cqw);
      grid-template-columns: repeat(var(--faces), minmax(0, 1fr));
      gap: 0.2rem;
    }
    .faces:not(.many) button {
      min-height: 3.3rem;
    }
  }
  .others :global(.button:not(.icon)) {
    white-space: nowrap;
  }
  @container (max-width: 18rem) {
    .others :global(.button:not(.icon)) {
      font-size: 0.9rem;
    }
    .others :global(.button:not(.icon) svg) {
      display: none;
    }
  }
</style>
