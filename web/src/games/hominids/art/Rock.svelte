<!-- @component A throwing rock, about 20 units across, round the origin. -->
<script lang="ts"></script>

<g stroke-linejoin="round">
  <path d="M-10-3l5-7 9-1 7 7-1 9-8 5-10-4z" fill="#a8a294" stroke="#21150d" stroke-width="2.2" />
  <path d="M10-3L9 4 2 9l-9-4 10-2z" fill="#77725f" />
  <path d="M-7-3l3-5 7-1-3 5z" fill="#d8d3c4" />
</g>
