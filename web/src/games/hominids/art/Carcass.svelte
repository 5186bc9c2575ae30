<!-- @component A haunch of something, about 80 units long, round the origin. -->
<script lang="ts"></script>

<g stroke="#21150d" stroke-width="2.4" stroke-linejoin="round" stroke-linecap="round">
  <path d="M10-8l20-8a6 6 0 1 1 10 2 6 6 0 1 1-7 6L14 2z" fill="#fffaea" />
  <path d="M-38 4q-4-26 24-26 18 0 30 10 4 8 2 16Q4 22-16 22q-20 0-22-18z" fill="#b5472e" />
  <ellipse cx="-27" cy="2" rx="10" ry="16" transform="rotate(-14 -27 2)" fill="#ee8f80" stroke-width="1.8" />
  <circle cx="-27" cy="2" r="4" fill="#fffaea" stroke-width="1.4" />
  <path d="M-10-15q10 0 18 6" fill="none" stroke="#e58a66" />
</g>
