import Database from 'better-sqlite3';

/** @param {string} file */
export function openDatabase(file) {
  const db = new Database(file);
  db.pragma('journal_mode = WAL');
  // As durable as ours. Left alone, better-sqlite3 would not wait for the disk at each commit.
  db.pragma('synchronous = FULL');
  db.pragma('cache_size = -65536');
  db.exec(`
    CREATE TABLE IF NOT EXISTS bests (
      board INTEGER NOT NULL,
      player INTEGER NOT NULL,
      score INTEGER NOT NULL,
      at INTEGER NOT NULL,
      PRIMARY KEY (board, player)) WITHOUT ROWID;
    CREATE INDEX IF NOT EXISTS bests_in_order ON bests (board, score DESC, at, player);

    CREATE TABLE IF NOT EXISTS runs (
      id INTEGER PRIMARY KEY,
      board INTEGER NOT NULL,
      player INTEGER NOT NULL,
      score INTEGER NOT NULL,
      replay BLOB NOT NULL)`);
  return db;
}
