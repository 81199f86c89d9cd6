BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0004');
CREATE TABLE card_table (
	id VARCHAR NOT NULL, 
	name VARCHAR NOT NULL, 
	room VARCHAR, 
	live BOOLEAN NOT NULL, 
	busy BOOLEAN NOT NULL, 
	held BOOLEAN NOT NULL, 
	due_at BIGINT, 
	since BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "card_table" VALUES('1e2feb89414c343c1027c4d1','maple','!room:example.org',0,0,0,NULL,1803902422460000,'{"id":"1e2feb89414c343c1027c4d1","name":"maple","channel":"matrix","room":"!room:example.org","shut_out":false,"muted":false,"opener":"@ann:example.org","options":{"rules":{"target":1,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on"},"hands":1,"limit":"P3D","hints":true,"undo":true,"narrate":"tricks"},"seed":"35bf992dc9e9c616612e7696a6cecc1b78e510617311d8a3c2ce6f447ed4d57b","cuts":["fc4d602aa16170b89bda4c70d75d89e6183b14f994516aa7b3e032c3f18cbb4e","fe5fc5a67987b8b69b9e7ad38544df2a0b96b32370a14b679e9c3675dfb34643","8237f5502e21c9b92304abaa68f4ad1e2814264cfc72663f178e31089e0d7f9b"],"rematch_of":null,"is_tutorial":false,"stage":"over","seats":[{"name":"Ann","person":"@ann:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Bob","person":"@bob:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Cat","person":"@cat:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Dan","person":"@dan:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null}],"deals":[{"number":0,"dealer":3,"deck":"8S 8D 5H KS 3D AD 8C 9S AH 4H 7C 8H 6C 3H 6D 10H 7H QC 5S 4C 9D AS 10D 2H KH 3C QS 5D 4D KC JH 2S 5C 7S HJ KD 9H 4S 2C 10C 3S QH QD LJ 6S JC JS 9C JD 7D 2D 6H 10S AC","moves":[[0,"bid 6"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"trump D"],[0,"keep"],[0,"play AD"],[1,"play 6D"],[2,"play 10D"],[3,"play 4D"],[0,"play 7D"],[2,"play 9D"],[3,"play HJ"],[3,"play KD"],[0,"play 8D"],[2,"play QD"],[3,"play 5D"],[0,"play JD"],[2,"play LJ"],[0,"play 2D"],[3,"play JH"]],"line":{"pitcher":0,"bid":6,"taken":[7,3],"made":true,"scores":[6,3],"winner":0},"holders":{"@ann:example.org":0,"@bob:example.org":1,"@cat:example.org":2,"@dan:example.org":3},"turns":{},"orders":{},"automatic":[],"chosen_at":{"0":"2027-03-01T12:00:22.460000Z","1":"2027-03-01T12:00:06.100000Z","2":"2027-03-01T12:00:19.390000Z","3":"2027-03-01T12:00:20.420000Z"},"takebacks":0,"takeback":null}],"winner":0,"resigned":null,"undone_freely":false,"active_at":"2027-03-01T12:00:22.460000Z","caused_at":null,"paused":false,"paused_by":null,"asleep":false,"stopped_at":null,"stuck_at":null,"vote":null,"errands":[],"news":[],"room_awaits_news":false}');
INSERT INTO "card_table" VALUES('88c9da8aafe673f6d6730839','maple','!room:example.org',1,0,0,1803945626540000,1803902423510000,'{"id":"88c9da8aafe673f6d6730839","name":"maple","channel":"matrix","room":"!room:example.org","shut_out":false,"muted":false,"opener":"@ann:example.org","options":{"rules":{"target":11,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on"},"hands":2,"limit":"P3D","hints":true,"undo":true,"narrate":"tricks"},"seed":"0a57af35b9b8163510b8fe223c11654988534206fc4a447ec49872c67c081bb7","cuts":["9c57e5a9707acc19f9c2bff6db3f74e7a898e9e95064f852b6501abda75b6205","710d47350209c0f645e39d602f361641127e3c1509bdcb4de76a330960aa3a95","cacb3ebb9daea349b98ecba89f0a89f62e4973b77eea3be2521cc61625c88301"],"rematch_of":null,"is_tutorial":false,"stage":"playing","seats":[{"name":"Ann","person":"@ann:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Bob","person":"@bob:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Cat","person":"@cat:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[{"topic":"story","what":"undone","facts":{"name":"Ann","move":"pass","letter":"w"},"role":"story"}],"awaits_news":false,"left_some":false,"owed":null},{"name":"Dan","person":"@dan:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[{"topic":"story","what":"undone","facts":{"name":"Ann","move":"pass","letter":"w"},"role":"story"}],"awaits_news":false,"left_some":false,"owed":null}],"deals":[{"number":0,"dealer":3,"deck":"10H JD KS 7C LJ 9C 5D 10C 10S 5H 4H 7D QS AS 6H 9D 2C 6C 5S 4S AC AH 3S KC 8D 9S JC 8C 4C KH JS 6S QH 3H 10D QC 6D 9H 7S 8H QD JH 3C KD 8S 4D HJ 3D 2D 2S 2H AD 5C 7H","moves":[],"line":null,"holders":{"@ann:example.org":0,"@bob:example.org":1,"@cat:example.org":2,"@dan:example.org":3},"turns":{"0":{"step":0,"opened_at":"2027-03-01T12:00:29.650000Z","asked_at":"2027-03-01T12:00:29.650000Z","ask_again":false,"stops":[],"kept_hours":null,"pauses":0,"may_pause":true,"reminders":0,"reminded_at":null,"warned_at":null,"overdue":false,"moon_asked_at":null,"guess":{"moves":["bid 6"],"trump":null,"at":"2027-03-01T12:00:31.710000Z"},"lapse":null}},"orders":{"2":{"bid":{"amounts":[5,7]},"trump":"H","play":null,"auto":false}},"automatic":[],"chosen_at":{"0":"2027-03-01T12:00:27.590000Z"},"takebacks":1,"takeback":null},{"number":1,"dealer":0,"deck":"HJ JC 5S QC 10H KC 10D 3C 4H 4C 9C 9S 7S AC JD 4S JH 9H 6C 10C AH KD 6S KH QD 6D 7D 5H 5D JS 5C 6H 2H 3S 8C LJ 7H 2D AD KS 10S QS 4D AS 3D 2C 3H 7C 8D QH 9D 2S 8S 8H","moves":[],"line":null,"holders":{"@ann:example.org":0,"@bob:example.org":1,"@cat:example.org":2,"@dan:example.org":3},"turns":{"1":{"step":0,"opened_at":"2027-03-01T12:00:26.540000Z","asked_at":"2027-03-01T12:00:26.540000Z","ask_again":false,"stops":[],"kept_hours":null,"pauses":0,"may_pause":true,"reminders":0,"reminded_at":null,"warned_at":null,"overdue":false,"moon_asked_at":null,"guess":null,"lapse":null}},"orders":{},"automatic":[],"chosen_at":{},"takebacks":0,"takeback":null}],"winner":null,"resigned":null,"undone_freely":false,"active_at":"2027-03-01T12:00:33.760000Z","caused_at":null,"paused":false,"paused_by":null,"asleep":false,"stopped_at":null,"stuck_at":null,"vote":{"kind":"cancel","seat":1,"asked_at":"2027-03-01T12:00:32.720000Z","waiting":["@ann:example.org","@cat:example.org","@dan:example.org"],"renewed_at":null},"errands":[],"news":[],"room_awaits_news":false}');
INSERT INTO "card_table" VALUES('5bb88633537c9792ab8755c5','birch',NULL,0,0,0,NULL,1803902461000000,'{"id":"5bb88633537c9792ab8755c5","name":"birch","channel":"matrix","room":null,"shut_out":false,"muted":false,"opener":null,"options":{"game":"standard","rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"off","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":1},"hands":1,"limit":null,"hints":false,"undo":false,"narrate":"tricks"},"seed":"a24eb80db189e3704d90437bfd4f6854b05678128382b56ec64235eb281cdb93","cuts":[],"rematch_of":null,"is_tutorial":false,"league":null,"challenge":"19a56746024115e491959d9d","robots_finish":false,"stage":"over","seats":[{"name":"The expert","person":null,"robot":"expert","guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Robot Rosie","person":null,"robot":"club","guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Robot Otto","person":null,"robot":"club","guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Robot Ivy","person":null,"robot":"club","guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null}],"deals":[{"number":0,"dealer":2,"deck":"3C AC 6C 10C 8H HJ 9C KH AS 9D 10S JS 6H 10H 6S 3D KS 4C 8S 6D 4D LJ 7D 5C 2C 10D QS KD 2D QC 4H 8D 3H AD 2S JC AH KC JH 3S QH 5S 5D 2H 4S JD 7H 9S 7S 7C QD 9H 5H 8C","moves":[[3,"bid 7"],[0,"bid 8"],[1,"pass"],[2,"pass"],[0,"trump S"],[0,"give"],[0,"play 6S"],[1,"play 8S"],[2,"play JC"],[3,"play AS"],[3,"play 4S"],[0,"play 7S"],[1,"play LJ"],[2,"play 5S"],[1,"play QS"],[2,"play 2S"],[3,"play HJ"],[0,"play KS"],[0,"play 9S"],[2,"play 3S"]],"line":{"pitcher":0,"bid":8,"taken":[7,3],"made":false,"scores":[-8,3],"winner":null,"partner":null},"holders":{},"turns":{},"orders":{},"invited_to_play":{},"early_guesses":{},"automatic":[],"chosen_at":{},"led_to_name_trump":false,"takebacks":0,"takeback":null}],"winner":null,"resigned":null,"undone_freely":false,"opened_at":"2027-03-01T12:01:01Z","active_at":"2027-03-01T12:01:01Z","caused_at":null,"paused":false,"paused_by":null,"asleep":false,"stopped_at":null,"stuck_at":null,"vote":null,"errands":[],"news":[],"room_awaits_news":false}');
INSERT INTO "card_table" VALUES('d82e3ed6bcaf0c20b1d8fbc7','birch','!club:example.org',1,0,0,1803945665040000,1803902465040000,'{"id":"d82e3ed6bcaf0c20b1d8fbc7","name":"birch","channel":"matrix","room":"!club:example.org","shut_out":false,"muted":false,"opener":null,"options":{"game":"standard","rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":1},"hands":1,"limit":"P1D","hints":false,"undo":true,"narrate":"hands"},"seed":"74211244a16c4327788b78bdd49a72b45e9879ff542297bbcfbe5628a7483d73","cuts":[],"rematch_of":null,"is_tutorial":false,"league":"612b6cd52d39f5ab1ddd2106","challenge":null,"robots_finish":false,"stage":"playing","seats":[{"name":"Eve","person":"@eve:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Fay","person":"@fay:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Hal","person":"@hal:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Gus","person":"@gus:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null}],"deals":[{"number":0,"dealer":3,"deck":"KD 2C 3H JH 7D JS QS AH 7S 5C JD 4D 4H KS 9C AS 6H 8C QD 6D 10S KC KH 7C LJ 5D AC 7H 2D 10C 3S 5S 8H 3D 10H 2H 9S 5H 8S AD 4C 4S 6S 10D 9D 8D 3C 6C JC 9H 2S QH HJ QC","moves":[],"line":null,"holders":{"@eve:example.org":0,"@fay:example.org":1,"@hal:example.org":2,"@gus:example.org":3},"turns":{"0":{"step":0,"opened_at":"2027-03-01T12:01:05.040000Z","asked_at":"2027-03-01T12:01:05.040000Z","ask_again":false,"stops":[],"kept_hours":null,"kept_limit":null,"pauses":0,"may_pause":true,"reminders":0,"reminded_at":null,"warned_at":null,"overdue":false,"moon_asked_at":null,"guess":null,"lapse":null}},"orders":{},"invited_to_play":{},"early_guesses":{},"automatic":[],"chosen_at":{},"led_to_name_trump":false,"takebacks":0,"takeback":null}],"winner":null,"resigned":null,"undone_freely":false,"opened_at":"2027-03-01T12:01:05.040000Z","active_at":"2027-03-01T12:01:06.090000Z","caused_at":null,"paused":false,"paused_by":null,"asleep":false,"stopped_at":null,"stuck_at":null,"vote":null,"errands":[],"news":[],"room_awaits_news":false}');
INSERT INTO "card_table" VALUES('ffb91fd80f2c7bfcb779e1eb','cedar',NULL,1,0,0,1803945666090000,1803902466090000,'{"id":"ffb91fd80f2c7bfcb779e1eb","name":"cedar","channel":"matrix","room":null,"shut_out":false,"muted":false,"opener":null,"options":{"game":"standard","rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"off","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":1},"hands":1,"limit":null,"hints":false,"undo":false,"narrate":"tricks"},"seed":"a24eb80db189e3704d90437bfd4f6854b05678128382b56ec64235eb281cdb93","cuts":[],"rematch_of":null,"is_tutorial":false,"league":null,"challenge":"19a56746024115e491959d9d","robots_finish":false,"stage":"playing","seats":[{"name":"Eve","person":"@eve:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Robot Rosie","person":null,"robot":"club","guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Robot Otto","person":null,"robot":"club","guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Robot Ivy","person":null,"robot":"club","guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null}],"deals":[{"number":0,"dealer":2,"deck":"3C AC 6C 10C 8H HJ 9C KH AS 9D 10S JS 6H 10H 6S 3D KS 4C 8S 6D 4D LJ 7D 5C 2C 10D QS KD 2D QC 4H 8D 3H AD 2S JC AH KC JH 3S QH 5S 5D 2H 4S JD 7H 9S 7S 7C QD 9H 5H 8C","moves":[[3,"bid 7"]],"line":null,"holders":{"@eve:example.org":0},"turns":{"0":{"step":0,"opened_at":"2027-03-01T12:01:06.090000Z","asked_at":"2027-03-01T12:01:06.090000Z","ask_again":false,"stops":[],"kept_hours":null,"kept_limit":null,"pauses":0,"may_pause":true,"reminders":0,"reminded_at":null,"warned_at":null,"overdue":false,"moon_asked_at":null,"guess":null,"lapse":null}},"orders":{},"invited_to_play":{},"early_guesses":{},"automatic":[0],"chosen_at":{},"led_to_name_trump":false,"takebacks":0,"takeback":null}],"winner":null,"resigned":null,"undone_freely":false,"opened_at":"2027-03-01T12:01:06.090000Z","active_at":"2027-03-01T12:01:06.090000Z","caused_at":null,"paused":false,"paused_by":null,"asleep":false,"stopped_at":null,"stuck_at":null,"vote":null,"errands":[],"news":[],"room_awaits_news":false}');
CREATE TABLE challenge (
	id VARCHAR NOT NULL, 
	room VARCHAR, 
	live BOOLEAN NOT NULL, 
	held BOOLEAN NOT NULL, 
	due_at BIGINT, 
	opened_at BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "challenge" VALUES('19a56746024115e491959d9d','!club:example.org',1,0,1804096861000000,1803902461000000,'{"id":"19a56746024115e491959d9d","channel":"matrix","room":"!club:example.org","shut_out":false,"organiser":"@eve:example.org","options":{"game":"standard","rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"off","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":1},"hands":1,"limit":null,"hints":false,"undo":false,"narrate":"tricks"},"opened_at":"2027-03-01T12:01:01Z","entrants":[{"person":"@eve:example.org","name":"Eve","in_room":true,"is_invited":false,"has_left":false,"table":"ffb91fd80f2c7bfcb779e1eb"}],"warned_at":null,"is_over":false,"is_stuck":false,"level":"club","seed":"a24eb80db189e3704d90437bfd4f6854b05678128382b56ec64235eb281cdb93","par":"5bb88633537c9792ab8755c5","forgotten":[],"weekly":{"next_at":"2027-03-08T12:01:01Z","options":{"game":"standard","rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"off","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":1},"hands":1,"limit":null,"hints":false,"undo":false,"narrate":"tricks"},"level":"club","unplayed":0}}');
CREATE TABLE entrant (
	contest VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	PRIMARY KEY (contest, person)
);
INSERT INTO "entrant" VALUES('612b6cd52d39f5ab1ddd2106','@eve:example.org');
INSERT INTO "entrant" VALUES('612b6cd52d39f5ab1ddd2106','@fay:example.org');
INSERT INTO "entrant" VALUES('612b6cd52d39f5ab1ddd2106','@gus:example.org');
INSERT INTO "entrant" VALUES('612b6cd52d39f5ab1ddd2106','@hal:example.org');
INSERT INTO "entrant" VALUES('19a56746024115e491959d9d','@eve:example.org');
CREATE TABLE house (
	room VARCHAR NOT NULL, 
	settings VARCHAR NOT NULL, 
	PRIMARY KEY (room)
);
INSERT INTO "house" VALUES('!club:example.org','{"hints": "off"}');
CREATE TABLE inbox (
	id VARCHAR NOT NULL, 
	received_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "inbox" VALUES('$1',1803902401000000);
INSERT INTO "inbox" VALUES('$2',1803902402010000);
INSERT INTO "inbox" VALUES('$3',1803902403020000);
INSERT INTO "inbox" VALUES('$4',1803902404030000);
INSERT INTO "inbox" VALUES('$5',1803902405080000);
INSERT INTO "inbox" VALUES('$6',1803902406100000);
INSERT INTO "inbox" VALUES('$7',1803902407120000);
INSERT INTO "inbox" VALUES('$8',1803902408140000);
INSERT INTO "inbox" VALUES('$9',1803902409160000);
INSERT INTO "inbox" VALUES('$10',1803902410210000);
INSERT INTO "inbox" VALUES('$11',1803902411220000);
INSERT INTO "inbox" VALUES('$12',1803902412240000);
INSERT INTO "inbox" VALUES('$13',1803902413260000);
INSERT INTO "inbox" VALUES('$14',1803902414290000);
INSERT INTO "inbox" VALUES('$15',1803902415310000);
INSERT INTO "inbox" VALUES('$16',1803902416330000);
INSERT INTO "inbox" VALUES('$17',1803902417350000);
INSERT INTO "inbox" VALUES('$18',1803902418370000);
INSERT INTO "inbox" VALUES('$19',1803902419390000);
INSERT INTO "inbox" VALUES('$20',1803902420420000);
INSERT INTO "inbox" VALUES('$21',1803902421440000);
INSERT INTO "inbox" VALUES('$22',1803902422460000);
INSERT INTO "inbox" VALUES('$23',1803902423510000);
INSERT INTO "inbox" VALUES('$24',1803902424520000);
INSERT INTO "inbox" VALUES('$25',1803902425530000);
INSERT INTO "inbox" VALUES('$26',1803902426540000);
INSERT INTO "inbox" VALUES('$27',1803902427590000);
INSERT INTO "inbox" VALUES('$28',1803902428610000);
INSERT INTO "inbox" VALUES('$29',1803902429650000);
INSERT INTO "inbox" VALUES('$30',1803902430700000);
INSERT INTO "inbox" VALUES('$31',1803902431710000);
INSERT INTO "inbox" VALUES('$32',1803902432720000);
INSERT INTO "inbox" VALUES('$33',1803902433760000);
INSERT INTO "inbox" VALUES('$501',1803902461000000);
INSERT INTO "inbox" VALUES('$502',1803902462010000);
INSERT INTO "inbox" VALUES('$503',1803902463020000);
INSERT INTO "inbox" VALUES('$504',1803902464030000);
INSERT INTO "inbox" VALUES('$505',1803902465040000);
INSERT INTO "inbox" VALUES('$506',1803902466090000);
CREATE TABLE league (
	id VARCHAR NOT NULL, 
	room VARCHAR, 
	live BOOLEAN NOT NULL, 
	held BOOLEAN NOT NULL, 
	due_at BIGINT, 
	opened_at BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "league" VALUES('612b6cd52d39f5ab1ddd2106','!club:example.org',1,0,1804420865040000,1803902461000000,'{"id":"612b6cd52d39f5ab1ddd2106","channel":"matrix","room":"!club:example.org","shut_out":false,"organiser":"@eve:example.org","options":{"game":"standard","rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":1},"hands":1,"limit":"P1D","hints":false,"undo":true,"narrate":"hands"},"opened_at":"2027-03-01T12:01:01Z","entrants":[{"person":"@eve:example.org","name":"Eve","in_room":true,"is_invited":false,"has_left":false,"table":null},{"person":"@fay:example.org","name":"Fay","in_room":true,"is_invited":false,"has_left":false,"table":null},{"person":"@gus:example.org","name":"Gus","in_room":true,"is_invited":false,"has_left":false,"table":null},{"person":"@hal:example.org","name":"Hal","in_room":true,"is_invited":false,"has_left":false,"table":null}],"warned_at":null,"is_over":false,"is_stuck":false,"name":"Winter","length":1,"every":"P7D"}');
CREATE TABLE league_round (
	league VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (league, number)
);
INSERT INTO "league_round" VALUES('612b6cd52d39f5ab1ddd2106',1,'{"opened_at":"2027-03-01T12:01:05.040000Z","tables":{"d82e3ed6bcaf0c20b1d8fbc7":["@eve:example.org","@fay:example.org","@hal:example.org","@gus:example.org"]},"resting":[]}');
CREATE TABLE letter (
	id VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	sealed_at BIGINT NOT NULL, 
	parcel VARCHAR, 
	handle VARCHAR, 
	proposal VARCHAR NOT NULL, 
	farewell BOOLEAN NOT NULL, picture_handle VARCHAR, 
	PRIMARY KEY (id)
);
INSERT INTO "letter" VALUES('afbd67f9619699cfe1988ad9','@ann:example.org',1803902404040000,NULL,'afbd67f9619699cfe1988ad9','',0,NULL);
INSERT INTO "letter" VALUES('c381e88f38c0c8fd8712b8bc','@bob:example.org',1803902404050000,NULL,'c381e88f38c0c8fd8712b8bc','',0,NULL);
INSERT INTO "letter" VALUES('ad45f23d3b1a11df587fd280','@cat:example.org',1803902404060000,NULL,'ad45f23d3b1a11df587fd280','',0,NULL);
INSERT INTO "letter" VALUES('6a8ac4ba05805975ed2f89d9','@dan:example.org',1803902404070000,NULL,'6a8ac4ba05805975ed2f89d9','',0,NULL);
INSERT INTO "letter" VALUES('e5446dd4552b82f6be3edc0a','@bob:example.org',1803902405090000,NULL,'e5446dd4552b82f6be3edc0a','',0,NULL);
INSERT INTO "letter" VALUES('81f9c1f66c0f3459f79b17ae','@ann:example.org',1803902405100000,NULL,'81f9c1f66c0f3459f79b17ae','',0,NULL);
INSERT INTO "letter" VALUES('f9341c68966baea148beab13','@cat:example.org',1803902406110000,NULL,'f9341c68966baea148beab13','',0,NULL);
INSERT INTO "letter" VALUES('da71144896c8da1964b2d2bc','@bob:example.org',1803902406120000,NULL,'da71144896c8da1964b2d2bc','',0,NULL);
INSERT INTO "letter" VALUES('aa2ca1af6a107b75677f6cbd','@dan:example.org',1803902407130000,NULL,'aa2ca1af6a107b75677f6cbd','',0,NULL);
INSERT INTO "letter" VALUES('bcfbb050acab1a6bc69d4bd8','@cat:example.org',1803902407140000,NULL,'bcfbb050acab1a6bc69d4bd8','',0,NULL);
INSERT INTO "letter" VALUES('29e821a4c74803e31ba16215','@ann:example.org',1803902408150000,NULL,'29e821a4c74803e31ba16215','',0,NULL);
INSERT INTO "letter" VALUES('78255d6807923986bb968a43','@dan:example.org',1803902408160000,NULL,'78255d6807923986bb968a43','',0,NULL);
INSERT INTO "letter" VALUES('9403560d97dae38d9d643c25','@ann:example.org',1803902409170000,NULL,'9403560d97dae38d9d643c25','',0,NULL);
INSERT INTO "letter" VALUES('0326324dfb695ffb3a1890c7','@bob:example.org',1803902409180000,NULL,'0326324dfb695ffb3a1890c7','',0,NULL);
INSERT INTO "letter" VALUES('678a5aa33b6fe5078c5fe8f8','@cat:example.org',1803902409190000,NULL,'678a5aa33b6fe5078c5fe8f8','',0,NULL);
INSERT INTO "letter" VALUES('e8e5b4617589a82b5a702cfa','@dan:example.org',1803902409200000,NULL,'e8e5b4617589a82b5a702cfa','',0,NULL);
INSERT INTO "letter" VALUES('83333218bd91a1b7f03edca7','@ann:example.org',1803902410220000,NULL,'83333218bd91a1b7f03edca7','',0,NULL);
INSERT INTO "letter" VALUES('f320cd576d14475b349aae90','@cat:example.org',1803902411230000,NULL,'f320cd576d14475b349aae90','',0,NULL);
INSERT INTO "letter" VALUES('f0e642f43328ad088ded3c96','@ann:example.org',1803902411240000,NULL,'f0e642f43328ad088ded3c96','',0,NULL);
INSERT INTO "letter" VALUES('0067dba8589890086a17b9af','@dan:example.org',1803902412250000,NULL,'0067dba8589890086a17b9af','',0,NULL);
INSERT INTO "letter" VALUES('99901c0475491bc354c56c9a','@cat:example.org',1803902412260000,NULL,'99901c0475491bc354c56c9a','',0,NULL);
INSERT INTO "letter" VALUES('2e47dc0e959f3a518cfe5cd1','@ann:example.org',1803902413270000,NULL,'2e47dc0e959f3a518cfe5cd1','',0,NULL);
INSERT INTO "letter" VALUES('ee52bdb6d1020a15d9ed17e3','@dan:example.org',1803902413280000,NULL,'ee52bdb6d1020a15d9ed17e3','',0,NULL);
INSERT INTO "letter" VALUES('44c5b4763fe31d0347fc816a','@cat:example.org',1803902414300000,NULL,'44c5b4763fe31d0347fc816a','',0,NULL);
INSERT INTO "letter" VALUES('2adf559a11cbc2884a5012dc','@ann:example.org',1803902414310000,NULL,'2adf559a11cbc2884a5012dc','',0,NULL);
INSERT INTO "letter" VALUES('a5f09e6345ddb87da81aa40a','@dan:example.org',1803902415320000,NULL,'a5f09e6345ddb87da81aa40a','',0,NULL);
INSERT INTO "letter" VALUES('1d3b993f79490eab7f1a355e','@cat:example.org',1803902415330000,NULL,'1d3b993f79490eab7f1a355e','',0,NULL);
INSERT INTO "letter" VALUES('4227de213023580ccbd3f5e0','@dan:example.org',1803902416340000,NULL,'4227de213023580ccbd3f5e0','',0,NULL);
INSERT INTO "letter" VALUES('65b675cd0492c4f539b21c95','@ann:example.org',1803902417360000,NULL,'65b675cd0492c4f539b21c95','',0,NULL);
INSERT INTO "letter" VALUES('819d7ca7b46108cc721754ef','@dan:example.org',1803902417370000,NULL,'819d7ca7b46108cc721754ef','',0,NULL);
INSERT INTO "letter" VALUES('a17a4340f9c08feffa1b1bf1','@cat:example.org',1803902418380000,NULL,'a17a4340f9c08feffa1b1bf1','',0,NULL);
INSERT INTO "letter" VALUES('07dbf924a6048457861e02ec','@ann:example.org',1803902418390000,NULL,'07dbf924a6048457861e02ec','',0,NULL);
INSERT INTO "letter" VALUES('6d21f4cda185cc8ea8ea37f7','@dan:example.org',1803902419400000,NULL,'6d21f4cda185cc8ea8ea37f7','',0,NULL);
INSERT INTO "letter" VALUES('0c250a03e023033d364e433f','@cat:example.org',1803902419410000,NULL,'0c250a03e023033d364e433f','',0,NULL);
INSERT INTO "letter" VALUES('8f8b2b83022bc32021615022','@ann:example.org',1803902420430000,NULL,'8f8b2b83022bc32021615022','',0,NULL);
INSERT INTO "letter" VALUES('e69bae29f652d00837b4000b','@dan:example.org',1803902420440000,NULL,'e69bae29f652d00837b4000b','',0,NULL);
INSERT INTO "letter" VALUES('c7af3626f9495568deb0e066','@ann:example.org',1803902421450000,NULL,'c7af3626f9495568deb0e066','',0,NULL);
INSERT INTO "letter" VALUES('7e0ab2ed31b1c27e976699cc','@ann:example.org',1803902422470000,NULL,'7e0ab2ed31b1c27e976699cc','',0,NULL);
INSERT INTO "letter" VALUES('04673b757ff2e341810d2e30','@bob:example.org',1803902422480000,NULL,'04673b757ff2e341810d2e30','',0,NULL);
INSERT INTO "letter" VALUES('282ee0bc04a1bde44806aa81','@cat:example.org',1803902422490000,NULL,'282ee0bc04a1bde44806aa81','',0,NULL);
INSERT INTO "letter" VALUES('2298bdb1c85f0d46903715c8','@dan:example.org',1803902422500000,NULL,'2298bdb1c85f0d46903715c8','',0,NULL);
INSERT INTO "letter" VALUES('c52f4fbe8d19821f947810d8','@ann:example.org',1803902426550000,NULL,'c52f4fbe8d19821f947810d8','',0,NULL);
INSERT INTO "letter" VALUES('fdc1786bddbd358f6156c4df','@bob:example.org',1803902426560000,NULL,'fdc1786bddbd358f6156c4df','',0,NULL);
INSERT INTO "letter" VALUES('96605d959d7cd4f61d5c4825','@cat:example.org',1803902426570000,NULL,'96605d959d7cd4f61d5c4825','',0,NULL);
INSERT INTO "letter" VALUES('90e32e82394553538cdece75','@dan:example.org',1803902426580000,NULL,'90e32e82394553538cdece75','',0,NULL);
INSERT INTO "letter" VALUES('0bb662a8c979cb061b943cfc','@bob:example.org',1803902427600000,NULL,'0bb662a8c979cb061b943cfc','',0,NULL);
INSERT INTO "letter" VALUES('69dd649317788b9503b96d91','@ann:example.org',1803902427610000,NULL,'69dd649317788b9503b96d91','',0,NULL);
INSERT INTO "letter" VALUES('c91752a33d589cab301ba988','@bob:example.org',1803902428620000,NULL,'c91752a33d589cab301ba988','',0,NULL);
INSERT INTO "letter" VALUES('ae4ecf4b2ad9a40a736ebf51','@dan:example.org',1803902428630000,NULL,'ae4ecf4b2ad9a40a736ebf51','',0,NULL);
INSERT INTO "letter" VALUES('f6f62c28e927db486f62e63a','@ann:example.org',1803902428640000,NULL,'f6f62c28e927db486f62e63a','',0,NULL);
INSERT INTO "letter" VALUES('51423286a6ecc31f35263b45','@ann:example.org',1803902429660000,NULL,'51423286a6ecc31f35263b45','',0,NULL);
INSERT INTO "letter" VALUES('b9fad67e4ba927c3ecf45ccb','@bob:example.org',1803902429670000,NULL,'b9fad67e4ba927c3ecf45ccb','',0,NULL);
INSERT INTO "letter" VALUES('106ee2ab101e75eb6607b615','@cat:example.org',1803902429680000,NULL,'106ee2ab101e75eb6607b615','',0,NULL);
INSERT INTO "letter" VALUES('40041e001c823d9e74b31bfb','@dan:example.org',1803902429690000,NULL,'40041e001c823d9e74b31bfb','',0,NULL);
INSERT INTO "letter" VALUES('3534ccae8aa672352ee7af97','@cat:example.org',1803902430710000,NULL,'3534ccae8aa672352ee7af97','',0,NULL);
INSERT INTO "letter" VALUES('16e3e38047e1a38bd1ea0418','@ann:example.org',1803902431720000,NULL,'16e3e38047e1a38bd1ea0418','',0,NULL);
INSERT INTO "letter" VALUES('56c11669a4ba316193090287','@ann:example.org',1803902432730000,NULL,'56c11669a4ba316193090287','',0,NULL);
INSERT INTO "letter" VALUES('2fd2f79253c617eb0a826695','@cat:example.org',1803902432740000,NULL,'2fd2f79253c617eb0a826695','',0,NULL);
INSERT INTO "letter" VALUES('3eefe7344d84e990ebddb098','@dan:example.org',1803902432750000,NULL,'3eefe7344d84e990ebddb098','',0,NULL);
INSERT INTO "letter" VALUES('fe56b1e574a066257bc36d97','@eve:example.org',1803902465050000,NULL,'fe56b1e574a066257bc36d97','',0,NULL);
INSERT INTO "letter" VALUES('f92d470bd1d2384c9dc2b5d1','@fay:example.org',1803902465060000,NULL,'f92d470bd1d2384c9dc2b5d1','',0,NULL);
INSERT INTO "letter" VALUES('e2164371392021080260d2cc','@hal:example.org',1803902465070000,NULL,'e2164371392021080260d2cc','',0,NULL);
INSERT INTO "letter" VALUES('481ffa498b0f441e8e55e385','@gus:example.org',1803902465080000,NULL,'481ffa498b0f441e8e55e385','',0,NULL);
INSERT INTO "letter" VALUES('a64108e79ea089170161afd8','@eve:example.org',1803902466100000,NULL,'a64108e79ea089170161afd8','',0,NULL);
CREATE TABLE memo (
	topic VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (topic, "key")
);
INSERT INTO "memo" VALUES('heard','mail','2027-03-01T12:00:33.760000+00:00');
INSERT INTO "memo" VALUES('heard','matrix','2027-03-01T12:00:33.760000+00:00');
INSERT INTO "memo" VALUES('clock','ahead','33.76');
INSERT INTO "memo" VALUES('clock','stepped at','2027-03-01T12:00:33.760000+00:00');
CREATE TABLE notice (
	id INTEGER NOT NULL, 
	channel VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	private BOOLEAN NOT NULL, 
	queued_at BIGINT NOT NULL, 
	wake_at BIGINT, 
	rank_at BIGINT, 
	letter_id VARCHAR, 
	body VARCHAR NOT NULL, held BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "notice" VALUES(1,'matrix','@ann:example.org',1,1803902433760000,1803902433760000,1803902493760000,NULL,'{"channel":"matrix","address":"@ann:example.org","table":null,"notes":[{"topic":"standing","what":"full","facts":{"table":"maple","teams":[["Ann","Cat"],["Bob","Dan"]],"scores":[0,0],"target":11,"me":"Ann","team":0,"paused":false,"asleep":false,"absent":[],"hands":[{"letter":"w","phase":"bid","dealer":"Dan","waiting":["Ann"],"waits_for_reader":true,"bids":[],"bidder":null,"bidders":null,"bid":0,"trump":null,"stock":0,"taken":[0,0],"trick":[]},{"letter":"x","phase":"bid","dealer":"Ann","waiting":["Bob"],"waits_for_reader":false,"bids":[],"bidder":null,"bidders":null,"bid":0,"trump":null,"stock":0,"taken":[0,0],"trick":[]}]},"role":"plain"}],"urgency":1,"standing":false,"kind":"private","look":null,"proposal":"","farewell":false}',0);
CREATE TABLE outage (
	id INTEGER NOT NULL, 
	channel VARCHAR NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "outage" VALUES(1,'matrix',1803902400000000,1803902400000000);
INSERT INTO "outage" VALUES(2,'mail',1803902400000000,1803902400000000);
INSERT INTO "outage" VALUES(3,'matrix',1803902433760000,1803902400000000);
INSERT INTO "outage" VALUES(4,'mail',1803902433760000,1803902400000000);
CREATE TABLE person (
	id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "person" VALUES('@ann:example.org','{"id":"@ann:example.org","channel":"matrix","name":"Ann","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:00:33.760000Z","misunderstood":0,"refused":0,"last_said":null,"taught":["bid","trump","stock","play"],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":{"room":"!room:example.org","at":"2027-03-01T12:00:32.720000Z"},"knows_say":false}');
INSERT INTO "person" VALUES('@bob:example.org','{"id":"@bob:example.org","channel":"matrix","name":"Bob","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:00:32.720000Z","misunderstood":0,"refused":0,"last_said":null,"taught":["bid"],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":null,"knows_say":false}');
INSERT INTO "person" VALUES('@cat:example.org','{"id":"@cat:example.org","channel":"matrix","name":"Cat","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:00:30.700000Z","misunderstood":0,"refused":0,"last_said":{"text":"None w bid 5-7 hearts","target":null,"at":"2027-03-01T12:00:30.700000Z","id":"$30"},"taught":["bid","play"],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":{"room":"!room:example.org","at":"2027-03-01T12:00:32.720000Z"},"knows_say":false}');
INSERT INTO "person" VALUES('@dan:example.org','{"id":"@dan:example.org","channel":"matrix","name":"Dan","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:00:26.540000Z","misunderstood":0,"refused":0,"last_said":null,"taught":["bid","play"],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":{"room":"!room:example.org","at":"2027-03-01T12:00:32.720000Z"},"knows_say":false}');
INSERT INTO "person" VALUES('@eve:example.org','{"id":"@eve:example.org","channel":"matrix","name":"Eve","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:01:06.090000Z","wrote_at":"2027-03-01T12:01:06.090000Z","misunderstood":0,"refused":0,"last_said":null,"taught":["bid"],"taught_elsewhere":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@fay:example.org','{"id":"@fay:example.org","channel":"matrix","name":"Fay","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:01:02.010000Z","wrote_at":"2027-03-01T12:01:02.010000Z","misunderstood":0,"refused":0,"last_said":null,"taught":[],"taught_elsewhere":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@gus:example.org','{"id":"@gus:example.org","channel":"matrix","name":"Gus","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:01:03.020000Z","wrote_at":"2027-03-01T12:01:03.020000Z","misunderstood":0,"refused":0,"last_said":null,"taught":[],"taught_elsewhere":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@hal:example.org','{"id":"@hal:example.org","channel":"matrix","name":"Hal","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:01:04.030000Z","wrote_at":"2027-03-01T12:01:04.030000Z","misunderstood":0,"refused":0,"last_said":null,"taught":[],"taught_elsewhere":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
CREATE TABLE result (
	table_id VARCHAR NOT NULL, 
	room VARCHAR, 
	league VARCHAR, 
	ended_at BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "result" VALUES('1e2feb89414c343c1027c4d1','!room:example.org',NULL,1803902422460000,'{"table":"1e2feb89414c343c1027c4d1","name":"maple","room":"!room:example.org","league":null,"ended_at":"2027-03-01T12:00:22.460000Z","rules":{"target":1,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":0},"kind":"people","names":["Ann","Bob","Cat","Dan"],"robots":[null,null,null,null],"players":[{"person":"@ann:example.org","seat":0,"has_left":false,"made":1,"were_set":0,"moons":0,"moons_made":0},{"person":"@bob:example.org","seat":1,"has_left":false,"made":0,"were_set":0,"moons":0,"moons_made":0},{"person":"@cat:example.org","seat":2,"has_left":false,"made":0,"were_set":0,"moons":0,"moons_made":0},{"person":"@dan:example.org","seat":3,"has_left":false,"made":0,"were_set":0,"moons":0,"moons_made":0}],"scores":[6,3],"hands":1,"winner":0,"resigned":false}');
CREATE TABLE seat (
	table_id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	live BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','@ann:example.org',0);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','@bob:example.org',0);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','@cat:example.org',0);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','@dan:example.org',0);
INSERT INTO "seat" VALUES('88c9da8aafe673f6d6730839','@ann:example.org',1);
INSERT INTO "seat" VALUES('88c9da8aafe673f6d6730839','@bob:example.org',1);
INSERT INTO "seat" VALUES('88c9da8aafe673f6d6730839','@cat:example.org',1);
INSERT INTO "seat" VALUES('88c9da8aafe673f6d6730839','@dan:example.org',1);
INSERT INTO "seat" VALUES('d82e3ed6bcaf0c20b1d8fbc7','@eve:example.org',1);
INSERT INTO "seat" VALUES('d82e3ed6bcaf0c20b1d8fbc7','@fay:example.org',1);
INSERT INTO "seat" VALUES('d82e3ed6bcaf0c20b1d8fbc7','@hal:example.org',1);
INSERT INTO "seat" VALUES('d82e3ed6bcaf0c20b1d8fbc7','@gus:example.org',1);
INSERT INTO "seat" VALUES('ffb91fd80f2c7bfcb779e1eb','@eve:example.org',1);
CREATE TABLE shown (
	id INTEGER NOT NULL, 
	letter_id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	deal INTEGER, 
	step INTEGER, 
	refilled BOOLEAN NOT NULL, 
	at BIGINT NOT NULL, takebacks INTEGER DEFAULT '0' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "shown" VALUES(1,'afbd67f9619699cfe1988ad9','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404040000,0);
INSERT INTO "shown" VALUES(2,'afbd67f9619699cfe1988ad9','@ann:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902404040000,0);
INSERT INTO "shown" VALUES(3,'c381e88f38c0c8fd8712b8bc','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404050000,0);
INSERT INTO "shown" VALUES(4,'c381e88f38c0c8fd8712b8bc','@bob:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404050000,0);
INSERT INTO "shown" VALUES(5,'ad45f23d3b1a11df587fd280','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404060000,0);
INSERT INTO "shown" VALUES(6,'ad45f23d3b1a11df587fd280','@cat:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404060000,0);
INSERT INTO "shown" VALUES(7,'6a8ac4ba05805975ed2f89d9','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404070000,0);
INSERT INTO "shown" VALUES(8,'6a8ac4ba05805975ed2f89d9','@dan:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404070000,0);
INSERT INTO "shown" VALUES(9,'e5446dd4552b82f6be3edc0a','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902405090000,0);
INSERT INTO "shown" VALUES(10,'e5446dd4552b82f6be3edc0a','@bob:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902405090000,0);
INSERT INTO "shown" VALUES(11,'81f9c1f66c0f3459f79b17ae','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902405100000,0);
INSERT INTO "shown" VALUES(12,'f9341c68966baea148beab13','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902406110000,0);
INSERT INTO "shown" VALUES(13,'f9341c68966baea148beab13','@cat:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902406110000,0);
INSERT INTO "shown" VALUES(14,'da71144896c8da1964b2d2bc','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902406120000,0);
INSERT INTO "shown" VALUES(15,'aa2ca1af6a107b75677f6cbd','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902407130000,0);
INSERT INTO "shown" VALUES(16,'aa2ca1af6a107b75677f6cbd','@dan:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902407130000,0);
INSERT INTO "shown" VALUES(17,'bcfbb050acab1a6bc69d4bd8','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902407140000,0);
INSERT INTO "shown" VALUES(18,'29e821a4c74803e31ba16215','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902408150000,0);
INSERT INTO "shown" VALUES(19,'29e821a4c74803e31ba16215','@ann:example.org','1e2feb89414c343c1027c4d1',0,1,0,1803902408150000,0);
INSERT INTO "shown" VALUES(20,'78255d6807923986bb968a43','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902408160000,0);
INSERT INTO "shown" VALUES(21,'9403560d97dae38d9d643c25','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902409170000,0);
INSERT INTO "shown" VALUES(22,'9403560d97dae38d9d643c25','@ann:example.org','1e2feb89414c343c1027c4d1',0,2,1,1803902409170000,0);
INSERT INTO "shown" VALUES(23,'0326324dfb695ffb3a1890c7','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902409180000,0);
INSERT INTO "shown" VALUES(24,'0326324dfb695ffb3a1890c7','@bob:example.org','1e2feb89414c343c1027c4d1',0,NULL,1,1803902409180000,0);
INSERT INTO "shown" VALUES(25,'678a5aa33b6fe5078c5fe8f8','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902409190000,0);
INSERT INTO "shown" VALUES(26,'678a5aa33b6fe5078c5fe8f8','@cat:example.org','1e2feb89414c343c1027c4d1',0,NULL,1,1803902409190000,0);
INSERT INTO "shown" VALUES(27,'e8e5b4617589a82b5a702cfa','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902409200000,0);
INSERT INTO "shown" VALUES(28,'e8e5b4617589a82b5a702cfa','@dan:example.org','1e2feb89414c343c1027c4d1',0,NULL,1,1803902409200000,0);
INSERT INTO "shown" VALUES(29,'83333218bd91a1b7f03edca7','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902410220000,0);
INSERT INTO "shown" VALUES(30,'83333218bd91a1b7f03edca7','@ann:example.org','1e2feb89414c343c1027c4d1',0,3,1,1803902410220000,0);
INSERT INTO "shown" VALUES(31,'f320cd576d14475b349aae90','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902411230000,0);
INSERT INTO "shown" VALUES(32,'f320cd576d14475b349aae90','@cat:example.org','1e2feb89414c343c1027c4d1',0,1,1,1803902411230000,0);
INSERT INTO "shown" VALUES(33,'f0e642f43328ad088ded3c96','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902411240000,0);
INSERT INTO "shown" VALUES(34,'0067dba8589890086a17b9af','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902412250000,0);
INSERT INTO "shown" VALUES(35,'0067dba8589890086a17b9af','@dan:example.org','1e2feb89414c343c1027c4d1',0,1,1,1803902412250000,0);
INSERT INTO "shown" VALUES(36,'99901c0475491bc354c56c9a','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902412260000,0);
INSERT INTO "shown" VALUES(37,'2e47dc0e959f3a518cfe5cd1','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902413270000,0);
INSERT INTO "shown" VALUES(38,'2e47dc0e959f3a518cfe5cd1','@ann:example.org','1e2feb89414c343c1027c4d1',0,4,1,1803902413270000,0);
INSERT INTO "shown" VALUES(39,'ee52bdb6d1020a15d9ed17e3','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902413280000,0);
INSERT INTO "shown" VALUES(40,'44c5b4763fe31d0347fc816a','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902414300000,0);
INSERT INTO "shown" VALUES(41,'44c5b4763fe31d0347fc816a','@cat:example.org','1e2feb89414c343c1027c4d1',0,2,1,1803902414300000,0);
INSERT INTO "shown" VALUES(42,'2adf559a11cbc2884a5012dc','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902414310000,0);
INSERT INTO "shown" VALUES(43,'a5f09e6345ddb87da81aa40a','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902415320000,0);
INSERT INTO "shown" VALUES(44,'a5f09e6345ddb87da81aa40a','@dan:example.org','1e2feb89414c343c1027c4d1',0,2,1,1803902415320000,0);
INSERT INTO "shown" VALUES(45,'1d3b993f79490eab7f1a355e','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902415330000,0);
INSERT INTO "shown" VALUES(46,'4227de213023580ccbd3f5e0','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902416340000,0);
INSERT INTO "shown" VALUES(47,'4227de213023580ccbd3f5e0','@dan:example.org','1e2feb89414c343c1027c4d1',0,3,1,1803902416340000,0);
INSERT INTO "shown" VALUES(48,'65b675cd0492c4f539b21c95','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902417360000,0);
INSERT INTO "shown" VALUES(49,'65b675cd0492c4f539b21c95','@ann:example.org','1e2feb89414c343c1027c4d1',0,5,1,1803902417360000,0);
INSERT INTO "shown" VALUES(50,'819d7ca7b46108cc721754ef','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902417370000,0);
INSERT INTO "shown" VALUES(51,'a17a4340f9c08feffa1b1bf1','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902418380000,0);
INSERT INTO "shown" VALUES(52,'a17a4340f9c08feffa1b1bf1','@cat:example.org','1e2feb89414c343c1027c4d1',0,3,1,1803902418380000,0);
INSERT INTO "shown" VALUES(53,'07dbf924a6048457861e02ec','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902418390000,0);
INSERT INTO "shown" VALUES(54,'6d21f4cda185cc8ea8ea37f7','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902419400000,0);
INSERT INTO "shown" VALUES(55,'6d21f4cda185cc8ea8ea37f7','@dan:example.org','1e2feb89414c343c1027c4d1',0,4,1,1803902419400000,0);
INSERT INTO "shown" VALUES(56,'0c250a03e023033d364e433f','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902419410000,0);
INSERT INTO "shown" VALUES(57,'8f8b2b83022bc32021615022','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902420430000,0);
INSERT INTO "shown" VALUES(58,'8f8b2b83022bc32021615022','@ann:example.org','1e2feb89414c343c1027c4d1',0,6,1,1803902420430000,0);
INSERT INTO "shown" VALUES(59,'e69bae29f652d00837b4000b','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902420440000,0);
INSERT INTO "shown" VALUES(60,'c7af3626f9495568deb0e066','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902421450000,0);
INSERT INTO "shown" VALUES(61,'c7af3626f9495568deb0e066','@ann:example.org','1e2feb89414c343c1027c4d1',0,7,1,1803902421450000,0);
INSERT INTO "shown" VALUES(62,'7e0ab2ed31b1c27e976699cc','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422470000,0);
INSERT INTO "shown" VALUES(63,'04673b757ff2e341810d2e30','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422480000,0);
INSERT INTO "shown" VALUES(64,'282ee0bc04a1bde44806aa81','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422490000,0);
INSERT INTO "shown" VALUES(65,'2298bdb1c85f0d46903715c8','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422500000,0);
INSERT INTO "shown" VALUES(66,'c52f4fbe8d19821f947810d8','@ann:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902426550000,0);
INSERT INTO "shown" VALUES(67,'c52f4fbe8d19821f947810d8','@ann:example.org','88c9da8aafe673f6d6730839',0,0,0,1803902426550000,0);
INSERT INTO "shown" VALUES(68,'c52f4fbe8d19821f947810d8','@ann:example.org','88c9da8aafe673f6d6730839',1,NULL,0,1803902426550000,0);
INSERT INTO "shown" VALUES(69,'fdc1786bddbd358f6156c4df','@bob:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902426560000,0);
INSERT INTO "shown" VALUES(70,'fdc1786bddbd358f6156c4df','@bob:example.org','88c9da8aafe673f6d6730839',0,NULL,0,1803902426560000,0);
INSERT INTO "shown" VALUES(71,'fdc1786bddbd358f6156c4df','@bob:example.org','88c9da8aafe673f6d6730839',1,0,0,1803902426560000,0);
INSERT INTO "shown" VALUES(72,'96605d959d7cd4f61d5c4825','@cat:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902426570000,0);
INSERT INTO "shown" VALUES(73,'96605d959d7cd4f61d5c4825','@cat:example.org','88c9da8aafe673f6d6730839',0,NULL,0,1803902426570000,0);
INSERT INTO "shown" VALUES(74,'96605d959d7cd4f61d5c4825','@cat:example.org','88c9da8aafe673f6d6730839',1,NULL,0,1803902426570000,0);
INSERT INTO "shown" VALUES(75,'90e32e82394553538cdece75','@dan:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902426580000,0);
INSERT INTO "shown" VALUES(76,'90e32e82394553538cdece75','@dan:example.org','88c9da8aafe673f6d6730839',0,NULL,0,1803902426580000,0);
INSERT INTO "shown" VALUES(77,'90e32e82394553538cdece75','@dan:example.org','88c9da8aafe673f6d6730839',1,NULL,0,1803902426580000,0);
INSERT INTO "shown" VALUES(78,'0bb662a8c979cb061b943cfc','@bob:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902427600000,0);
INSERT INTO "shown" VALUES(79,'0bb662a8c979cb061b943cfc','@bob:example.org','88c9da8aafe673f6d6730839',0,0,0,1803902427600000,0);
INSERT INTO "shown" VALUES(80,'0bb662a8c979cb061b943cfc','@bob:example.org','88c9da8aafe673f6d6730839',1,0,0,1803902427600000,0);
INSERT INTO "shown" VALUES(81,'69dd649317788b9503b96d91','@ann:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902427610000,0);
INSERT INTO "shown" VALUES(82,'c91752a33d589cab301ba988','@bob:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902428620000,0);
INSERT INTO "shown" VALUES(83,'ae4ecf4b2ad9a40a736ebf51','@dan:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902428630000,0);
INSERT INTO "shown" VALUES(84,'f6f62c28e927db486f62e63a','@ann:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902428640000,0);
INSERT INTO "shown" VALUES(85,'51423286a6ecc31f35263b45','@ann:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902429660000,0);
INSERT INTO "shown" VALUES(86,'51423286a6ecc31f35263b45','@ann:example.org','88c9da8aafe673f6d6730839',0,0,0,1803902429660000,1);
INSERT INTO "shown" VALUES(87,'b9fad67e4ba927c3ecf45ccb','@bob:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902429670000,0);
INSERT INTO "shown" VALUES(88,'b9fad67e4ba927c3ecf45ccb','@bob:example.org','88c9da8aafe673f6d6730839',0,NULL,0,1803902429670000,1);
INSERT INTO "shown" VALUES(89,'b9fad67e4ba927c3ecf45ccb','@bob:example.org','88c9da8aafe673f6d6730839',1,0,0,1803902429670000,0);
INSERT INTO "shown" VALUES(90,'106ee2ab101e75eb6607b615','@cat:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902429680000,0);
INSERT INTO "shown" VALUES(91,'106ee2ab101e75eb6607b615','@cat:example.org','88c9da8aafe673f6d6730839',0,NULL,0,1803902429680000,1);
INSERT INTO "shown" VALUES(92,'40041e001c823d9e74b31bfb','@dan:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902429690000,0);
INSERT INTO "shown" VALUES(93,'40041e001c823d9e74b31bfb','@dan:example.org','88c9da8aafe673f6d6730839',0,NULL,0,1803902429690000,1);
INSERT INTO "shown" VALUES(94,'3534ccae8aa672352ee7af97','@cat:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902430710000,0);
INSERT INTO "shown" VALUES(95,'16e3e38047e1a38bd1ea0418','@ann:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902431720000,0);
INSERT INTO "shown" VALUES(96,'56c11669a4ba316193090287','@ann:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902432730000,0);
INSERT INTO "shown" VALUES(97,'2fd2f79253c617eb0a826695','@cat:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902432740000,0);
INSERT INTO "shown" VALUES(98,'3eefe7344d84e990ebddb098','@dan:example.org','88c9da8aafe673f6d6730839',NULL,NULL,0,1803902432750000,0);
INSERT INTO "shown" VALUES(99,'fe56b1e574a066257bc36d97','@eve:example.org','d82e3ed6bcaf0c20b1d8fbc7',NULL,NULL,0,1803902465050000,0);
INSERT INTO "shown" VALUES(100,'fe56b1e574a066257bc36d97','@eve:example.org','d82e3ed6bcaf0c20b1d8fbc7',0,0,0,1803902465050000,0);
INSERT INTO "shown" VALUES(101,'f92d470bd1d2384c9dc2b5d1','@fay:example.org','d82e3ed6bcaf0c20b1d8fbc7',NULL,NULL,0,1803902465060000,0);
INSERT INTO "shown" VALUES(102,'f92d470bd1d2384c9dc2b5d1','@fay:example.org','d82e3ed6bcaf0c20b1d8fbc7',0,NULL,0,1803902465060000,0);
INSERT INTO "shown" VALUES(103,'e2164371392021080260d2cc','@hal:example.org','d82e3ed6bcaf0c20b1d8fbc7',NULL,NULL,0,1803902465070000,0);
INSERT INTO "shown" VALUES(104,'e2164371392021080260d2cc','@hal:example.org','d82e3ed6bcaf0c20b1d8fbc7',0,NULL,0,1803902465070000,0);
INSERT INTO "shown" VALUES(105,'481ffa498b0f441e8e55e385','@gus:example.org','d82e3ed6bcaf0c20b1d8fbc7',NULL,NULL,0,1803902465080000,0);
INSERT INTO "shown" VALUES(106,'481ffa498b0f441e8e55e385','@gus:example.org','d82e3ed6bcaf0c20b1d8fbc7',0,NULL,0,1803902465080000,0);
INSERT INTO "shown" VALUES(107,'a64108e79ea089170161afd8','@eve:example.org','ffb91fd80f2c7bfcb779e1eb',NULL,NULL,0,1803902466100000,0);
INSERT INTO "shown" VALUES(108,'a64108e79ea089170161afd8','@eve:example.org','ffb91fd80f2c7bfcb779e1eb',0,0,0,1803902466100000,0);
CREATE TABLE waiting (
	id INTEGER NOT NULL, 
	message VARCHAR NOT NULL, 
	tables VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE INDEX ix_card_table_busy ON card_table (busy);
CREATE INDEX ix_card_table_held ON card_table (held);
CREATE INDEX ix_card_table_due_at ON card_table (due_at);
CREATE INDEX ix_card_table_name ON card_table (name, live);
CREATE INDEX ix_card_table_room ON card_table (room, live);
CREATE INDEX ix_seat_person ON seat (person, live);
CREATE INDEX ix_inbox_received_at ON inbox (received_at);
CREATE INDEX ix_notice_address ON notice (address);
CREATE INDEX ix_notice_wake_at ON notice (wake_at);
CREATE INDEX ix_letter_handle ON letter (handle);
CREATE INDEX ix_letter_address ON letter (address);
CREATE INDEX ix_letter_sealed_at ON letter (sealed_at);
CREATE INDEX ix_shown_letter_id ON shown (letter_id);
CREATE INDEX ix_shown_hand ON shown (person, table_id, deal);
CREATE INDEX ix_shown_time ON shown (person, at);
CREATE INDEX ix_outage_ended_at ON outage (ended_at);
CREATE INDEX ix_notice_rank ON notice (channel, held, rank_at, id);
CREATE INDEX ix_notice_wake ON notice (channel, wake_at);
CREATE INDEX ix_letter_picture_handle ON letter (picture_handle);
CREATE INDEX ix_league_held ON league (held);
CREATE INDEX ix_league_room ON league (room);
CREATE INDEX ix_league_live ON league (live);
CREATE INDEX ix_league_due_at ON league (due_at);
CREATE INDEX ix_challenge_due_at ON challenge (due_at);
CREATE INDEX ix_challenge_room ON challenge (room);
CREATE INDEX ix_challenge_live ON challenge (live);
CREATE INDEX ix_challenge_held ON challenge (held);
CREATE INDEX ix_entrant_person ON entrant (person);
CREATE INDEX ix_result_league ON result (league);
CREATE INDEX ix_result_room ON result (room, ended_at);
COMMIT;
