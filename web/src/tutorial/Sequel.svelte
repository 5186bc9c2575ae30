<!-- @component The way on from a lesson: a full game against the gentlest opponent, or the lesson again. -->
<script lang="ts">
  import { Starter } from '../home/start.svelte';
  import type { Wire } from '../play/panel';
  import { useSession } from '../play/session.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { Lesson } from './lesson';
  import { Enrolment } from './school.svelte';

  /** `onstay` is given while the lesson's own battle is still on. */
  let { lesson, onstay }: { lesson: Lesson<Wire>; onstay?: () => void } = $props();
  const { game } = useSession().summary;

  const [starter, enrolment] = [new Starter(), new Enrolment()];
  const failure = $derived(starter.failure ?? enrolment.failure);
  const play = () =>
    starter.start({
      battle: { scenario: lesson.sequel.scenario },
      seats: [{ kind: 'person' }, { kind: 'computer', player: 'beginner' }],
    });
</script>

<div class="sequel">
  <p>{lesson.sequel.text}</p>
  <div class="row">
    <button type="button" class="button primary" onclick={play}>Play a full game</button>
    {#if onstay}
      <button type="button" class="button" onclick={onstay}>Fight this one out</button>
    {:else}
      <button type="button" class="button" onclick={() => enrolment.begin(game)}>The lesson again</button>
    {/if}
  </div>
  {#if failure}<Trouble {failure} />{/if}
</div>

<style>
  .sequel {
    display: grid;
    gap: 0.45rem;
  }
  .button {
    flex: auto;
    padding-inline: 0.6rem;
  }
</style>
