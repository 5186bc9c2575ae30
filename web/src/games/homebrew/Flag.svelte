<!-- @component What marks an objective, about 100 tall. -->
<g stroke="#21150d" stroke-width="3" stroke-linejoin="round">
  <ellipse rx="26" ry="9" fill="#8d8373" />
  <path d="M-3 0v-104h6V0z" fill="#6b4523" />
  <path d="M3-100q16-7 28 0t26 0l-12 20 12 18q-14 7-26 0t-28 0z" fill="#ffd34d" />
</g>
