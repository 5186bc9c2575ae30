<!-- @component The way on from a lesson: a full game against the gentlest opponent, or the lesson again. -->
<script lang="ts">
  import { startGame } from '../home/start';
  import type { Wire } from '../play/panel';
  import { useSession } from '../play/session.svelte';
  import { Attempt } from '../server/attempt.svelte';
  import Trouble from '../server/Trouble.svelte';
  import type { Lesson } from './lesson';
  import { startLesson } from './school';

  /** `onstay` is given while the lesson's own battle is still on. */
  let { lesson, onstay }: { lesson: Lesson<Wire>; onstay?: () => void } = $props();
  const { game } = useSession().summary;

  const attempt = new Attempt();
  const play = () =>
    startGame({
      battle: { scenario: lesson.sequel.scenario },
      seats: [{ kind: 'person' }, { kind: 'computer', player: 'beginner' }],
    });
  const again = () => attempt.once(() => startLesson(game));
</script>

<div class="stack">
  <p>{lesson.sequel.text}</p>
  <div class="row buttons">
    <button type="button" class="button primary" onclick={() => attempt.once(play)}>Play a full game</button>
    {#if onstay}
      <button type="button" class="button" onclick={onstay}>Fight this one out</button>
    {:else}
      <button type="button" class="button" onclick={again}>The lesson again</button>
    {/if}
  </div>
  <Trouble failure={attempt.failure} />
</div>
