BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0002');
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
INSERT INTO "card_table" VALUES('d76d4330f1446beab0c11fde','maple','!room:example.org',0,0,0,NULL,1803902422450000,'{"id":"d76d4330f1446beab0c11fde","name":"maple","channel":"matrix","room":"!room:example.org","shut_out":false,"muted":false,"opener":"@ann:example.org","options":{"rules":{"target":1,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on"},"hands":1,"limit":"P3D","hints":true},"seed":"c6a5387777330bdbd7210dff076ce2ef87b0b125ec1d7da0a6eb8c9ebd69fe29","cuts":["fc4d602aa16170b89bda4c70d75d89e6183b14f994516aa7b3e032c3f18cbb4e","fe5fc5a67987b8b69b9e7ad38544df2a0b96b32370a14b679e9c3675dfb34643","8237f5502e21c9b92304abaa68f4ad1e2814264cfc72663f178e31089e0d7f9b"],"rematch_of":null,"stage":"over","seats":[{"name":"Ann","person":"@ann:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Bob","person":"@bob:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Cat","person":"@cat:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Dan","person":"@dan:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null}],"deals":[{"number":0,"dealer":3,"deck":"JD 7H QD 3D KS 8D 6H 9S 5S 8C 2S QC 4S 3C 4D QS 10D 3H 4C JH 5C 2H KC 10H 2D JS 5D 4H 6S 6D 7C HJ KD KH 3S 9H AC AS 9D 7D 7S AD JC QH 8H AH 8S 10S 5H LJ 6C 9C 10C 2C","moves":[[0,"bid 5"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"trump D"],[0,"keep"],[0,"play 8D"],[1,"play 4D"],[2,"play 5D"],[3,"play HJ"],[3,"play 6D"],[0,"play LJ"],[1,"play 7D"],[2,"play 2D"],[0,"play QD"],[1,"play 9D"],[2,"play JH"],[3,"play KD"],[0,"play JD"],[1,"play 10D"],[2,"play AD"]],"line":{"pitcher":0,"bid":5,"taken":[8,2],"made":true,"scores":[5,2],"winner":0},"holders":{"@ann:example.org":0,"@bob:example.org":1,"@cat:example.org":2,"@dan:example.org":3},"turns":{},"orders":{}}],"winner":0,"resigned":null,"active_at":"2027-03-01T12:00:22.450000Z","caused_at":null,"paused":false,"paused_by":null,"asleep":false,"stopped_at":null,"stuck_at":null,"vote":null,"errands":[],"news":[]}');
INSERT INTO "card_table" VALUES('fefaf558b86d152d454cfe2b','maple','!room:example.org',1,0,0,1804032026490000,1803902423460000,'{"id":"fefaf558b86d152d454cfe2b","name":"maple","channel":"matrix","room":"!room:example.org","shut_out":false,"muted":false,"opener":"@ann:example.org","options":{"rules":{"target":8,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on"},"hands":2,"limit":"P3D","hints":true},"seed":"2e45282aa66e12779fc32bb570e9dc059621787d28f745873212c44f07123c8d","cuts":["9c57e5a9707acc19f9c2bff6db3f74e7a898e9e95064f852b6501abda75b6205","710d47350209c0f645e39d602f361641127e3c1509bdcb4de76a330960aa3a95","cacb3ebb9daea349b98ecba89f0a89f62e4973b77eea3be2521cc61625c88301"],"rematch_of":null,"stage":"playing","seats":[{"name":"Ann","person":"@ann:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[{"topic":"story","what":"moves","facts":{"letter":"w","events":[{"kind":"bid","seat":0,"number":5,"cards":[],"suit":null,"name":"Ann"}]}}],"awaits_news":false,"left_some":false,"owed":null},{"name":"Bob","person":"@bob:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Cat","person":"@cat:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[{"topic":"story","what":"moves","facts":{"letter":"w","events":[{"kind":"bid","seat":0,"number":5,"cards":[],"suit":null,"name":"Ann"}]}}],"awaits_news":false,"left_some":false,"owed":null},{"name":"Dan","person":"@dan:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[{"topic":"story","what":"moves","facts":{"letter":"w","events":[{"kind":"bid","seat":0,"number":5,"cards":[],"suit":null,"name":"Ann"}]}}],"awaits_news":false,"left_some":false,"owed":null}],"deals":[{"number":0,"dealer":3,"deck":"2D JH 7C 6S QC 3S KH 8S LJ 4H 2H 5D 3C 5C JD 5H 7D 10H 8D 6C 4D 2S 8C 7S 9C 4C JC AH 8H 10S JS 6D 9S AC 10C KS AD QD HJ KC 9H AS 7H 6H KD 4S 10D 5S 2C QS 9D 3D QH 3H","moves":[[0,"bid 5"]],"line":null,"holders":{"@ann:example.org":0,"@bob:example.org":1,"@cat:example.org":2,"@dan:example.org":3},"turns":{"1":{"step":0,"opened_at":"2027-03-01T12:00:28.550000Z","asked_at":"2027-03-01T12:00:28.550000Z","ask_again":false,"stops":[],"kept_hours":null,"may_pause":true,"reminders":1,"reminded_at":"2027-03-02T00:00:26.490000Z","warned_at":null,"overdue":false,"moon_asked_at":null,"lapse":null}},"orders":{"2":{"bid":{"amounts":[5,7]},"trump":"H","play":null,"auto":false},"0":{"bid":null,"trump":null,"play":null,"auto":false}}},{"number":1,"dealer":0,"deck":"9D 3H 5C 7H KH 10D 5S AC JH JS 7D QC 5H 7S AD 10H JC KD QH 4H 7C 2D 8C 9S 2H AH KC 9C 6S 6C LJ 8H KS 10S 6D 2C 10C QD 8D 3S 4S QS HJ 3D AS 9H 5D JD 3C 2S 6H 4D 4C 8S","moves":[],"line":null,"holders":{"@ann:example.org":0,"@bob:example.org":1,"@cat:example.org":2,"@dan:example.org":3},"turns":{"1":{"step":0,"opened_at":"2027-03-01T12:00:26.490000Z","asked_at":"2027-03-01T12:00:26.490000Z","ask_again":false,"stops":[],"kept_hours":null,"may_pause":true,"reminders":1,"reminded_at":"2027-03-02T00:00:26.490000Z","warned_at":null,"overdue":false,"moon_asked_at":null,"lapse":null}},"orders":{}}],"winner":null,"resigned":null,"active_at":"2027-03-02T01:00:31.600000Z","caused_at":null,"paused":false,"paused_by":null,"asleep":false,"stopped_at":null,"stuck_at":null,"vote":{"kind":"resign","seat":1,"asked_at":"2027-03-02T01:00:29.570000Z","waiting":["@dan:example.org"]},"errands":[],"news":[]}');
INSERT INTO "card_table" VALUES('28b604bfe9eb5755dadef4e7','birch',NULL,1,0,0,1803992430590000,1803949230590000,'{"id":"28b604bfe9eb5755dadef4e7","name":"birch","channel":"mail","room":null,"shut_out":false,"muted":false,"opener":"gran@example.org","options":{"rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on"},"hands":1,"limit":"P3D","hints":true},"seed":"404602d07f0de0a14d0167e9fb218ac1bdb3e4fa4283de5c980d23d2988700ad","cuts":[],"rematch_of":null,"stage":"playing","seats":[{"name":"Gran","person":"gran@example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Robot Rosie","person":null,"robot":"club","guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Robot Otto","person":null,"robot":"club","guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Robot Ivy","person":null,"robot":"club","guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null}],"deals":[{"number":0,"dealer":3,"deck":"10D 4S 4D QH 6C AD QS QD AC JC KD 5C KS 2D AH 7H 3H JH 10H 2S 2H 7C 2C JS 4C 9S QC 7D 8H 10S 6S HJ LJ 5S JD KC 9C 4H 10C 5H AS 8C 5D 8D 9D 8S 3C 9H 6D 6H 7S 3D KH 3S","moves":[],"line":null,"holders":{"gran@example.org":0},"turns":{"0":{"step":0,"opened_at":"2027-03-02T01:00:30.590000Z","asked_at":"2027-03-02T01:00:30.590000Z","ask_again":false,"stops":[],"kept_hours":null,"may_pause":true,"reminders":0,"reminded_at":null,"warned_at":null,"overdue":false,"moon_asked_at":null,"lapse":null}},"orders":{}}],"winner":null,"resigned":null,"active_at":"2027-03-02T01:00:30.590000Z","caused_at":null,"paused":false,"paused_by":null,"asleep":false,"stopped_at":null,"stuck_at":null,"vote":null,"errands":[],"news":[]}');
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
INSERT INTO "inbox" VALUES('$11',1803902411230000);
INSERT INTO "inbox" VALUES('$12',1803902412250000);
INSERT INTO "inbox" VALUES('$13',1803902413270000);
INSERT INTO "inbox" VALUES('$14',1803902414290000);
INSERT INTO "inbox" VALUES('$15',1803902415310000);
INSERT INTO "inbox" VALUES('$16',1803902416330000);
INSERT INTO "inbox" VALUES('$17',1803902417350000);
INSERT INTO "inbox" VALUES('$18',1803902418370000);
INSERT INTO "inbox" VALUES('$19',1803902419390000);
INSERT INTO "inbox" VALUES('$20',1803902420410000);
INSERT INTO "inbox" VALUES('$21',1803902421430000);
INSERT INTO "inbox" VALUES('$22',1803902422450000);
INSERT INTO "inbox" VALUES('$23',1803902423460000);
INSERT INTO "inbox" VALUES('$24',1803902424470000);
INSERT INTO "inbox" VALUES('$25',1803902425480000);
INSERT INTO "inbox" VALUES('$26',1803902426490000);
INSERT INTO "inbox" VALUES('$27',1803902427540000);
INSERT INTO "inbox" VALUES('$28',1803902428550000);
INSERT INTO "inbox" VALUES('$29',1803949229570000);
INSERT INTO "inbox" VALUES('$30',1803949230590000);
INSERT INTO "inbox" VALUES('$31',1803949231600000);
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
INSERT INTO "letter" VALUES('9e30691c238642ea126a1e48','@ann:example.org',1803902404040000,NULL,'9e30691c238642ea126a1e48','',0,NULL);
INSERT INTO "letter" VALUES('015c33b2df1461aaf8eb18b9','@bob:example.org',1803902404050000,NULL,'015c33b2df1461aaf8eb18b9','',0,NULL);
INSERT INTO "letter" VALUES('2a9eba0cdf561d802a759159','@cat:example.org',1803902404060000,NULL,'2a9eba0cdf561d802a759159','',0,NULL);
INSERT INTO "letter" VALUES('a02fdaa1ad864c44e049548e','@dan:example.org',1803902404070000,NULL,'a02fdaa1ad864c44e049548e','',0,NULL);
INSERT INTO "letter" VALUES('ef901b932a7c18806a375391','@bob:example.org',1803902405090000,NULL,'ef901b932a7c18806a375391','',0,NULL);
INSERT INTO "letter" VALUES('5af84e6b4f59672710e6d8e6','@cat:example.org',1803902406110000,NULL,'5af84e6b4f59672710e6d8e6','',0,NULL);
INSERT INTO "letter" VALUES('f3001cee05da8467f06313ff','@dan:example.org',1803902407130000,NULL,'f3001cee05da8467f06313ff','',0,NULL);
INSERT INTO "letter" VALUES('b52fa53c0bf64ef773ec28d0','@ann:example.org',1803902408150000,NULL,'b52fa53c0bf64ef773ec28d0','',0,NULL);
INSERT INTO "letter" VALUES('e488b6c85ad3ba328332f05a','@ann:example.org',1803902409170000,NULL,'e488b6c85ad3ba328332f05a','',0,NULL);
INSERT INTO "letter" VALUES('c7eec61bbf9703c096fabb7b','@bob:example.org',1803902409180000,NULL,'c7eec61bbf9703c096fabb7b','',0,NULL);
INSERT INTO "letter" VALUES('fa749692f21ff5eb6ed78f5d','@cat:example.org',1803902409190000,NULL,'fa749692f21ff5eb6ed78f5d','',0,NULL);
INSERT INTO "letter" VALUES('25f02628eb07c30d5cd5061c','@dan:example.org',1803902409200000,NULL,'25f02628eb07c30d5cd5061c','',0,NULL);
INSERT INTO "letter" VALUES('b89c4e56261c374ba07657d6','@ann:example.org',1803902410220000,NULL,'b89c4e56261c374ba07657d6','',0,NULL);
INSERT INTO "letter" VALUES('bd953dc23cc217790825c7cc','@bob:example.org',1803902411240000,NULL,'bd953dc23cc217790825c7cc','',0,NULL);
INSERT INTO "letter" VALUES('558d2adb7e5a3930cd39e158','@cat:example.org',1803902412260000,NULL,'558d2adb7e5a3930cd39e158','',0,NULL);
INSERT INTO "letter" VALUES('5f7cc5d86f3f02402b37d817','@dan:example.org',1803902413280000,NULL,'5f7cc5d86f3f02402b37d817','',0,NULL);
INSERT INTO "letter" VALUES('f5cb2afc741b324d85ae8770','@dan:example.org',1803902414300000,NULL,'f5cb2afc741b324d85ae8770','',0,NULL);
INSERT INTO "letter" VALUES('8820e3bdfd06f9f6d2723248','@ann:example.org',1803902415320000,NULL,'8820e3bdfd06f9f6d2723248','',0,NULL);
INSERT INTO "letter" VALUES('80b91b2ede0d0fc58c5050ea','@bob:example.org',1803902416340000,NULL,'80b91b2ede0d0fc58c5050ea','',0,NULL);
INSERT INTO "letter" VALUES('ab163406b4581e378f2f3949','@cat:example.org',1803902417360000,NULL,'ab163406b4581e378f2f3949','',0,NULL);
INSERT INTO "letter" VALUES('da1101aa94a6300c2dbbf762','@ann:example.org',1803902418380000,NULL,'da1101aa94a6300c2dbbf762','',0,NULL);
INSERT INTO "letter" VALUES('5b48368ecc3136d8ac738c8c','@bob:example.org',1803902419400000,NULL,'5b48368ecc3136d8ac738c8c','',0,NULL);
INSERT INTO "letter" VALUES('73250c60b036d9ddddf1d79f','@cat:example.org',1803902420420000,NULL,'73250c60b036d9ddddf1d79f','',0,NULL);
INSERT INTO "letter" VALUES('4869650e7a2c54a0da963a45','@ann:example.org',1803902421440000,NULL,'4869650e7a2c54a0da963a45','',0,NULL);
INSERT INTO "letter" VALUES('345158db971503bd126d1569','@ann:example.org',1803902426500000,NULL,'345158db971503bd126d1569','',0,NULL);
INSERT INTO "letter" VALUES('f3bd423e67c6b46259bbb436','@bob:example.org',1803902426510000,NULL,'f3bd423e67c6b46259bbb436','',0,NULL);
INSERT INTO "letter" VALUES('8c181ea8d4d4ab0bb058d2ee','@cat:example.org',1803902426520000,NULL,'8c181ea8d4d4ab0bb058d2ee','',0,NULL);
INSERT INTO "letter" VALUES('4b978eaf18463b8a4d27667d','@dan:example.org',1803902426530000,NULL,'4b978eaf18463b8a4d27667d','',0,NULL);
INSERT INTO "letter" VALUES('89d3a4b7a46d8bd9905d11dd','@cat:example.org',1803902427550000,NULL,'89d3a4b7a46d8bd9905d11dd','',0,NULL);
INSERT INTO "letter" VALUES('7a1eb92d9059129e61fbaa7b','@bob:example.org',1803902428560000,NULL,'7a1eb92d9059129e61fbaa7b','',0,NULL);
INSERT INTO "letter" VALUES('ea9e2de890d90e5a53777fec','@bob:example.org',1803945626500000,NULL,'ea9e2de890d90e5a53777fec','',0,NULL);
INSERT INTO "letter" VALUES('907599c8e42b0ae6e06248b4','@dan:example.org',1803949229580000,NULL,'907599c8e42b0ae6e06248b4','',0,NULL);
INSERT INTO "letter" VALUES('edf6a1997de3a31c4eb78fc5','gran@example.org',1803949230600000,NULL,'edf6a1997de3a31c4eb78fc5','',0,NULL);
CREATE TABLE memo (
	topic VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (topic, "key")
);
INSERT INTO "memo" VALUES('heard','matrix','2027-03-01T12:00:00+00:00');
INSERT INTO "memo" VALUES('heard','mail','2027-03-01T12:00:00+00:00');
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
INSERT INTO "notice" VALUES(1,'matrix','@ann:example.org',1,1803949231600000,1803949231600000,1803949291600000,NULL,'{"channel":"matrix","address":"@ann:example.org","table":null,"notes":[{"topic":"standing","what":"full","facts":{"table":"maple","teams":[["Ann","Cat"],["Bob","Dan"]],"scores":[0,0],"target":8,"team":null,"paused":false,"asleep":false,"absent":[],"hands":[{"letter":"w","phase":"bid","dealer":"Dan","waiting":["Bob"],"waits_for_reader":false,"bids":[{"name":"Ann","bid":5}],"bidder":"Ann","bidders":0,"bid":5,"trump":null,"stock":0,"taken":[0,0],"trick":[]},{"letter":"x","phase":"bid","dealer":"Ann","waiting":["Bob"],"waits_for_reader":false,"bids":[],"bidder":null,"bidders":null,"bid":0,"trump":null,"stock":0,"taken":[0,0],"trick":[]}]}}],"urgency":1,"kind":"private","look":null,"proposal":"","farewell":false}',0);
CREATE TABLE outage (
	id INTEGER NOT NULL, 
	channel VARCHAR NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE person (
	id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "person" VALUES('@ann:example.org','{"id":"@ann:example.org","channel":"matrix","name":"Ann","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-02T01:00:31.600000Z","misunderstood":0,"last_said":null,"taught":["bid","trump","stock","play"],"invited_at":null,"invitations_sent":[],"forget_asked_at":null}');
INSERT INTO "person" VALUES('@bob:example.org','{"id":"@bob:example.org","channel":"matrix","name":"Bob","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-02T01:00:29.570000Z","misunderstood":0,"last_said":null,"taught":["bid","play"],"invited_at":null,"invitations_sent":[],"forget_asked_at":null}');
INSERT INTO "person" VALUES('@cat:example.org','{"id":"@cat:example.org","channel":"matrix","name":"Cat","chose_name":false,"timezone":"Europe/London","quiet":["23:00:00","07:00:00"],"remind":null,"snoozed_until":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:00:27.540000Z","misunderstood":0,"last_said":{"text":"None None timezone london\nNone None quiet 23-7\nNone w bid 5-7 hearts","target":null,"at":"2027-03-01T12:00:27.540000Z"},"taught":["bid","play"],"invited_at":null,"invitations_sent":[],"forget_asked_at":null}');
INSERT INTO "person" VALUES('@dan:example.org','{"id":"@dan:example.org","channel":"matrix","name":"Dan","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:00:26.490000Z","misunderstood":0,"last_said":null,"taught":["bid","play"],"invited_at":null,"invitations_sent":[],"forget_asked_at":null}');
INSERT INTO "person" VALUES('gran@example.org','{"id":"gran@example.org","channel":"mail","name":"Gran","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-02T01:00:30.590000Z","misunderstood":0,"last_said":{"text":"None None solo club","target":null,"at":"2027-03-02T01:00:30.590000Z"},"taught":["bid"],"invited_at":null,"invitations_sent":[],"forget_asked_at":null}');
CREATE TABLE seat (
	table_id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	live BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "seat" VALUES('d76d4330f1446beab0c11fde','@ann:example.org',0);
INSERT INTO "seat" VALUES('d76d4330f1446beab0c11fde','@bob:example.org',0);
INSERT INTO "seat" VALUES('d76d4330f1446beab0c11fde','@cat:example.org',0);
INSERT INTO "seat" VALUES('d76d4330f1446beab0c11fde','@dan:example.org',0);
INSERT INTO "seat" VALUES('fefaf558b86d152d454cfe2b','@ann:example.org',1);
INSERT INTO "seat" VALUES('fefaf558b86d152d454cfe2b','@bob:example.org',1);
INSERT INTO "seat" VALUES('fefaf558b86d152d454cfe2b','@cat:example.org',1);
INSERT INTO "seat" VALUES('fefaf558b86d152d454cfe2b','@dan:example.org',1);
INSERT INTO "seat" VALUES('28b604bfe9eb5755dadef4e7','gran@example.org',1);
CREATE TABLE shown (
	id INTEGER NOT NULL, 
	letter_id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	deal INTEGER, 
	step INTEGER, 
	refilled BOOLEAN NOT NULL, 
	at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "shown" VALUES(1,'9e30691c238642ea126a1e48','@ann:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902404040000);
INSERT INTO "shown" VALUES(2,'9e30691c238642ea126a1e48','@ann:example.org','d76d4330f1446beab0c11fde',0,0,0,1803902404040000);
INSERT INTO "shown" VALUES(3,'015c33b2df1461aaf8eb18b9','@bob:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902404050000);
INSERT INTO "shown" VALUES(4,'015c33b2df1461aaf8eb18b9','@bob:example.org','d76d4330f1446beab0c11fde',0,NULL,0,1803902404050000);
INSERT INTO "shown" VALUES(5,'2a9eba0cdf561d802a759159','@cat:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902404060000);
INSERT INTO "shown" VALUES(6,'2a9eba0cdf561d802a759159','@cat:example.org','d76d4330f1446beab0c11fde',0,NULL,0,1803902404060000);
INSERT INTO "shown" VALUES(7,'a02fdaa1ad864c44e049548e','@dan:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902404070000);
INSERT INTO "shown" VALUES(8,'a02fdaa1ad864c44e049548e','@dan:example.org','d76d4330f1446beab0c11fde',0,NULL,0,1803902404070000);
INSERT INTO "shown" VALUES(9,'ef901b932a7c18806a375391','@bob:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902405090000);
INSERT INTO "shown" VALUES(10,'ef901b932a7c18806a375391','@bob:example.org','d76d4330f1446beab0c11fde',0,0,0,1803902405090000);
INSERT INTO "shown" VALUES(11,'5af84e6b4f59672710e6d8e6','@cat:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902406110000);
INSERT INTO "shown" VALUES(12,'5af84e6b4f59672710e6d8e6','@cat:example.org','d76d4330f1446beab0c11fde',0,0,0,1803902406110000);
INSERT INTO "shown" VALUES(13,'f3001cee05da8467f06313ff','@dan:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902407130000);
INSERT INTO "shown" VALUES(14,'f3001cee05da8467f06313ff','@dan:example.org','d76d4330f1446beab0c11fde',0,0,0,1803902407130000);
INSERT INTO "shown" VALUES(15,'b52fa53c0bf64ef773ec28d0','@ann:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902408150000);
INSERT INTO "shown" VALUES(16,'b52fa53c0bf64ef773ec28d0','@ann:example.org','d76d4330f1446beab0c11fde',0,1,0,1803902408150000);
INSERT INTO "shown" VALUES(17,'e488b6c85ad3ba328332f05a','@ann:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902409170000);
INSERT INTO "shown" VALUES(18,'e488b6c85ad3ba328332f05a','@ann:example.org','d76d4330f1446beab0c11fde',0,2,1,1803902409170000);
INSERT INTO "shown" VALUES(19,'c7eec61bbf9703c096fabb7b','@bob:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902409180000);
INSERT INTO "shown" VALUES(20,'c7eec61bbf9703c096fabb7b','@bob:example.org','d76d4330f1446beab0c11fde',0,NULL,1,1803902409180000);
INSERT INTO "shown" VALUES(21,'fa749692f21ff5eb6ed78f5d','@cat:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902409190000);
INSERT INTO "shown" VALUES(22,'fa749692f21ff5eb6ed78f5d','@cat:example.org','d76d4330f1446beab0c11fde',0,NULL,1,1803902409190000);
INSERT INTO "shown" VALUES(23,'25f02628eb07c30d5cd5061c','@dan:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902409200000);
INSERT INTO "shown" VALUES(24,'25f02628eb07c30d5cd5061c','@dan:example.org','d76d4330f1446beab0c11fde',0,NULL,1,1803902409200000);
INSERT INTO "shown" VALUES(25,'b89c4e56261c374ba07657d6','@ann:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902410220000);
INSERT INTO "shown" VALUES(26,'b89c4e56261c374ba07657d6','@ann:example.org','d76d4330f1446beab0c11fde',0,3,1,1803902410220000);
INSERT INTO "shown" VALUES(27,'bd953dc23cc217790825c7cc','@bob:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902411240000);
INSERT INTO "shown" VALUES(28,'bd953dc23cc217790825c7cc','@bob:example.org','d76d4330f1446beab0c11fde',0,1,1,1803902411240000);
INSERT INTO "shown" VALUES(29,'558d2adb7e5a3930cd39e158','@cat:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902412260000);
INSERT INTO "shown" VALUES(30,'558d2adb7e5a3930cd39e158','@cat:example.org','d76d4330f1446beab0c11fde',0,1,1,1803902412260000);
INSERT INTO "shown" VALUES(31,'5f7cc5d86f3f02402b37d817','@dan:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902413280000);
INSERT INTO "shown" VALUES(32,'5f7cc5d86f3f02402b37d817','@dan:example.org','d76d4330f1446beab0c11fde',0,1,1,1803902413280000);
INSERT INTO "shown" VALUES(33,'f5cb2afc741b324d85ae8770','@dan:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902414300000);
INSERT INTO "shown" VALUES(34,'f5cb2afc741b324d85ae8770','@dan:example.org','d76d4330f1446beab0c11fde',0,2,1,1803902414300000);
INSERT INTO "shown" VALUES(35,'8820e3bdfd06f9f6d2723248','@ann:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902415320000);
INSERT INTO "shown" VALUES(36,'8820e3bdfd06f9f6d2723248','@ann:example.org','d76d4330f1446beab0c11fde',0,4,1,1803902415320000);
INSERT INTO "shown" VALUES(37,'80b91b2ede0d0fc58c5050ea','@bob:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902416340000);
INSERT INTO "shown" VALUES(38,'80b91b2ede0d0fc58c5050ea','@bob:example.org','d76d4330f1446beab0c11fde',0,2,1,1803902416340000);
INSERT INTO "shown" VALUES(39,'ab163406b4581e378f2f3949','@cat:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902417360000);
INSERT INTO "shown" VALUES(40,'ab163406b4581e378f2f3949','@cat:example.org','d76d4330f1446beab0c11fde',0,2,1,1803902417360000);
INSERT INTO "shown" VALUES(41,'da1101aa94a6300c2dbbf762','@ann:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902418380000);
INSERT INTO "shown" VALUES(42,'da1101aa94a6300c2dbbf762','@ann:example.org','d76d4330f1446beab0c11fde',0,5,1,1803902418380000);
INSERT INTO "shown" VALUES(43,'5b48368ecc3136d8ac738c8c','@bob:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902419400000);
INSERT INTO "shown" VALUES(44,'5b48368ecc3136d8ac738c8c','@bob:example.org','d76d4330f1446beab0c11fde',0,3,1,1803902419400000);
INSERT INTO "shown" VALUES(45,'73250c60b036d9ddddf1d79f','@cat:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902420420000);
INSERT INTO "shown" VALUES(46,'73250c60b036d9ddddf1d79f','@cat:example.org','d76d4330f1446beab0c11fde',0,3,1,1803902420420000);
INSERT INTO "shown" VALUES(47,'4869650e7a2c54a0da963a45','@ann:example.org','d76d4330f1446beab0c11fde',NULL,NULL,0,1803902421440000);
INSERT INTO "shown" VALUES(48,'4869650e7a2c54a0da963a45','@ann:example.org','d76d4330f1446beab0c11fde',0,6,1,1803902421440000);
INSERT INTO "shown" VALUES(49,'345158db971503bd126d1569','@ann:example.org','fefaf558b86d152d454cfe2b',NULL,NULL,0,1803902426500000);
INSERT INTO "shown" VALUES(50,'345158db971503bd126d1569','@ann:example.org','fefaf558b86d152d454cfe2b',0,0,0,1803902426500000);
INSERT INTO "shown" VALUES(51,'345158db971503bd126d1569','@ann:example.org','fefaf558b86d152d454cfe2b',1,NULL,0,1803902426500000);
INSERT INTO "shown" VALUES(52,'f3bd423e67c6b46259bbb436','@bob:example.org','fefaf558b86d152d454cfe2b',NULL,NULL,0,1803902426510000);
INSERT INTO "shown" VALUES(53,'f3bd423e67c6b46259bbb436','@bob:example.org','fefaf558b86d152d454cfe2b',0,NULL,0,1803902426510000);
INSERT INTO "shown" VALUES(54,'f3bd423e67c6b46259bbb436','@bob:example.org','fefaf558b86d152d454cfe2b',1,0,0,1803902426510000);
INSERT INTO "shown" VALUES(55,'8c181ea8d4d4ab0bb058d2ee','@cat:example.org','fefaf558b86d152d454cfe2b',NULL,NULL,0,1803902426520000);
INSERT INTO "shown" VALUES(56,'8c181ea8d4d4ab0bb058d2ee','@cat:example.org','fefaf558b86d152d454cfe2b',0,NULL,0,1803902426520000);
INSERT INTO "shown" VALUES(57,'8c181ea8d4d4ab0bb058d2ee','@cat:example.org','fefaf558b86d152d454cfe2b',1,NULL,0,1803902426520000);
INSERT INTO "shown" VALUES(58,'4b978eaf18463b8a4d27667d','@dan:example.org','fefaf558b86d152d454cfe2b',NULL,NULL,0,1803902426530000);
INSERT INTO "shown" VALUES(59,'4b978eaf18463b8a4d27667d','@dan:example.org','fefaf558b86d152d454cfe2b',0,NULL,0,1803902426530000);
INSERT INTO "shown" VALUES(60,'4b978eaf18463b8a4d27667d','@dan:example.org','fefaf558b86d152d454cfe2b',1,NULL,0,1803902426530000);
INSERT INTO "shown" VALUES(61,'89d3a4b7a46d8bd9905d11dd','@cat:example.org','fefaf558b86d152d454cfe2b',NULL,NULL,0,1803902427550000);
INSERT INTO "shown" VALUES(62,'7a1eb92d9059129e61fbaa7b','@bob:example.org','fefaf558b86d152d454cfe2b',NULL,NULL,0,1803902428560000);
INSERT INTO "shown" VALUES(63,'7a1eb92d9059129e61fbaa7b','@bob:example.org','fefaf558b86d152d454cfe2b',0,0,0,1803902428560000);
INSERT INTO "shown" VALUES(64,'7a1eb92d9059129e61fbaa7b','@bob:example.org','fefaf558b86d152d454cfe2b',1,0,0,1803902428560000);
INSERT INTO "shown" VALUES(65,'ea9e2de890d90e5a53777fec','@bob:example.org','fefaf558b86d152d454cfe2b',NULL,NULL,0,1803945626500000);
INSERT INTO "shown" VALUES(66,'ea9e2de890d90e5a53777fec','@bob:example.org','fefaf558b86d152d454cfe2b',0,0,0,1803945626500000);
INSERT INTO "shown" VALUES(67,'ea9e2de890d90e5a53777fec','@bob:example.org','fefaf558b86d152d454cfe2b',1,0,0,1803945626500000);
INSERT INTO "shown" VALUES(68,'907599c8e42b0ae6e06248b4','@dan:example.org','fefaf558b86d152d454cfe2b',NULL,NULL,0,1803949229580000);
INSERT INTO "shown" VALUES(69,'edf6a1997de3a31c4eb78fc5','gran@example.org','28b604bfe9eb5755dadef4e7',NULL,NULL,0,1803949230600000);
INSERT INTO "shown" VALUES(70,'edf6a1997de3a31c4eb78fc5','gran@example.org','28b604bfe9eb5755dadef4e7',0,0,0,1803949230600000);
CREATE TABLE waiting (
	id INTEGER NOT NULL, 
	message VARCHAR NOT NULL, 
	tables VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE INDEX ix_card_table_busy ON card_table (busy);
CREATE INDEX ix_card_table_due_at ON card_table (due_at);
CREATE INDEX ix_card_table_held ON card_table (held);
CREATE INDEX ix_card_table_name ON card_table (name, live);
CREATE INDEX ix_card_table_room ON card_table (room, live);
CREATE INDEX ix_seat_person ON seat (person, live);
CREATE INDEX ix_inbox_received_at ON inbox (received_at);
CREATE INDEX ix_notice_wake_at ON notice (wake_at);
CREATE INDEX ix_notice_address ON notice (address);
CREATE INDEX ix_letter_address ON letter (address);
CREATE INDEX ix_letter_sealed_at ON letter (sealed_at);
CREATE INDEX ix_letter_handle ON letter (handle);
CREATE INDEX ix_shown_letter_id ON shown (letter_id);
CREATE INDEX ix_shown_hand ON shown (person, table_id, deal);
CREATE INDEX ix_shown_time ON shown (person, at);
CREATE INDEX ix_outage_ended_at ON outage (ended_at);
CREATE INDEX ix_notice_rank ON notice (channel, held, rank_at, id);
CREATE INDEX ix_notice_wake ON notice (channel, wake_at);
CREATE INDEX ix_letter_picture_handle ON letter (picture_handle);
COMMIT;
