-- In a WITHOUT ROWID table, a row of over a kilobyte takes a whole further page.
CREATE TABLE records_with_rowid (
    game   TEXT NOT NULL REFERENCES games ON DELETE CASCADE,
    entry  INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (game, entry)
) STRICT;
INSERT INTO records_with_rowid SELECT game, entry, record FROM records;
DROP TABLE records;
ALTER TABLE records_with_rowid RENAME TO records;
