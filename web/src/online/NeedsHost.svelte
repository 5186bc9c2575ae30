<!-- @component In the site, in place of any form for play by link. -->
<section class="boxed stack" aria-label="Playing by link">
  <p>
    <b>Playing by link needs one of you to run the installed Sandtable</b> on a computer, which holds the game for
    everyone. The one that you are using lives in this browser, where friends cannot reach it.
  </p>
  <ol class="stack">
    <li>One of you gets the program, from whoever runs this site, and installs it as its README says.</li>
    <li>They start it with <code>sandtable serve --host 0.0.0.0</code></li>
    <li>They set the game up there, and send everyone a link. Nobody else installs anything.</li>
  </ol>
  <small class="faint">
    That reaches friends on the same network. For friends elsewhere, see “Playing by link, and hosting” in its
    manual. Here, any number can play at one screen.
  </small>
</section>

<style>
  ol {
    margin: 0;
    padding-left: 1.2rem;
  }
  code {
    display: block;
    font-weight: 700;
  }
</style>
