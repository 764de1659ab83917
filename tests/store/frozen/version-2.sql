-- A database as schema version 2 wrote it, with a record of every kind. Never edit this: every release must open it.
PRAGMA application_id = 825582447;
PRAGMA user_version = 2;
BEGIN TRANSACTION;
CREATE TABLE revision (number INTEGER NOT NULL);
INSERT INTO revision VALUES(1);
CREATE TABLE settings (key TEXT PRIMARY KEY, value TEXT NOT NULL, changed INTEGER NOT NULL);
INSERT INTO settings VALUES('language','ru',1798178415978);
CREATE TABLE lessons (lesson TEXT PRIMARY KEY, reached TEXT NOT NULL, rank INTEGER NOT NULL, changed INTEGER NOT NULL);
INSERT INTO lessons VALUES('corner','escape',3,1798178415978);
CREATE TABLE steps (lesson TEXT NOT NULL, step TEXT NOT NULL, rank INTEGER NOT NULL, PRIMARY KEY (lesson, step));
INSERT INTO steps VALUES('corner','set-up',2);
CREATE TABLE games (
    number INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, state TEXT NOT NULL, score TEXT NOT NULL,
    start TEXT NOT NULL, mode TEXT NOT NULL, help TEXT NOT NULL, method TEXT, method_order TEXT, level TEXT,
    seed INTEGER, move_limit INTEGER, listed INTEGER NOT NULL, moves INTEGER NOT NULL, time INTEGER NOT NULL,
    goal TEXT NOT NULL, started INTEGER, seat INTEGER NOT NULL, changed INTEGER NOT NULL, limit_basis TEXT);
INSERT INTO games VALUES(1,1,'finished','win','1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7','challenge','unassisted','pairs','sideways','easy',-2,44,1800003600000,22,5250,'1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0',1800003600000,1,1798178415978,'shortest');
INSERT INTO games VALUES(2,2,'in-progress','none','1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7','challenge','unassisted','pairs','sideways','easy',-2,44,1800003600000,5,1000,'1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0',1800003600000,1,1798178415979,'shortest');
CREATE TABLE moves (game INTEGER NOT NULL, part INTEGER NOT NULL, moves TEXT NOT NULL, PRIMARY KEY (game, part));
INSERT INTO moves VALUES(1,0,'10:0 13:250 9:500 5:750 6:1000 10:1250 14:1500 15:1750 8:2000 11:2250 12:2500 8:2750 11:3000 7:3250 15:3500 11:3750 7:4000 12:4250 8:4500 7:4750 11:5000 15:5250');
INSERT INTO moves VALUES(2,0,'10:0 13:250 9:500 5:750 6:1000');
CREATE TABLE summaries (
    game INTEGER NOT NULL UNIQUE, slips INTEGER NOT NULL, method TEXT, method_order TEXT, shortest INTEGER,
    splits TEXT NOT NULL, remaining INTEGER, method_price INTEGER, slip_loss INTEGER);
INSERT INTO summaries VALUES(1,2,'pairs','sideways',16,'pair done 15:11:2:3:3500 3,4;one-tile current 7:7:0:0:1750 5;',0,2,4);
CREATE TABLE attempts (
    number INTEGER PRIMARY KEY, id INTEGER NOT NULL UNIQUE, at INTEGER NOT NULL, drill TEXT NOT NULL,
    family TEXT NOT NULL, occasion TEXT NOT NULL, outcome TEXT NOT NULL, par INTEGER NOT NULL,
    moves INTEGER NOT NULL, hints INTEGER NOT NULL, time INTEGER NOT NULL, par_rule TEXT);
INSERT INTO attempts VALUES(1,7,1799971200000,'pair-9-13','alone-trap','retry','failed',15,19,1,8200,NULL);
CREATE TABLE cards (
    number INTEGER PRIMARY KEY, board TEXT NOT NULL, method TEXT NOT NULL, method_order TEXT NOT NULL,
    loss INTEGER NOT NULL, made INTEGER NOT NULL, stability REAL, difficulty REAL, reviewed INTEGER, line TEXT, aim TEXT,
    UNIQUE (board, method, method_order));
INSERT INTO cards VALUES(1,'1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7','beginner','rows',6,1799971200000,2.5,6.25,1799971200000,NULL,NULL);
CREATE TABLE analyses (
    id INTEGER NOT NULL UNIQUE, name TEXT NOT NULL, start TEXT NOT NULL, goal TEXT NOT NULL, method TEXT,
    method_order TEXT, saved INTEGER NOT NULL, variations INTEGER NOT NULL, changed INTEGER NOT NULL);
INSERT INTO analyses VALUES(3,'Rows''); DROP TABLE games; -- "%s" {0}','1 2 3 4/9 5 12 11/13 6 15 8/10 0 14 7','1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 0','pairs','sideways',1799971200000,2,1798178415978);
CREATE TABLE variations (
    analysis INTEGER NOT NULL, number INTEGER NOT NULL, name TEXT NOT NULL, moves TEXT NOT NULL,
    PRIMARY KEY (analysis, number));
INSERT INTO variations VALUES(3,0,'','10 13 9');
INSERT INTO variations VALUES(3,1,'Через 6','10 13 6');
COMMIT;
