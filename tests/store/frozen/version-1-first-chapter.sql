-- The first chapter, finished, with the lesson and step ids that the first release stored. Never edit this.
INSERT INTO lessons VALUES('first-moves','',3,1798178415978);
INSERT INTO steps VALUES
    ('first-moves','slide',3), ('first-moves','three',3), ('first-moves','which',3),
    ('first-moves','run',3), ('first-moves','count',3), ('first-moves','go-round',3),
    ('first-moves','watch',0), ('first-moves','one-home',3), ('first-moves','two-home',3),
    ('first-moves','anywhere',3);
INSERT INTO lessons VALUES('walk-the-blank','',3,1798178415978);
INSERT INTO steps VALUES
    ('walk-the-blank','steer',3), ('walk-the-blank','in-front',3), ('walk-the-blank','round',3),
    ('walk-the-blank','straight',3), ('walk-the-blank','turn',3), ('walk-the-blank','stairs',0),
    ('walk-the-blank','climb',3), ('walk-the-blank','anywhere',3);
INSERT INTO lessons VALUES('one-and-two','',3,1798178415978);
INSERT INTO steps VALUES
    ('one-and-two','far',3), ('one-and-two','along',3), ('one-and-two','which-side',3),
    ('one-and-two','tight',3), ('one-and-two','guard',3), ('one-and-two','both',3);
INSERT INTO lessons VALUES('corner','',2,1798178415978);
INSERT INTO steps VALUES
    ('corner','dead-end',0), ('corner','turn-in',2), ('corner','park',2),
    ('corner','bring',2), ('corner','walk-round',2), ('corner','recipe',2),
    ('corner','mirror',2), ('corner','alone',0), ('corner','reversed',0),
    ('corner','big-lap',2), ('corner','small-lap',2), ('corner','escape',1),
    ('corner','anywhere',2);
INSERT INTO lessons VALUES('second-row','',3,1798178415978);
INSERT INTO steps VALUES
    ('second-row','five',3), ('second-row','six',3), ('second-row','where',3),
    ('second-row','pair',3), ('second-row','watch-escape',0), ('second-row','escape',1),
    ('second-row','row',3);
INSERT INTO lessons VALUES('column','',3,1798178415978);
INSERT INTO steps VALUES
    ('column','no-room',0), ('column','turn-in',3), ('column','park',3),
    ('column','bring',3), ('column','recipe',3), ('column','mirror',3),
    ('column','laps',3), ('column','escape',1), ('column','anywhere',3);
INSERT INTO lessons VALUES('last-six','',3,1798178415978);
INSERT INTO steps VALUES
    ('last-six','one-lap',3), ('last-six','three-laps',0), ('last-six','which-way',3),
    ('last-six','last-four',3), ('last-six','which-square',3), ('last-six','pair',3),
    ('last-six','escape',1), ('last-six','anywhere',3);
INSERT INTO lessons VALUES('whole-solve','',3,1798178415978);
INSERT INTO steps VALUES
    ('whole-solve','plan',0), ('whole-solve','next-tile',3), ('whole-solve','next-pair',3),
    ('whole-solve','spot',3), ('whole-solve','guided',3), ('whole-solve','bottom',3),
    ('whole-solve','alone',3);
