CREATE TABLE campaigns (
    id       TEXT PRIMARY KEY,
    revision INTEGER NOT NULL, -- counts the writes, so that two servers cannot overwrite each other
    summary  TEXT NOT NULL, -- what the list shows, so that listing opens no war
    record   TEXT NOT NULL, -- with a format of its own
    updated  INTEGER NOT NULL
) STRICT;
