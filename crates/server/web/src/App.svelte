<main><h1>Sandtable</h1></main>
