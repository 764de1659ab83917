-- A database as schema version 1 wrote it, with a record of every kind. Never edit this: every release must open it.
PRAGMA application_id = ;
PRAGMA user_version = 1;
