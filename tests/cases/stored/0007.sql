BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0007');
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
INSERT INTO "card_table" VALUES('1e2feb89414c343c1027c4d1','maple','!room:example.org',0,0,0,NULL,1803902422480000,'{"id":"1e2feb89414c343c1027c4d1","name":"maple","channel":"matrix","room":"!room:example.org","opener":"00c001d7e7db98af","options":{"game":"standard","rules":{"target":1,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":0},"hands":1,"limit":"P3D","hints":true,"undo":true,"narrate":"tricks"},"rematch_of":null,"is_tutorial":false,"league":null,"challenge":null,"robots_finish":false,"stage":"over","seats":[{"name":"Ann","person":"00c001d7e7db98af","robot":null,"guest":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"has_turns_left":false,"cards_owed":null}},{"name":"Bob","person":"19fbd2fdd61f5e5d","robot":null,"guest":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"has_turns_left":false,"cards_owed":null}},{"name":"Cat","person":"18e5c4dca8bb8344","robot":null,"guest":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"has_turns_left":false,"cards_owed":null}},{"name":"Dan","person":"da4997bdcfc99598","robot":null,"guest":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"has_turns_left":false,"cards_owed":null}}],"deals":[{"number":0,"dealer":3,"deck":"8S 8D 5H KS 3D AD 8C 9S AH 4H 7C 8H 6C 3H 6D 10H 7H QC 5S 4C 9D AS 10D 2H KH 3C QS 5D 4D KC JH 2S 5C 7S HJ KD 9H 4S 2C 10C 3S QH QD LJ 6S JC JS 9C JD 7D 2D 6H 10S AC","moves":[[0,"bid 6"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"trump D"],[0,"keep"],[0,"play AD"],[1,"play 6D"],[2,"play 10D"],[3,"play 4D"],[0,"play 7D"],[2,"play 9D"],[3,"play HJ"],[3,"play KD"],[0,"play 8D"],[2,"play QD"],[3,"play 5D"],[0,"play JD"],[2,"play LJ"],[0,"play 2D"],[3,"play JH"]],"line":{"pitcher":0,"bid":6,"taken":[7,3],"made":true,"scores":[6,3],"winner":0,"partner":null},"holders":{"00c001d7e7db98af":0,"19fbd2fdd61f5e5d":1,"18e5c4dca8bb8344":2,"da4997bdcfc99598":3},"turns":{},"orders":{},"invited_to_play":{},"automatic":[],"chosen_at":{"0":"2027-03-01T12:00:22.480000Z","1":"2027-03-01T12:00:06.100000Z","2":"2027-03-01T12:00:19.410000Z","3":"2027-03-01T12:00:20.440000Z"},"played_for_at":{},"trick_ended_at":"2027-03-01T12:00:22.480000Z","answered":{},"led_to_name_trump":false,"takebacks":0,"takeback":null,"forgotten_holders":{}}],"opened_at":"2027-03-01T12:00:01Z","active_at":"2027-03-01T12:00:22.480000Z","vote":null,"seeds":{"first":"35bf992dc9e9c616612e7696a6cecc1b78e510617311d8a3c2ce6f447ed4d57b","later":[],"cuts":["fc4d602aa16170b89bda4c70d75d89e6183b14f994516aa7b3e032c3f18cbb4e","fe5fc5a67987b8b69b9e7ad38544df2a0b96b32370a14b679e9c3675dfb34643","8237f5502e21c9b92304abaa68f4ad1e2814264cfc72663f178e31089e0d7f9b"]},"pause":{"is_paused":false,"paused_by":null,"is_asleep":false,"since":null},"robot_work":{"caused_at":null,"advice":[],"stuck_at":null},"outcome":{"winner":0,"resigned":null,"undone_freely":false},"feed":{"unread":[],"is_awaited":false}}');
INSERT INTO "card_table" VALUES('449c4ca23685156b89c80c4d','maple','!room:example.org',1,0,0,1803945626560000,1803902423530000,'{"id":"449c4ca23685156b89c80c4d","name":"maple","channel":"matrix","room":"!room:example.org","opener":"00c001d7e7db98af","options":{"game":"standard","rules":{"target":8,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":0},"hands":1,"limit":"P3D","hints":true,"undo":true,"narrate":"tricks"},"rematch_of":null,"is_tutorial":false,"league":null,"challenge":null,"robots_finish":false,"stage":"playing","seats":[{"name":"Ann","person":"00c001d7e7db98af","robot":null,"guest":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"has_turns_left":false,"cards_owed":null}},{"name":"Bob","person":"19fbd2fdd61f5e5d","robot":null,"guest":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"has_turns_left":false,"cards_owed":null}},{"name":"Cat","person":"18e5c4dca8bb8344","robot":null,"guest":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"has_turns_left":false,"cards_owed":null}},{"name":"Dan","person":"da4997bdcfc99598","robot":null,"guest":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"has_turns_left":false,"cards_owed":null}}],"deals":[{"number":0,"dealer":3,"deck":"6S QS 5C QD 4D HJ AH 7C KS AS KC QH 7H 3H JC AD 2C QC 7D 9D AC 7S 2D 3S 9H 10D 6H 4C 2H 2S 8C KH 5S 8D 9S 10S KD 4H JD 8H 9C 6C LJ JH 5H 3D 10H 3C 4S 6D 10C 8S 5D JS","moves":[],"line":null,"holders":{"00c001d7e7db98af":0,"19fbd2fdd61f5e5d":1,"18e5c4dca8bb8344":2,"da4997bdcfc99598":3},"turns":{"0":{"step":0,"opened_at":"2027-03-01T12:00:26.560000Z","asked_at":"2027-03-01T12:00:26.560000Z","ask_again":false,"stops":[],"kept_hours":null,"kept_limit":null,"pauses":0,"may_pause":true,"bounced_for":"PT0S","reminders":0,"reminded_at":null,"warned_at":null,"seat_warned_at":null,"overdue":false,"lapse":null}},"orders":{"2":{"bid":{"amounts":[5,7]},"trump":null,"play":null,"run":[],"auto":false}},"invited_to_play":{},"automatic":[],"chosen_at":{},"played_for_at":{},"trick_ended_at":null,"answered":{},"led_to_name_trump":false,"takebacks":0,"takeback":null,"forgotten_holders":{}}],"opened_at":"2027-03-01T12:00:23.530000Z","active_at":"2027-03-01T12:00:29.640000Z","vote":{"kind":"resign","seat":1,"asked_at":"2027-03-01T12:00:28.620000Z","waiting":["da4997bdcfc99598"],"renewed_at":null},"seeds":{"first":"56befa395e3c536c415ac400d75470808181e84d99a74924550d40ddc2557035","later":[],"cuts":["9c57e5a9707acc19f9c2bff6db3f74e7a898e9e95064f852b6501abda75b6205","710d47350209c0f645e39d602f361641127e3c1509bdcb4de76a330960aa3a95","cacb3ebb9daea349b98ecba89f0a89f62e4973b77eea3be2521cc61625c88301"]},"pause":{"is_paused":false,"paused_by":null,"is_asleep":false,"since":null},"robot_work":{"caused_at":null,"advice":[],"stuck_at":null},"outcome":{"winner":null,"resigned":null,"undone_freely":false},"feed":{"unread":[],"is_awaited":false}}');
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
CREATE TABLE entrant (
	contest VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	PRIMARY KEY (contest, person)
);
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
INSERT INTO "inbox" VALUES('$12',1803902412250000);
INSERT INTO "inbox" VALUES('$13',1803902413270000);
INSERT INTO "inbox" VALUES('$14',1803902414300000);
INSERT INTO "inbox" VALUES('$15',1803902415320000);
INSERT INTO "inbox" VALUES('$16',1803902416340000);
INSERT INTO "inbox" VALUES('$17',1803902417360000);
INSERT INTO "inbox" VALUES('$18',1803902418390000);
INSERT INTO "inbox" VALUES('$19',1803902419410000);
INSERT INTO "inbox" VALUES('$20',1803902420440000);
INSERT INTO "inbox" VALUES('$21',1803902421460000);
INSERT INTO "inbox" VALUES('$22',1803902422480000);
INSERT INTO "inbox" VALUES('$23',1803902423530000);
INSERT INTO "inbox" VALUES('$24',1803902424540000);
INSERT INTO "inbox" VALUES('$25',1803902425550000);
INSERT INTO "inbox" VALUES('$26',1803902426560000);
INSERT INTO "inbox" VALUES('$27',1803902427610000);
INSERT INTO "inbox" VALUES('$28',1803902428620000);
INSERT INTO "inbox" VALUES('$29',1803902429640000);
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
CREATE TABLE "letter" (
	id VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	sealed_at BIGINT NOT NULL, 
	parcel VARCHAR, 
	handle VARCHAR, 
	farewell BOOLEAN NOT NULL, 
	picture_handle VARCHAR, 
	delivered_at BIGINT, 
	PRIMARY KEY (id)
);
INSERT INTO "letter" VALUES('afbd67f9619699cfe1988ad9','@ann:example.org',1803902404040000,NULL,'afbd67f9619699cfe1988ad9',0,NULL,NULL);
INSERT INTO "letter" VALUES('c381e88f38c0c8fd8712b8bc','@bob:example.org',1803902404050000,NULL,'c381e88f38c0c8fd8712b8bc',0,NULL,NULL);
INSERT INTO "letter" VALUES('ad45f23d3b1a11df587fd280','@cat:example.org',1803902404060000,NULL,'ad45f23d3b1a11df587fd280',0,NULL,NULL);
INSERT INTO "letter" VALUES('6a8ac4ba05805975ed2f89d9','@dan:example.org',1803902404070000,NULL,'6a8ac4ba05805975ed2f89d9',0,NULL,NULL);
INSERT INTO "letter" VALUES('e5446dd4552b82f6be3edc0a','@bob:example.org',1803902405090000,NULL,'e5446dd4552b82f6be3edc0a',0,NULL,NULL);
INSERT INTO "letter" VALUES('81f9c1f66c0f3459f79b17ae','@ann:example.org',1803902405100000,NULL,'81f9c1f66c0f3459f79b17ae',0,NULL,NULL);
INSERT INTO "letter" VALUES('f9341c68966baea148beab13','@cat:example.org',1803902406110000,NULL,'f9341c68966baea148beab13',0,NULL,NULL);
INSERT INTO "letter" VALUES('da71144896c8da1964b2d2bc','@bob:example.org',1803902406120000,NULL,'da71144896c8da1964b2d2bc',0,NULL,NULL);
INSERT INTO "letter" VALUES('aa2ca1af6a107b75677f6cbd','@dan:example.org',1803902407130000,NULL,'aa2ca1af6a107b75677f6cbd',0,NULL,NULL);
INSERT INTO "letter" VALUES('bcfbb050acab1a6bc69d4bd8','@cat:example.org',1803902407140000,NULL,'bcfbb050acab1a6bc69d4bd8',0,NULL,NULL);
INSERT INTO "letter" VALUES('29e821a4c74803e31ba16215','@ann:example.org',1803902408150000,NULL,'29e821a4c74803e31ba16215',0,NULL,NULL);
INSERT INTO "letter" VALUES('78255d6807923986bb968a43','@dan:example.org',1803902408160000,NULL,'78255d6807923986bb968a43',0,NULL,NULL);
INSERT INTO "letter" VALUES('9403560d97dae38d9d643c25','@ann:example.org',1803902409170000,NULL,'9403560d97dae38d9d643c25',0,NULL,NULL);
INSERT INTO "letter" VALUES('0326324dfb695ffb3a1890c7','@bob:example.org',1803902409180000,NULL,'0326324dfb695ffb3a1890c7',0,NULL,NULL);
INSERT INTO "letter" VALUES('678a5aa33b6fe5078c5fe8f8','@cat:example.org',1803902409190000,NULL,'678a5aa33b6fe5078c5fe8f8',0,NULL,NULL);
INSERT INTO "letter" VALUES('e8e5b4617589a82b5a702cfa','@dan:example.org',1803902409200000,NULL,'e8e5b4617589a82b5a702cfa',0,NULL,NULL);
INSERT INTO "letter" VALUES('83333218bd91a1b7f03edca7','@ann:example.org',1803902410220000,NULL,'83333218bd91a1b7f03edca7',0,NULL,NULL);
INSERT INTO "letter" VALUES('f320cd576d14475b349aae90','@cat:example.org',1803902411230000,NULL,'f320cd576d14475b349aae90',0,NULL,NULL);
INSERT INTO "letter" VALUES('f0e642f43328ad088ded3c96','@dan:example.org',1803902411240000,NULL,'f0e642f43328ad088ded3c96',0,NULL,NULL);
INSERT INTO "letter" VALUES('0067dba8589890086a17b9af','@ann:example.org',1803902411250000,NULL,'0067dba8589890086a17b9af',0,NULL,NULL);
INSERT INTO "letter" VALUES('99901c0475491bc354c56c9a','@dan:example.org',1803902412260000,NULL,'99901c0475491bc354c56c9a',0,NULL,NULL);
INSERT INTO "letter" VALUES('2e47dc0e959f3a518cfe5cd1','@cat:example.org',1803902412270000,NULL,'2e47dc0e959f3a518cfe5cd1',0,NULL,NULL);
INSERT INTO "letter" VALUES('ee52bdb6d1020a15d9ed17e3','@ann:example.org',1803902413280000,NULL,'ee52bdb6d1020a15d9ed17e3',0,NULL,NULL);
INSERT INTO "letter" VALUES('de3a5db5154ed51212093d26','@dan:example.org',1803902413290000,NULL,'de3a5db5154ed51212093d26',0,NULL,NULL);
INSERT INTO "letter" VALUES('2adf559a11cbc2884a5012dc','@cat:example.org',1803902414310000,NULL,'2adf559a11cbc2884a5012dc',0,NULL,NULL);
INSERT INTO "letter" VALUES('a5f09e6345ddb87da81aa40a','@ann:example.org',1803902414320000,NULL,'a5f09e6345ddb87da81aa40a',0,NULL,NULL);
INSERT INTO "letter" VALUES('1d3b993f79490eab7f1a355e','@dan:example.org',1803902415330000,NULL,'1d3b993f79490eab7f1a355e',0,NULL,NULL);
INSERT INTO "letter" VALUES('4227de213023580ccbd3f5e0','@cat:example.org',1803902415340000,NULL,'4227de213023580ccbd3f5e0',0,NULL,NULL);
INSERT INTO "letter" VALUES('f72f2bb83586fca7fa0b8518','@dan:example.org',1803902416350000,NULL,'f72f2bb83586fca7fa0b8518',0,NULL,NULL);
INSERT INTO "letter" VALUES('819d7ca7b46108cc721754ef','@ann:example.org',1803902417370000,NULL,'819d7ca7b46108cc721754ef',0,NULL,NULL);
INSERT INTO "letter" VALUES('a17a4340f9c08feffa1b1bf1','@cat:example.org',1803902417380000,NULL,'a17a4340f9c08feffa1b1bf1',0,NULL,NULL);
INSERT INTO "letter" VALUES('07dbf924a6048457861e02ec','@dan:example.org',1803902417390000,NULL,'07dbf924a6048457861e02ec',0,NULL,NULL);
INSERT INTO "letter" VALUES('6d21f4cda185cc8ea8ea37f7','@cat:example.org',1803902418400000,NULL,'6d21f4cda185cc8ea8ea37f7',0,NULL,NULL);
INSERT INTO "letter" VALUES('0c250a03e023033d364e433f','@ann:example.org',1803902418410000,NULL,'0c250a03e023033d364e433f',0,NULL,NULL);
INSERT INTO "letter" VALUES('4c41d9c0f07534feeacc110e','@dan:example.org',1803902419420000,NULL,'4c41d9c0f07534feeacc110e',0,NULL,NULL);
INSERT INTO "letter" VALUES('8f8b2b83022bc32021615022','@cat:example.org',1803902419430000,NULL,'8f8b2b83022bc32021615022',0,NULL,NULL);
INSERT INTO "letter" VALUES('c7af3626f9495568deb0e066','@ann:example.org',1803902420450000,NULL,'c7af3626f9495568deb0e066',0,NULL,NULL);
INSERT INTO "letter" VALUES('1959b9ef58d07674334de73d','@dan:example.org',1803902420460000,NULL,'1959b9ef58d07674334de73d',0,NULL,NULL);
INSERT INTO "letter" VALUES('7e0ab2ed31b1c27e976699cc','@ann:example.org',1803902421470000,NULL,'7e0ab2ed31b1c27e976699cc',0,NULL,NULL);
INSERT INTO "letter" VALUES('282ee0bc04a1bde44806aa81','@ann:example.org',1803902422490000,NULL,'282ee0bc04a1bde44806aa81',0,NULL,NULL);
INSERT INTO "letter" VALUES('2298bdb1c85f0d46903715c8','@bob:example.org',1803902422500000,NULL,'2298bdb1c85f0d46903715c8',0,NULL,NULL);
INSERT INTO "letter" VALUES('611575c2d67393d618ae013e','@cat:example.org',1803902422510000,NULL,'611575c2d67393d618ae013e',0,NULL,NULL);
INSERT INTO "letter" VALUES('88c9da8aafe673f6d6730839','@dan:example.org',1803902422520000,NULL,'88c9da8aafe673f6d6730839',0,NULL,NULL);
INSERT INTO "letter" VALUES('96605d959d7cd4f61d5c4825','@ann:example.org',1803902426570000,NULL,'96605d959d7cd4f61d5c4825',0,NULL,NULL);
INSERT INTO "letter" VALUES('90e32e82394553538cdece75','@bob:example.org',1803902426580000,NULL,'90e32e82394553538cdece75',0,NULL,NULL);
INSERT INTO "letter" VALUES('88c780f6907f96694ba955f3','@cat:example.org',1803902426590000,NULL,'88c780f6907f96694ba955f3',0,NULL,NULL);
INSERT INTO "letter" VALUES('0bb662a8c979cb061b943cfc','@dan:example.org',1803902426600000,NULL,'0bb662a8c979cb061b943cfc',0,NULL,NULL);
INSERT INTO "letter" VALUES('c91752a33d589cab301ba988','@cat:example.org',1803902427620000,NULL,'c91752a33d589cab301ba988',0,NULL,NULL);
INSERT INTO "letter" VALUES('f6f62c28e927db486f62e63a','@dan:example.org',1803902428630000,NULL,'f6f62c28e927db486f62e63a',0,NULL,NULL);
INSERT INTO "letter" VALUES('8cda80a34b452123d17f6494','!room:example.org',1803902428640000,NULL,'8cda80a34b452123d17f6494',0,NULL,NULL);
CREATE TABLE memo (
	topic VARCHAR NOT NULL, 
	"key" VARCHAR NOT NULL, 
	value VARCHAR NOT NULL, 
	PRIMARY KEY (topic, "key")
);
INSERT INTO "memo" VALUES('heard','mail','2027-03-01T12:00:00+00:00');
INSERT INTO "memo" VALUES('heard','matrix','2027-03-01T12:00:00+00:00');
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
INSERT INTO "notice" VALUES(1,'matrix','@ann:example.org',1,1803902429640000,1803902429640000,1803902489640000,NULL,'{"channel":"matrix","address":"@ann:example.org","table":null,"notes":[{"topic":"standing","what":"full","facts":{"table":"maple","teams":[["Ann","Cat"],["Bob","Dan"]],"scores":[0,0],"target":8,"variant":{"target":8},"scored":0,"total":null,"me":"Ann","team":0,"paused":false,"asleep":false,"absent":[],"hands":[{"letter":"","phase":"bid","dealer":"Dan","waiting":["Ann"],"waits_for_reader":true,"bids":[],"bidder":null,"bid":0,"trump":null,"out":[],"stock":0,"taken":[0,0],"sides":[["Ann","Cat"],["Bob","Dan"]],"took":[0,0],"won":[[],[]],"for_game":[],"bidders":null,"side":0,"shown":[],"called":null,"called_partner":null,"is_partner_hidden":false,"led":null,"trick":[]}],"players":[]},"role":"plain","questions":[]}],"urgency":1,"standing":false,"kind":"private","contest":null,"look":null,"farewell":false}',0);
CREATE TABLE outage (
	id INTEGER NOT NULL, 
	channel VARCHAR NOT NULL, 
	ended_at BIGINT NOT NULL, 
	began_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "outage" VALUES(1,'matrix',1803902400000000,1803902400000000);
INSERT INTO "outage" VALUES(2,'mail',1803902400000000,1803902400000000);
CREATE TABLE person (
	id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, address VARCHAR DEFAULT '' NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "person" VALUES('00c001d7e7db98af','{"id":"00c001d7e7db98af","channel":"matrix","name":"Ann","chose_name":false,"former_names":[],"address":"@ann:example.org","settings":{"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal"},"delivery":{"stopped":false,"invited_at":null,"bounced_on":[],"forwards_bounced":0,"blocked_since":null,"first_blocked_at":null,"identity":null},"activity":{"heard_at":"2027-03-01T12:00:29.640000Z","wrote_at":"2027-03-01T12:00:29.640000Z","misunderstood":0,"refused":0,"last_said":null,"invitations_sent":[]},"tips":{"taught":["bid","trump","stock","play"],"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":1}}','@ann:example.org');
INSERT INTO "person" VALUES('19fbd2fdd61f5e5d','{"id":"19fbd2fdd61f5e5d","channel":"matrix","name":"Bob","chose_name":false,"former_names":[],"address":"@bob:example.org","settings":{"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal"},"delivery":{"stopped":false,"invited_at":null,"bounced_on":[],"forwards_bounced":0,"blocked_since":null,"first_blocked_at":null,"identity":null},"activity":{"heard_at":"2027-03-01T12:00:28.620000Z","wrote_at":"2027-03-01T12:00:28.620000Z","misunderstood":0,"refused":0,"last_said":null,"invitations_sent":[]},"tips":{"taught":["bid"],"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}}','@bob:example.org');
INSERT INTO "person" VALUES('18e5c4dca8bb8344','{"id":"18e5c4dca8bb8344","channel":"matrix","name":"Cat","chose_name":false,"former_names":[],"address":"@cat:example.org","settings":{"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal"},"delivery":{"stopped":false,"invited_at":null,"bounced_on":[],"forwards_bounced":0,"blocked_since":null,"first_blocked_at":null,"identity":null},"activity":{"heard_at":"2027-03-01T12:00:27.610000Z","wrote_at":"2027-03-01T12:00:27.610000Z","misunderstood":0,"refused":0,"last_said":{"text":"None None bid 5-7","target":null,"at":"2027-03-01T12:00:27.610000Z","id":"$27"},"invitations_sent":[]},"tips":{"taught":["bid","play"],"knows_say":false,"was_invited_to_play":true,"ducked_by_hand":0}}','@cat:example.org');
INSERT INTO "person" VALUES('da4997bdcfc99598','{"id":"da4997bdcfc99598","channel":"matrix","name":"Dan","chose_name":false,"former_names":[],"address":"@dan:example.org","settings":{"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal"},"delivery":{"stopped":false,"invited_at":null,"bounced_on":[],"forwards_bounced":0,"blocked_since":null,"first_blocked_at":null,"identity":null},"activity":{"heard_at":"2027-03-01T12:00:26.560000Z","wrote_at":"2027-03-01T12:00:26.560000Z","misunderstood":0,"refused":0,"last_said":null,"invitations_sent":[]},"tips":{"taught":["bid","play"],"knows_say":false,"was_invited_to_play":true,"ducked_by_hand":1}}','@dan:example.org');
CREATE TABLE question (
	id VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	asked_at BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "question" VALUES('ae4ecf4b2ad9a40a736ebf51','@dan:example.org',1,1803902428620000,'{"id":"ae4ecf4b2ad9a40a736ebf51","kind":"resign","asked_at":"2027-03-01T12:00:28.620000Z","expires_at":null,"state":"open","about":"449c4ca23685156b89c80c4d","table":"maple","deal":null,"position":null,"guess":null,"commands":"","choices":[],"address":"@dan:example.org","hand":""}');
CREATE TABLE result (
	table_id VARCHAR NOT NULL, 
	room VARCHAR, 
	league VARCHAR, 
	ended_at BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "result" VALUES('1e2feb89414c343c1027c4d1','!room:example.org',NULL,1803902422480000,'{"table":"1e2feb89414c343c1027c4d1","name":"maple","room":"!room:example.org","league":null,"ended_at":"2027-03-01T12:00:22.480000Z","rules":{"target":1,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":0},"kind":"people","names":["Ann","Bob","Cat","Dan"],"robots":[null,null,null,null],"players":[{"person":"00c001d7e7db98af","seat":0,"has_left":false,"made":1,"were_set":0,"moons":0,"moons_made":0},{"person":"19fbd2fdd61f5e5d","seat":1,"has_left":false,"made":0,"were_set":0,"moons":0,"moons_made":0},{"person":"18e5c4dca8bb8344","seat":2,"has_left":false,"made":0,"were_set":0,"moons":0,"moons_made":0},{"person":"da4997bdcfc99598","seat":3,"has_left":false,"made":0,"were_set":0,"moons":0,"moons_made":0}],"scores":[6,3],"hands":1,"winner":0,"resigned":false}');
CREATE TABLE room (
	id VARCHAR NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE seat (
	table_id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	live BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','00c001d7e7db98af',0);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','19fbd2fdd61f5e5d',0);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','18e5c4dca8bb8344',0);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','da4997bdcfc99598',0);
INSERT INTO "seat" VALUES('449c4ca23685156b89c80c4d','00c001d7e7db98af',1);
INSERT INTO "seat" VALUES('449c4ca23685156b89c80c4d','19fbd2fdd61f5e5d',1);
INSERT INTO "seat" VALUES('449c4ca23685156b89c80c4d','18e5c4dca8bb8344',1);
INSERT INTO "seat" VALUES('449c4ca23685156b89c80c4d','da4997bdcfc99598',1);
CREATE TABLE shown (
	id INTEGER NOT NULL, 
	letter_id VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	table_id VARCHAR NOT NULL, 
	deal INTEGER, 
	step INTEGER, 
	refilled BOOLEAN NOT NULL, 
	at BIGINT NOT NULL, takebacks INTEGER DEFAULT '0' NOT NULL, question VARCHAR, in_passing BOOLEAN DEFAULT 0 NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "shown" VALUES(1,'afbd67f9619699cfe1988ad9','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404040000,0,NULL,0);
INSERT INTO "shown" VALUES(2,'afbd67f9619699cfe1988ad9','@ann:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902404040000,0,NULL,0);
INSERT INTO "shown" VALUES(3,'c381e88f38c0c8fd8712b8bc','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404050000,0,NULL,0);
INSERT INTO "shown" VALUES(4,'c381e88f38c0c8fd8712b8bc','@bob:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404050000,0,NULL,0);
INSERT INTO "shown" VALUES(5,'ad45f23d3b1a11df587fd280','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404060000,0,NULL,0);
INSERT INTO "shown" VALUES(6,'ad45f23d3b1a11df587fd280','@cat:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404060000,0,NULL,0);
INSERT INTO "shown" VALUES(7,'6a8ac4ba05805975ed2f89d9','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404070000,0,NULL,0);
INSERT INTO "shown" VALUES(8,'6a8ac4ba05805975ed2f89d9','@dan:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404070000,0,NULL,0);
INSERT INTO "shown" VALUES(9,'e5446dd4552b82f6be3edc0a','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902405090000,0,NULL,0);
INSERT INTO "shown" VALUES(10,'e5446dd4552b82f6be3edc0a','@bob:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902405090000,0,NULL,0);
INSERT INTO "shown" VALUES(11,'81f9c1f66c0f3459f79b17ae','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902405100000,0,NULL,0);
INSERT INTO "shown" VALUES(12,'f9341c68966baea148beab13','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902406110000,0,NULL,0);
INSERT INTO "shown" VALUES(13,'f9341c68966baea148beab13','@cat:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902406110000,0,NULL,0);
INSERT INTO "shown" VALUES(14,'da71144896c8da1964b2d2bc','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902406120000,0,NULL,0);
INSERT INTO "shown" VALUES(15,'aa2ca1af6a107b75677f6cbd','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902407130000,0,NULL,0);
INSERT INTO "shown" VALUES(16,'aa2ca1af6a107b75677f6cbd','@dan:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902407130000,0,NULL,0);
INSERT INTO "shown" VALUES(17,'bcfbb050acab1a6bc69d4bd8','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902407140000,0,NULL,0);
INSERT INTO "shown" VALUES(18,'29e821a4c74803e31ba16215','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902408150000,0,NULL,0);
INSERT INTO "shown" VALUES(19,'29e821a4c74803e31ba16215','@ann:example.org','1e2feb89414c343c1027c4d1',0,1,0,1803902408150000,0,NULL,0);
INSERT INTO "shown" VALUES(20,'78255d6807923986bb968a43','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902408160000,0,NULL,0);
INSERT INTO "shown" VALUES(21,'9403560d97dae38d9d643c25','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902409170000,0,NULL,0);
INSERT INTO "shown" VALUES(22,'9403560d97dae38d9d643c25','@ann:example.org','1e2feb89414c343c1027c4d1',0,2,1,1803902409170000,0,NULL,0);
INSERT INTO "shown" VALUES(23,'0326324dfb695ffb3a1890c7','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902409180000,0,NULL,0);
INSERT INTO "shown" VALUES(24,'0326324dfb695ffb3a1890c7','@bob:example.org','1e2feb89414c343c1027c4d1',0,NULL,1,1803902409180000,0,NULL,0);
INSERT INTO "shown" VALUES(25,'678a5aa33b6fe5078c5fe8f8','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902409190000,0,NULL,0);
INSERT INTO "shown" VALUES(26,'678a5aa33b6fe5078c5fe8f8','@cat:example.org','1e2feb89414c343c1027c4d1',0,NULL,1,1803902409190000,0,NULL,0);
INSERT INTO "shown" VALUES(27,'e8e5b4617589a82b5a702cfa','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902409200000,0,NULL,0);
INSERT INTO "shown" VALUES(28,'e8e5b4617589a82b5a702cfa','@dan:example.org','1e2feb89414c343c1027c4d1',0,NULL,1,1803902409200000,0,NULL,0);
INSERT INTO "shown" VALUES(29,'83333218bd91a1b7f03edca7','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902410220000,0,NULL,0);
INSERT INTO "shown" VALUES(30,'83333218bd91a1b7f03edca7','@ann:example.org','1e2feb89414c343c1027c4d1',0,3,1,1803902410220000,0,NULL,0);
INSERT INTO "shown" VALUES(31,'f320cd576d14475b349aae90','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902411230000,0,NULL,0);
INSERT INTO "shown" VALUES(32,'f320cd576d14475b349aae90','@cat:example.org','1e2feb89414c343c1027c4d1',0,1,1,1803902411230000,0,NULL,0);
INSERT INTO "shown" VALUES(33,'f0e642f43328ad088ded3c96','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902411240000,0,NULL,0);
INSERT INTO "shown" VALUES(34,'f0e642f43328ad088ded3c96','@dan:example.org','1e2feb89414c343c1027c4d1',0,1,1,1803902411240000,0,NULL,0);
INSERT INTO "shown" VALUES(35,'0067dba8589890086a17b9af','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902411250000,0,NULL,0);
INSERT INTO "shown" VALUES(36,'99901c0475491bc354c56c9a','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902412260000,0,NULL,0);
INSERT INTO "shown" VALUES(37,'99901c0475491bc354c56c9a','@dan:example.org','1e2feb89414c343c1027c4d1',0,1,1,1803902412260000,0,NULL,0);
INSERT INTO "shown" VALUES(38,'2e47dc0e959f3a518cfe5cd1','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902412270000,0,NULL,0);
INSERT INTO "shown" VALUES(39,'ee52bdb6d1020a15d9ed17e3','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902413280000,0,NULL,0);
INSERT INTO "shown" VALUES(40,'ee52bdb6d1020a15d9ed17e3','@ann:example.org','1e2feb89414c343c1027c4d1',0,4,1,1803902413280000,0,NULL,0);
INSERT INTO "shown" VALUES(41,'de3a5db5154ed51212093d26','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902413290000,0,NULL,0);
INSERT INTO "shown" VALUES(42,'2adf559a11cbc2884a5012dc','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902414310000,0,NULL,0);
INSERT INTO "shown" VALUES(43,'2adf559a11cbc2884a5012dc','@cat:example.org','1e2feb89414c343c1027c4d1',0,2,1,1803902414310000,0,NULL,0);
INSERT INTO "shown" VALUES(44,'a5f09e6345ddb87da81aa40a','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902414320000,0,NULL,0);
INSERT INTO "shown" VALUES(45,'1d3b993f79490eab7f1a355e','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902415330000,0,NULL,0);
INSERT INTO "shown" VALUES(46,'1d3b993f79490eab7f1a355e','@dan:example.org','1e2feb89414c343c1027c4d1',0,2,1,1803902415330000,0,NULL,0);
INSERT INTO "shown" VALUES(47,'4227de213023580ccbd3f5e0','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902415340000,0,NULL,0);
INSERT INTO "shown" VALUES(48,'f72f2bb83586fca7fa0b8518','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902416350000,0,NULL,0);
INSERT INTO "shown" VALUES(49,'f72f2bb83586fca7fa0b8518','@dan:example.org','1e2feb89414c343c1027c4d1',0,3,1,1803902416350000,0,NULL,0);
INSERT INTO "shown" VALUES(50,'819d7ca7b46108cc721754ef','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902417370000,0,NULL,0);
INSERT INTO "shown" VALUES(51,'819d7ca7b46108cc721754ef','@ann:example.org','1e2feb89414c343c1027c4d1',0,5,1,1803902417370000,0,NULL,0);
INSERT INTO "shown" VALUES(52,'a17a4340f9c08feffa1b1bf1','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902417380000,0,NULL,0);
INSERT INTO "shown" VALUES(53,'a17a4340f9c08feffa1b1bf1','@cat:example.org','1e2feb89414c343c1027c4d1',0,3,1,1803902417380000,0,NULL,0);
INSERT INTO "shown" VALUES(54,'07dbf924a6048457861e02ec','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902417390000,0,NULL,0);
INSERT INTO "shown" VALUES(55,'6d21f4cda185cc8ea8ea37f7','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902418400000,0,NULL,0);
INSERT INTO "shown" VALUES(56,'6d21f4cda185cc8ea8ea37f7','@cat:example.org','1e2feb89414c343c1027c4d1',0,3,1,1803902418400000,0,NULL,0);
INSERT INTO "shown" VALUES(57,'0c250a03e023033d364e433f','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902418410000,0,NULL,0);
INSERT INTO "shown" VALUES(58,'4c41d9c0f07534feeacc110e','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902419420000,0,NULL,0);
INSERT INTO "shown" VALUES(59,'4c41d9c0f07534feeacc110e','@dan:example.org','1e2feb89414c343c1027c4d1',0,4,1,1803902419420000,0,NULL,0);
INSERT INTO "shown" VALUES(60,'8f8b2b83022bc32021615022','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902419430000,0,NULL,0);
INSERT INTO "shown" VALUES(61,'c7af3626f9495568deb0e066','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902420450000,0,NULL,0);
INSERT INTO "shown" VALUES(62,'c7af3626f9495568deb0e066','@ann:example.org','1e2feb89414c343c1027c4d1',0,6,1,1803902420450000,0,NULL,0);
INSERT INTO "shown" VALUES(63,'1959b9ef58d07674334de73d','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902420460000,0,NULL,0);
INSERT INTO "shown" VALUES(64,'7e0ab2ed31b1c27e976699cc','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902421470000,0,NULL,0);
INSERT INTO "shown" VALUES(65,'7e0ab2ed31b1c27e976699cc','@ann:example.org','1e2feb89414c343c1027c4d1',0,7,1,1803902421470000,0,NULL,0);
INSERT INTO "shown" VALUES(66,'282ee0bc04a1bde44806aa81','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422490000,0,NULL,0);
INSERT INTO "shown" VALUES(67,'2298bdb1c85f0d46903715c8','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422500000,0,NULL,0);
INSERT INTO "shown" VALUES(68,'611575c2d67393d618ae013e','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422510000,0,NULL,0);
INSERT INTO "shown" VALUES(69,'88c9da8aafe673f6d6730839','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422520000,0,NULL,0);
INSERT INTO "shown" VALUES(70,'96605d959d7cd4f61d5c4825','@ann:example.org','449c4ca23685156b89c80c4d',NULL,NULL,0,1803902426570000,0,NULL,0);
INSERT INTO "shown" VALUES(71,'96605d959d7cd4f61d5c4825','@ann:example.org','449c4ca23685156b89c80c4d',0,0,0,1803902426570000,0,NULL,0);
INSERT INTO "shown" VALUES(72,'90e32e82394553538cdece75','@bob:example.org','449c4ca23685156b89c80c4d',NULL,NULL,0,1803902426580000,0,NULL,0);
INSERT INTO "shown" VALUES(73,'90e32e82394553538cdece75','@bob:example.org','449c4ca23685156b89c80c4d',0,NULL,0,1803902426580000,0,NULL,0);
INSERT INTO "shown" VALUES(74,'88c780f6907f96694ba955f3','@cat:example.org','449c4ca23685156b89c80c4d',NULL,NULL,0,1803902426590000,0,NULL,0);
INSERT INTO "shown" VALUES(75,'88c780f6907f96694ba955f3','@cat:example.org','449c4ca23685156b89c80c4d',0,NULL,0,1803902426590000,0,NULL,0);
INSERT INTO "shown" VALUES(76,'0bb662a8c979cb061b943cfc','@dan:example.org','449c4ca23685156b89c80c4d',NULL,NULL,0,1803902426600000,0,NULL,0);
INSERT INTO "shown" VALUES(77,'0bb662a8c979cb061b943cfc','@dan:example.org','449c4ca23685156b89c80c4d',0,NULL,0,1803902426600000,0,NULL,0);
INSERT INTO "shown" VALUES(78,'c91752a33d589cab301ba988','@cat:example.org','449c4ca23685156b89c80c4d',NULL,NULL,0,1803902427620000,0,NULL,0);
INSERT INTO "shown" VALUES(79,'f6f62c28e927db486f62e63a','@dan:example.org','449c4ca23685156b89c80c4d',NULL,NULL,0,1803902428630000,0,NULL,0);
INSERT INTO "shown" VALUES(80,'f6f62c28e927db486f62e63a','@dan:example.org','449c4ca23685156b89c80c4d',NULL,NULL,0,1803902428630000,0,'ae4ecf4b2ad9a40a736ebf51',0);
INSERT INTO "shown" VALUES(81,'8cda80a34b452123d17f6494','!room:example.org','449c4ca23685156b89c80c4d',NULL,NULL,0,1803902428640000,0,'ae4ecf4b2ad9a40a736ebf51',0);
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
CREATE INDEX ix_notice_wake_at ON notice (wake_at);
CREATE INDEX ix_notice_address ON notice (address);
CREATE INDEX ix_shown_letter_id ON shown (letter_id);
CREATE INDEX ix_shown_hand ON shown (address, table_id, deal);
CREATE INDEX ix_shown_time ON shown (address, at);
CREATE INDEX ix_outage_ended_at ON outage (ended_at);
CREATE INDEX ix_notice_rank ON notice (channel, held, rank_at, id);
CREATE INDEX ix_notice_wake ON notice (channel, wake_at);
CREATE INDEX ix_league_room ON league (room);
CREATE INDEX ix_league_held ON league (held);
CREATE INDEX ix_league_live ON league (live);
CREATE INDEX ix_league_due_at ON league (due_at);
CREATE INDEX ix_challenge_room ON challenge (room);
CREATE INDEX ix_challenge_held ON challenge (held);
CREATE INDEX ix_challenge_due_at ON challenge (due_at);
CREATE INDEX ix_challenge_live ON challenge (live);
CREATE INDEX ix_entrant_person ON entrant (person);
CREATE INDEX ix_result_league ON result (league);
CREATE INDEX ix_result_room ON result (room, ended_at);
CREATE INDEX ix_question_asked_at ON question (asked_at);
CREATE INDEX ix_shown_question ON shown (question);
CREATE INDEX ix_letter_address ON letter (address);
CREATE INDEX ix_letter_handle ON letter (handle);
CREATE INDEX ix_letter_picture_handle ON letter (picture_handle);
CREATE INDEX ix_letter_sealed_at ON letter (sealed_at);
CREATE INDEX ix_question_address ON question (address, is_open);
CREATE UNIQUE INDEX ix_person_address ON person (address);
COMMIT;
