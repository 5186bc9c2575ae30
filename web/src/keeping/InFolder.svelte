<!-- @component Where the installed program keeps games, and how to back them up. -->
<div class="abreast">
  <section class="paper sheet stack roomy">
    <h2>Where they are</h2>
    <p>
      Your games, campaigns and workshop files are in Sandtable’s data folder, on the computer that runs it.
      Each move is on its disk before you see it made. Clearing this browser does not touch them.
    </p>
    <p>Settings, and workshop changes that you have not saved, are in this browser only.</p>
  </section>
  <section class="paper sheet stack roomy">
    <h2>Back up and restore</h2>
    <p>Type these in a terminal on that computer.</p>
    <p><code>sandtable backup my-games.db</code> copies everything to one file, even while you play.</p>
    <p>
      <code>sandtable restore my-games.db</code> brings it back, and sets aside what it replaces. Stop Sandtable
      first.
    </p>
    <p>
      It is the same file that <b>Back up</b> and <b>Restore</b> use in the browser edition, so it carries your
      games either way.
    </p>
  </section>
</div>

<style>
  code {
    display: block;
    font-weight: 700;
  }
</style>
