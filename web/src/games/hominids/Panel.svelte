<script lang="ts">
  import Desk from '../../play/Desk.svelte';
  import { Hand } from '../../table/hand.svelte';
  import Choices from './Choices.svelte';
  import Field from './Field.svelte';
  import { Performance } from './perform';
  import Tribes from './Tribes.svelte';
  import { secrets } from './secrets';
  import { Show } from './show.svelte';
  import { umpireKit } from './umpire';
  import Victors from './Victors.svelte';
  import type { Battle, Types } from './wire';

  let { play }: { play: Battle } = $props();

  const { scene } = $derived(play);
  const show = new Show();
  const hand = new Hand<Types>(
    () => play,
    ({ rage, wounds, crippled }) => [`${rage} Rage`, `${wounds} wounds`, crippled && 'crippled'],
  );
  hand.attend(() => show.strike());

  $effect(() =>
    play.animateWith(async ({ events, scene: after }, clock) => {
      hand.reset();
      await new Performance(show, clock, play.scene, after).of(events);
    }),
  );

  const opening = $derived(scene.bedlam ? `Call ${scene.bedlam.rolled}/${scene.bedlam.rolls}` : 'Enrage');
</script>

<Desk {play} {hand} umpire={umpireKit} {secrets} phases={[opening, 'Lob', 'Rush', 'Scrap']}>
  {#snippet table()}<Field {play} {hand} {show} />{/snippet}
  {#snippet choices()}<Choices {play} {hand} />{/snippet}
  {#snippet forces()}<Tribes {scene} {hand} />{/snippet}
  {#snippet victors()}<Victors {scene} winner={play.winner ?? null} />{/snippet}
</Desk>
