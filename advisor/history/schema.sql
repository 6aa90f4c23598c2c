-- Version 1. Blobs are a CRC-32 and then MessagePack, but for the arrays of 64-bit numbers.

-- The record: one row for each transcript ever read, kept when the transcript is deleted.
CREATE TABLE IF NOT EXISTS files (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- a new one whenever the file has changed
    folder BLOB NOT NULL,                  -- the Claude folder
    name BLOB NOT NULL,                    -- the path below projects/
    stamp BLOB NOT NULL,                   -- its size and times, then its meta file's
    size INTEGER NOT NULL,
    bad_lines INTEGER NOT NULL,
    long_lines INTEGER NOT NULL,
    unknown_lines INTEGER NOT NULL,
    rewritten INTEGER NOT NULL,            -- it keeps requests that the file has lost
    last_at REAL,                          -- of its last request; null if it has none
    links BLOB NOT NULL,                   -- an array: hashes of its session, agent and message ids
    UNIQUE (folder, name)
);
CREATE TABLE IF NOT EXISTS digests (
    file INTEGER PRIMARY KEY REFERENCES files ON DELETE CASCADE,
    digest BLOB NOT NULL
);

-- The rest is worked out from the record, for each set of folders that is read together.
CREATE TABLE IF NOT EXISTS views (
    id INTEGER PRIMARY KEY,
    name BLOB NOT NULL UNIQUE,
    state TEXT NOT NULL                    -- tells which files it was made from
);
CREATE TABLE IF NOT EXISTS clusters (                    -- files that share a link, and their runs
    id INTEGER PRIMARY KEY,
    view INTEGER NOT NULL REFERENCES views ON DELETE CASCADE,
    files BLOB NOT NULL,                   -- an array
    runs BLOB NOT NULL
);
CREATE TABLE IF NOT EXISTS requests (
    cluster INTEGER PRIMARY KEY REFERENCES clusters ON DELETE CASCADE,
    requests BLOB NOT NULL                 -- by run id, where they are not as in a digest
);
