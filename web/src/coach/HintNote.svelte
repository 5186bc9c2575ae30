<!-- @component The hint in words, with a button that takes it. The panel shows it on the table. -->
<script lang="ts">
  import { useSession } from '../play/session.svelte';
  import { percent } from '../words/chance';
  import Words from '../words/Words.svelte';

  const session = useSession();
  const { coach } = session;
</script>

{#if coach.thinking}
  <p class="faint" role="status">Looking ahead…</p>
{:else if coach.hint}
  {const { order, reason, chance, action } = $derived(coach.hint)}
  <section
    class="paper slip stack"
    aria-label="Hint"
    {@attach (note) => note.scrollIntoView({ block: 'nearest' })}
  >
    <div role="status">
      <p><b><Words text={order} /></b></p>
      <p><Words text={reason} /></p>
      {#if chance !== null}<p class="faint">
          Your chance of winning is then about {percent({ value: chance })}.
        </p>{/if}
    </div>
    <div class="row">
      <button type="button" class="button primary" onclick={() => session.act(action)}>Do it</button>
      <button type="button" class="button quiet" onclick={() => coach.dismiss()}>No thanks</button>
    </div>
  </section>
{/if}

<style>
  section {
    border-color: #2aa198;
    font-size: 0.95rem;
    scroll-margin-bottom: 4.5rem;
  }
</style>
