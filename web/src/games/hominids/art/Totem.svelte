<!-- @component A carved pole, standing at the origin. -->
<script lang="ts">
  let { paint }: { paint: string } = $props();
</script>

<path d="M-3 0v-100h6V0z" fill="#9a6a38" />
<path d="M-10-132l-20-10 3 12 5 1 2 7h10zM10-132l20-10-3 12-5 1-2 7H10z" fill={paint} />
<path d="M-11-92v-46q11-10 22 0v46z" fill="#d2a45c" />
<path d="M-11-115h22M-6-130h2M4-130h2M-6-108h2M4-108h2" stroke-width="3.4" />
<path d="M-4-125h8l-4 7z" fill={paint} stroke-width="1.4" />
<path d="M-7-102H7v6H-7zM-2-102v6M2-102v6" fill="#fffaea" stroke-width="1.4" />
