-- The owner's scenarios, house rules and armies.
CREATE TABLE shelf (
    id       TEXT PRIMARY KEY,
    revision INTEGER NOT NULL, -- counts the writes, so that two tabs cannot overwrite each other
    label    TEXT NOT NULL, -- what the list shows, so that listing reads no content
    content  TEXT NOT NULL
) STRICT;
