<!-- @component A scroll as a card: its picture, its name and when it is cast. With no spell it is still sealed. -->
<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity';
  import Sigil from '../art/Sigil.svelte';
  import type { SpellCard } from '../wire';

  interface Props {
    spell: SpellCard | undefined;
    /** Whether it can be cast now. Left out, it is neither lit nor dimmed. */
    lit?: boolean;
    /** Whether to give the words on it too. */
    full?: boolean;
    /** Whether it lies on its side to save room, as it always does on a phone. */
    flat?: boolean;
  }
  let { spell, lit, full = false, flat = false }: Props = $props();
  const phone = new MediaQuery('(max-width: 639px), (max-height: 500px)');
</script>

<span class={['card paper', { lit, dim: lit === false, full, flat: flat || phone.current }]}>
  <svg viewBox="-21 -21 42 42" aria-hidden="true"><Sigil drawing={spell?.drawing ?? null} /></svg>
  <b><bdi>{spell?.name ?? 'Sealed'}</bdi></b>
  {#if spell}<small>{lit ? 'Cast now' : spell.when}</small>{/if}
  {#if spell && full}<span class="text">{spell.text}</span>{/if}
</span>

<style>
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: start center;
    justify-items: center;
    width: 4.75rem;
    height: 100%;
    padding: 0.35rem 0.2rem;
    border: solid #b08d52;
    border-width: 5px 1px;
    border-radius: 6px;
    box-shadow:
      inset 0 0 12px #a07c3c55,
      0 2px 4px #0006;
    line-height: 1.05;
    text-align: center;
  }
  svg {
    width: 2.2rem;
    margin-bottom: 0.15rem;
  }
  b {
    max-width: 100%;
    font: 800 0.85rem/1 var(--serif);
  }
  small {
    margin-top: 0.1rem;
    color: var(--faint);
    font-size: 0.68rem;
  }
  .dim {
    --surface: #c9bda3;
    --faint: #463826;
    border-color: #85714f;
  }
  .dim svg {
    filter: saturate(0.35);
  }
  .lit {
    --surface: #fff7dc;
    border-color: #ffcf4a;
    box-shadow: 0 0 12px 2px #ffcf4ab0;
  }
  .lit small {
    color: var(--accent);
    font-weight: 700;
  }
  .full {
    width: 9.2rem;
    padding: 0.5rem 0.4rem;
  }
  .full svg {
    width: 3.2rem;
  }
  .full b {
    font-size: 1.1rem;
  }
  .full small {
    font-size: 0.78rem;
  }
  .text {
    margin-top: 0.3rem;
    font-size: 0.85rem;
  }
  .flat {
    grid-template-columns: auto minmax(0, 1fr);
    place-content: center start;
    place-items: center start;
    column-gap: 0.3rem;
    width: auto;
    padding: 0.15rem 0.35rem 0.15rem 0.2rem;
    border-width: 1px 4px;
    text-align: left;
  }
  .flat svg {
    grid-row: span 2;
    width: 1.8rem;
    margin: 0;
  }
  .flat.full svg {
    grid-row: span 3;
    width: 2.6rem;
  }
  .flat .text {
    margin: 0;
  }
</style>
