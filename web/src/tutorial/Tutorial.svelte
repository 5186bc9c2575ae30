<!-- @component The coach's card, or at the result the way on, if this game is a lesson. Others fetch neither. -->
<script lang="ts">
  import { useSession } from '../play/session.svelte';
  import { Failure } from '../server/request';
  import Trouble from '../server/Trouble.svelte';
  import { bookmarkIn } from './bookmarks';
  import { lessonOf } from './school';

  let { atResult = false }: { atResult?: boolean } = $props();
  const { id, game } = useSession().summary;
  const bookmark = bookmarkIn(id);
</script>

{#if bookmark}
  {#await Promise.all( [lessonOf(game), import('./CoachCard.svelte'), import('./Sequel.svelte')] ) then [lesson, { default: CoachCard }, { default: Sequel }]}
    {#if atResult}<Sequel {lesson} />{:else}<CoachCard {lesson} {bookmark} />{/if}
  {:catch error}
    <Trouble failure={Failure.of(error)} />
  {/await}
{/if}
