CREATE TABLE games (
    id       TEXT PRIMARY KEY,
    format   INTEGER NOT NULL, -- of the header and the records, as in a save
    header   TEXT NOT NULL
) STRICT;

-- What changes at every move, apart from the header so that a move rewrites little.
CREATE TABLE standings (
    game     TEXT PRIMARY KEY REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL, -- counts the writes, so that two servers cannot overwrite each other
    summary  TEXT NOT NULL,
    orders   TEXT NOT NULL,
    party    TEXT NOT NULL, -- the players and keys of a linked game, or null
    updated  INTEGER NOT NULL
) STRICT;

CREATE TABLE records (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    entry  INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (game, entry)
) STRICT, WITHOUT ROWID;

CREATE TABLE remarks (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    number INTEGER NOT NULL,
    remark TEXT NOT NULL,
    PRIMARY KEY (game, number)
) STRICT, WITHOUT ROWID;
