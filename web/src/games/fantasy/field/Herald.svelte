<!-- @component A ribbon across the table as a side's go begins. The heading says the same. -->
<script lang="ts">
  import type { Side } from '../wire';

  let { side, turn, name }: { side: Side; turn: number; name: string } = $props();
</script>

<p aria-hidden="true" style:--livery="var(--side-{side})"><small>Turn {turn}</small><bdi>{name}</bdi></p>

<style>
  p {
    position: absolute;
    inset: 42% 0 auto;
    display: grid;
    padding: 0.4rem 1rem 0.6rem;
    background: linear-gradient(90deg, transparent, var(--livery) 25% 75%, transparent);
    color: #fff;
    font: 800 1.7rem/1.1 var(--serif);
    text-align: center;
    text-shadow: 0 2px 0 #0006;
    animation: unfurl 0.2s ease-out;
  }
  small {
    font: 700 0.8rem var(--sans);
    letter-spacing: 0.14em;
    text-transform: uppercase;
  }
  @keyframes unfurl {
    from {
      opacity: 0;
      scale: 0.3 1;
    }
  }
</style>
