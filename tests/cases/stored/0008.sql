BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0008');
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
INSERT INTO "card_table" VALUES('1e2feb89414c343c1027c4d1','maple','!room:example.org',0,0,0,NULL,1803902422400000,'{"id":"1e2feb89414c343c1027c4d1","name":"maple","channel":"matrix","room":"!room:example.org","opener":"e96f82a325defb62","options":{"game":"standard","rules":{"target":1,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":0},"hands":1,"limit":"P3D","hints":true,"undo":true,"narrate":"hands"},"seeds":{"first":"35bf992dc9e9c616612e7696a6cecc1b78e510617311d8a3c2ce6f447ed4d57b","later":[],"cuts":["fc4d602aa16170b89bda4c70d75d89e6183b14f994516aa7b3e032c3f18cbb4e","fe5fc5a67987b8b69b9e7ad38544df2a0b96b32370a14b679e9c3675dfb34643","8237f5502e21c9b92304abaa68f4ad1e2814264cfc72663f178e31089e0d7f9b"]},"rematch_of":null,"is_tutorial":false,"league":null,"challenge":null,"robots_finish":false,"stage":"over","seats":[{"name":"Ann","person":"e96f82a325defb62","robot":null,"guest":null,"invited_by":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"bookmarks":{},"cards_owed":null,"has_turns_left":false,"on_show":null,"skipped":[],"switch":null}},{"name":"Bob","person":"d496e142e8abbc16","robot":null,"guest":null,"invited_by":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"bookmarks":{},"cards_owed":null,"has_turns_left":false,"on_show":null,"skipped":[],"switch":null}},{"name":"Cat","person":"572a768dc1d34b98","robot":null,"guest":null,"invited_by":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"bookmarks":{},"cards_owed":null,"has_turns_left":false,"on_show":null,"skipped":[],"switch":null}},{"name":"Dan","person":"fa122b803b28151e","robot":null,"guest":null,"invited_by":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"bookmarks":{},"cards_owed":null,"has_turns_left":false,"on_show":null,"skipped":[],"switch":null}}],"deals":[{"number":0,"dealer":3,"deck":"8S 8D 5H KS 3D AD 8C 9S AH 4H 7C 8H 6C 3H 6D 10H 7H QC 5S 4C 9D AS 10D 2H KH 3C QS 5D 4D KC JH 2S 5C 7S HJ KD 9H 4S 2C 10C 3S QH QD LJ 6S JC JS 9C JD 7D 2D 6H 10S AC","moves":[[0,"bid 6"],[1,"pass"],[2,"pass"],[3,"pass"],[0,"trump D"],[0,"keep"],[0,"play AD"],[1,"play 6D"],[2,"play 10D"],[3,"play 4D"],[0,"play 7D"],[2,"play 9D"],[3,"play HJ"],[3,"play KD"],[0,"play 8D"],[2,"play QD"],[3,"play 5D"],[0,"play JD"],[2,"play LJ"],[0,"play 2D"],[3,"play JH"]],"line":{"pitcher":0,"bid":6,"taken":[7,3],"made":true,"scores":[6,3],"winner":0,"partner":null},"holders":{"e96f82a325defb62":0,"d496e142e8abbc16":1,"572a768dc1d34b98":2,"fa122b803b28151e":3},"forgotten_holders":{},"turns":{},"orders":{},"stood_in":[],"automatic":[],"chosen_at":{"0":"2027-03-01T12:00:22.400000Z","1":"2027-03-01T12:00:06.100000Z","2":"2027-03-01T12:00:19.350000Z","3":"2027-03-01T12:00:20.370000Z"},"played_for_at":{},"trick_ended_at":"2027-03-01T12:00:22.400000Z","answered":{},"led_to_name_trump":false,"takebacks":0,"takeback":null}],"outcome":{"winner":0,"resigned":null,"undone_freely":false},"opened_at":"2027-03-01T12:00:01Z","active_at":"2027-03-01T12:00:22.400000Z","pause":{"is_paused":false,"paused_by":null,"is_asleep":false,"since":null},"vote":null,"robot_work":{"caused_at":null,"thread":null,"advice":[],"stuck_at":null},"feed":{"unread":[],"is_awaited":false}}');
INSERT INTO "card_table" VALUES('1959b9ef58d07674334de73d','maple','!room:example.org',1,0,0,1803945626480000,1803902423450000,'{"id":"1959b9ef58d07674334de73d","name":"maple","channel":"matrix","room":"!room:example.org","opener":"e96f82a325defb62","options":{"game":"standard","rules":{"target":8,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":0},"hands":1,"limit":"P3D","hints":true,"undo":true,"narrate":"hands"},"seeds":{"first":"7e0ab2ed31b1c27e976699cc6ed5d1bfe585552fac954ab592c9357d34accd78","later":[],"cuts":["9c57e5a9707acc19f9c2bff6db3f74e7a898e9e95064f852b6501abda75b6205","710d47350209c0f645e39d602f361641127e3c1509bdcb4de76a330960aa3a95","cacb3ebb9daea349b98ecba89f0a89f62e4973b77eea3be2521cc61625c88301"]},"rematch_of":null,"is_tutorial":false,"league":null,"challenge":null,"robots_finish":false,"stage":"playing","seats":[{"name":"Ann","person":"e96f82a325defb62","robot":null,"guest":null,"invited_by":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"bookmarks":{"0":{"read_to":0,"last_read_from":0,"answered_at":null,"asides":[],"asides_read":0}},"cards_owed":null,"has_turns_left":false,"on_show":{"kind":0,"deal":0,"step":0,"takebacks":0},"skipped":[],"switch":null}},{"name":"Bob","person":"d496e142e8abbc16","robot":null,"guest":null,"invited_by":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"bookmarks":{"0":{"read_to":0,"last_read_from":0,"answered_at":null,"asides":[],"asides_read":0}},"cards_owed":null,"has_turns_left":false,"on_show":{"kind":2,"deal":0,"step":0,"takebacks":0},"skipped":[],"switch":null}},{"name":"Cat","person":"572a768dc1d34b98","robot":null,"guest":null,"invited_by":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"bookmarks":{"0":{"read_to":0,"last_read_from":0,"answered_at":null,"asides":[],"asides_read":0}},"cards_owed":null,"has_turns_left":false,"on_show":null,"skipped":[],"switch":null}},{"name":"Dan","person":"fa122b803b28151e","robot":null,"guest":null,"invited_by":null,"vacated":false,"paired":false,"in_room":true,"attendance":{"covered":false,"missed":0,"missed_at":null,"missed_for":"PT0S","warned_at":null,"overtaken":false,"nudged_at":null},"feed":{"unread":[],"is_awaited":false,"bookmarks":{"0":{"read_to":0,"last_read_from":0,"answered_at":null,"asides":[],"asides_read":0}},"cards_owed":null,"has_turns_left":false,"on_show":{"kind":2,"deal":0,"step":0,"takebacks":0},"skipped":[],"switch":null}}],"deals":[{"number":0,"dealer":3,"deck":"10D 9C JS 2C AC 7D QD 5D 3C 5S QC AS 2H 3D KD 10H 5H 3S 8H JC 7S KC KS 6D 3H LJ JD 10S 9H 6H 9D 8D 5C 7C QS AH 4S 8C 4C 9S 6S JH 7H KH AD 2D 6C 4D QH 8S 10C 4H HJ 2S","moves":[],"line":null,"holders":{"e96f82a325defb62":0,"d496e142e8abbc16":1,"572a768dc1d34b98":2,"fa122b803b28151e":3},"forgotten_holders":{},"turns":{"0":{"step":0,"opened_at":"2027-03-01T12:00:26.480000Z","asked_at":"2027-03-01T12:00:26.480000Z","ask_again":false,"stops":[],"kept_hours":null,"kept_limit":null,"pauses":0,"may_pause":true,"bounced_for":"PT0S","reminders":0,"reminded_at":null,"warned_at":null,"seat_warned_at":null,"overdue":false,"lapse":null}},"orders":{"2":{"bid":{"amounts":[5,7]},"trump":null,"play":null,"run":[],"auto":false}},"stood_in":[],"automatic":[],"chosen_at":{},"played_for_at":{},"trick_ended_at":null,"answered":{},"led_to_name_trump":false,"takebacks":0,"takeback":null}],"outcome":{"winner":null,"resigned":null,"undone_freely":false},"opened_at":"2027-03-01T12:00:23.450000Z","active_at":"2027-03-01T12:00:29.580000Z","pause":{"is_paused":false,"paused_by":null,"is_asleep":false,"since":null},"vote":{"kind":"cancel","seat":1,"asked_at":"2027-03-01T12:00:28.540000Z","waiting":["e96f82a325defb62","572a768dc1d34b98","fa122b803b28151e"],"renewed_at":null},"robot_work":{"caused_at":null,"thread":null,"advice":[],"stuck_at":null},"feed":{"unread":[],"is_awaited":false}}');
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
INSERT INTO "inbox" VALUES('$10',1803902410170000);
INSERT INTO "inbox" VALUES('$11',1803902411180000);
INSERT INTO "inbox" VALUES('$12',1803902412210000);
INSERT INTO "inbox" VALUES('$13',1803902413230000);
INSERT INTO "inbox" VALUES('$14',1803902414250000);
INSERT INTO "inbox" VALUES('$15',1803902415270000);
INSERT INTO "inbox" VALUES('$16',1803902416290000);
INSERT INTO "inbox" VALUES('$17',1803902417300000);
INSERT INTO "inbox" VALUES('$18',1803902418330000);
INSERT INTO "inbox" VALUES('$19',1803902419350000);
INSERT INTO "inbox" VALUES('$20',1803902420370000);
INSERT INTO "inbox" VALUES('$21',1803902421390000);
INSERT INTO "inbox" VALUES('$22',1803902422400000);
INSERT INTO "inbox" VALUES('$23',1803902423450000);
INSERT INTO "inbox" VALUES('$24',1803902424460000);
INSERT INTO "inbox" VALUES('$25',1803902425470000);
INSERT INTO "inbox" VALUES('$26',1803902426480000);
INSERT INTO "inbox" VALUES('$27',1803902427530000);
INSERT INTO "inbox" VALUES('$28',1803902428540000);
INSERT INTO "inbox" VALUES('$29',1803902429580000);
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
INSERT INTO "letter" VALUES('3zvuec42bkz8p99r','@ann:example.org',1803902404040000,NULL,'3zvuec42bkz8p99r',0,NULL,NULL);
INSERT INTO "letter" VALUES('9nueqzhoe9ffa12w','@bob:example.org',1803902404050000,NULL,'9nueqzhoe9ffa12w',0,NULL,NULL);
INSERT INTO "letter" VALUES('4u64tf5abk9kkxkz','@cat:example.org',1803902404060000,NULL,'4u64tf5abk9kkxkz',0,NULL,NULL);
INSERT INTO "letter" VALUES('56102lv1xjn153vr','@dan:example.org',1803902404070000,NULL,'56102lv1xjn153vr',0,NULL,NULL);
INSERT INTO "letter" VALUES('0s334mgzfmk7rm4y','@bob:example.org',1803902405090000,NULL,'0s334mgzfmk7rm4y',0,NULL,NULL);
INSERT INTO "letter" VALUES('0oftjnrg1b0wo986','@ann:example.org',1803902405100000,NULL,'0oftjnrg1b0wo986',0,NULL,NULL);
INSERT INTO "letter" VALUES('3d199qzhajbvgmg6','@cat:example.org',1803902406110000,NULL,'3d199qzhajbvgmg6',0,NULL,NULL);
INSERT INTO "letter" VALUES('400irnn70p3up1gs','@bob:example.org',1803902406120000,NULL,'400irnn70p3up1gs',0,NULL,NULL);
INSERT INTO "letter" VALUES('3u59757yvnu7zy2z','@dan:example.org',1803902407130000,NULL,'3u59757yvnu7zy2z',0,NULL,NULL);
INSERT INTO "letter" VALUES('23zi0fgxa0ggicmf','@cat:example.org',1803902407140000,NULL,'23zi0fgxa0ggicmf',0,NULL,NULL);
INSERT INTO "letter" VALUES('78f9h3hb6svr80mq','@ann:example.org',1803902408150000,NULL,'78f9h3hb6svr80mq',0,NULL,NULL);
INSERT INTO "letter" VALUES('2t489xsxukxocntr','@dan:example.org',1803902408160000,NULL,'2t489xsxukxocntr',0,NULL,NULL);
INSERT INTO "letter" VALUES('8qg5yhui94ykubsk','@ann:example.org',1803902409170000,NULL,'8qg5yhui94ykubsk',0,NULL,NULL);
INSERT INTO "letter" VALUES('3gsr80wcoad5lh4d','@ann:example.org',1803902410180000,NULL,'3gsr80wcoad5lh4d',0,NULL,NULL);
INSERT INTO "letter" VALUES('39wf1zwtbwuk2p8g','@cat:example.org',1803902411190000,NULL,'39wf1zwtbwuk2p8g',0,NULL,NULL);
INSERT INTO "letter" VALUES('7dsyqowtldatrsvl','@dan:example.org',1803902411200000,NULL,'7dsyqowtldatrsvl',0,NULL,NULL);
INSERT INTO "letter" VALUES('19q8kaoadmpje4is','@ann:example.org',1803902411210000,NULL,'19q8kaoadmpje4is',0,NULL,NULL);
INSERT INTO "letter" VALUES('9h9qbgwgpend1237','@dan:example.org',1803902412220000,NULL,'9h9qbgwgpend1237',0,NULL,NULL);
INSERT INTO "letter" VALUES('27smzj8jzef4s8q0','@cat:example.org',1803902412230000,NULL,'27smzj8jzef4s8q0',0,NULL,NULL);
INSERT INTO "letter" VALUES('6ykyglpd67jm18yu','@ann:example.org',1803902413240000,NULL,'6ykyglpd67jm18yu',0,NULL,NULL);
INSERT INTO "letter" VALUES('3g6auncyq0ol5uht','@dan:example.org',1803902413250000,NULL,'3g6auncyq0ol5uht',0,NULL,NULL);
INSERT INTO "letter" VALUES('2cxt0udfh1al8yis','@cat:example.org',1803902414260000,NULL,'2cxt0udfh1al8yis',0,NULL,NULL);
INSERT INTO "letter" VALUES('8x6cy0xolbshr5c6','@ann:example.org',1803902414270000,NULL,'8x6cy0xolbshr5c6',0,NULL,NULL);
INSERT INTO "letter" VALUES('3c274qmmih8or1x1','@dan:example.org',1803902415280000,NULL,'3c274qmmih8or1x1',0,NULL,NULL);
INSERT INTO "letter" VALUES('7h61vfi74fizxuc4','@cat:example.org',1803902415290000,NULL,'7h61vfi74fizxuc4',0,NULL,NULL);
INSERT INTO "letter" VALUES('6okup8s1fgv4co7m','@dan:example.org',1803902416300000,NULL,'6okup8s1fgv4co7m',0,NULL,NULL);
INSERT INTO "letter" VALUES('07xpcqgvrdra86cu','@ann:example.org',1803902417310000,NULL,'07xpcqgvrdra86cu',0,NULL,NULL);
INSERT INTO "letter" VALUES('5n4naqmg2fpl54ks','@cat:example.org',1803902417320000,NULL,'5n4naqmg2fpl54ks',0,NULL,NULL);
INSERT INTO "letter" VALUES('2eazr0yyhl7odauh','@dan:example.org',1803902417330000,NULL,'2eazr0yyhl7odauh',0,NULL,NULL);
INSERT INTO "letter" VALUES('1h346evahxbtuzdt','@cat:example.org',1803902418340000,NULL,'1h346evahxbtuzdt',0,NULL,NULL);
INSERT INTO "letter" VALUES('7alonaamlpdcywvn','@ann:example.org',1803902418350000,NULL,'7alonaamlpdcywvn',0,NULL,NULL);
INSERT INTO "letter" VALUES('2u181isoj8vzo75z','@dan:example.org',1803902419360000,NULL,'2u181isoj8vzo75z',0,NULL,NULL);
INSERT INTO "letter" VALUES('06f8o3gxkruw126v','@cat:example.org',1803902419370000,NULL,'06f8o3gxkruw126v',0,NULL,NULL);
INSERT INTO "letter" VALUES('0b2l3onpfzo5gq01','@ann:example.org',1803902420380000,NULL,'0b2l3onpfzo5gq01',0,NULL,NULL);
INSERT INTO "letter" VALUES('0zh60e04bbmoisa8','@dan:example.org',1803902420390000,NULL,'0zh60e04bbmoisa8',0,NULL,NULL);
INSERT INTO "letter" VALUES('54a0yvf36rrsgmvo','@ann:example.org',1803902421400000,NULL,'54a0yvf36rrsgmvo',0,NULL,NULL);
INSERT INTO "letter" VALUES('14cwzpcjew2prji4','@ann:example.org',1803902422410000,NULL,'14cwzpcjew2prji4',0,NULL,NULL);
INSERT INTO "letter" VALUES('48ge6c2gbcxjd9ra','@bob:example.org',1803902422420000,NULL,'48ge6c2gbcxjd9ra',0,NULL,NULL);
INSERT INTO "letter" VALUES('1c6o8ykqp3cuyty9','@cat:example.org',1803902422430000,NULL,'1c6o8ykqp3cuyty9',0,NULL,NULL);
INSERT INTO "letter" VALUES('5pi12vp4j53tmnsh','@dan:example.org',1803902422440000,NULL,'5pi12vp4j53tmnsh',0,NULL,NULL);
INSERT INTO "letter" VALUES('8612w1z6101p6n0g','@ann:example.org',1803902426490000,NULL,'8612w1z6101p6n0g',0,NULL,NULL);
INSERT INTO "letter" VALUES('7v5e33qufi594a7m','@bob:example.org',1803902426500000,NULL,'7v5e33qufi594a7m',0,NULL,NULL);
INSERT INTO "letter" VALUES('1nm7bpyuxpmk0rsh','@cat:example.org',1803902426510000,NULL,'1nm7bpyuxpmk0rsh',0,NULL,NULL);
INSERT INTO "letter" VALUES('7f8i3e7ihxac895q','@dan:example.org',1803902426520000,NULL,'7f8i3e7ihxac895q',0,NULL,NULL);
INSERT INTO "letter" VALUES('4x48maiglfyl6kjf','@cat:example.org',1803902427540000,NULL,'4x48maiglfyl6kjf',0,NULL,NULL);
INSERT INTO "letter" VALUES('7l2z4u0i321lwzuh','@ann:example.org',1803902428550000,NULL,'7l2z4u0i321lwzuh',0,NULL,NULL);
INSERT INTO "letter" VALUES('5e7f9i3hex2ophlt','@cat:example.org',1803902428560000,NULL,'5e7f9i3hex2ophlt',0,NULL,NULL);
INSERT INTO "letter" VALUES('4dvimlxfkbeh4lqq','@dan:example.org',1803902428570000,NULL,'4dvimlxfkbeh4lqq',0,NULL,NULL);
INSERT INTO "letter" VALUES('66av315q5unt92d0','!room:example.org',1803902428580000,NULL,'66av315q5unt92d0',0,NULL,NULL);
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
INSERT INTO "notice" VALUES(1,'matrix','@ann:example.org',1,1803902429580000,1803902429580000,1803902489580000,NULL,'{"channel":"matrix","address":"@ann:example.org","table":null,"notes":[{"topic":"standing","what":"full","facts":{"table":"maple","teams":[["Ann","Cat"],["Bob","Dan"]],"scores":[0,0],"target":8,"variant":{"target":8},"scored":0,"total":null,"me":"Ann","team":0,"paused":false,"asleep":false,"absent":[],"robots":[],"hands":[{"sides":[["Ann","Cat"],["Bob","Dan"]],"took":[0,0],"won":[[],[]],"for_game":[],"bidders":null,"letter":"","phase":"bid","dealer":"Dan","waiting":["Ann"],"waits_for_reader":true,"bids":[],"bidder":null,"bid":0,"trump":null,"out":[],"stock":0,"side":0,"shown":[],"called":null,"called_partner":null,"is_partner_hidden":false,"trick":[]}]},"role":"plain","questions":[]}],"urgency":1,"thread":null,"standing":false,"kind":"private","contest":null,"look":null,"farewell":false}',0);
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
INSERT INTO "person" VALUES('e96f82a325defb62','{"id":"e96f82a325defb62","address":"@ann:example.org","channel":"matrix","name":"Ann","chose_name":false,"former_names":[],"settings":{"timezone":"UTC","quiet":null,"chose_quiet":false,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal"},"delivery":{"stopped":false,"invited_at":null,"bounced_on":[],"forwards_bounced":0,"blocked_since":null,"first_blocked_at":null,"identity":null},"activity":{"heard_at":"2027-03-01T12:00:29.580000Z","wrote_at":"2027-03-01T12:00:29.580000Z","misunderstood":0,"refused":0,"last_said":null,"invitations_sent":[]},"tips":{"taught":["bid","trump","stock","play"],"knows_say":false,"was_invited_to_play":false,"knows_skip":false,"knows_runs":false,"knows_early_off":false,"was_asked_where":false,"ducked_by_hand":1}}','@ann:example.org');
INSERT INTO "person" VALUES('d496e142e8abbc16','{"id":"d496e142e8abbc16","address":"@bob:example.org","channel":"matrix","name":"Bob","chose_name":false,"former_names":[],"settings":{"timezone":"UTC","quiet":null,"chose_quiet":false,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal"},"delivery":{"stopped":false,"invited_at":null,"bounced_on":[],"forwards_bounced":0,"blocked_since":null,"first_blocked_at":null,"identity":null},"activity":{"heard_at":"2027-03-01T12:00:28.540000Z","wrote_at":"2027-03-01T12:00:28.540000Z","misunderstood":0,"refused":0,"last_said":null,"invitations_sent":[]},"tips":{"taught":["bid"],"knows_say":false,"was_invited_to_play":false,"knows_skip":false,"knows_runs":false,"knows_early_off":false,"was_asked_where":false,"ducked_by_hand":0}}','@bob:example.org');
INSERT INTO "person" VALUES('572a768dc1d34b98','{"id":"572a768dc1d34b98","address":"@cat:example.org","channel":"matrix","name":"Cat","chose_name":false,"former_names":[],"settings":{"timezone":"UTC","quiet":null,"chose_quiet":false,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal"},"delivery":{"stopped":false,"invited_at":null,"bounced_on":[],"forwards_bounced":0,"blocked_since":null,"first_blocked_at":null,"identity":null},"activity":{"heard_at":"2027-03-01T12:00:27.530000Z","wrote_at":"2027-03-01T12:00:27.530000Z","misunderstood":0,"refused":0,"last_said":{"text":"None None bid 5-7","target":null,"at":"2027-03-01T12:00:27.530000Z","id":"$27"},"invitations_sent":[]},"tips":{"taught":["bid","play"],"knows_say":false,"was_invited_to_play":true,"knows_skip":false,"knows_runs":false,"knows_early_off":true,"was_asked_where":false,"ducked_by_hand":0}}','@cat:example.org');
INSERT INTO "person" VALUES('fa122b803b28151e','{"id":"fa122b803b28151e","address":"@dan:example.org","channel":"matrix","name":"Dan","chose_name":false,"former_names":[],"settings":{"timezone":"UTC","quiet":null,"chose_quiet":false,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal"},"delivery":{"stopped":false,"invited_at":null,"bounced_on":[],"forwards_bounced":0,"blocked_since":null,"first_blocked_at":null,"identity":null},"activity":{"heard_at":"2027-03-01T12:00:26.480000Z","wrote_at":"2027-03-01T12:00:26.480000Z","misunderstood":0,"refused":0,"last_said":null,"invitations_sent":[]},"tips":{"taught":["bid","play"],"knows_say":false,"was_invited_to_play":true,"knows_skip":false,"knows_runs":false,"knows_early_off":false,"was_asked_where":false,"ducked_by_hand":1}}','@dan:example.org');
CREATE TABLE question (
	id VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	is_open BOOLEAN NOT NULL, 
	asked_at BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "question" VALUES('c52f4fbe8d19821f947810d8','@ann:example.org',1,1803902428540000,'{"id":"c52f4fbe8d19821f947810d8","address":"@ann:example.org","kind":"cancel","asked_at":"2027-03-01T12:00:28.540000Z","expires_at":null,"state":"open","about":"1959b9ef58d07674334de73d","table":"maple","hand":"","deal":null,"position":null,"guess":null,"commands":"","choices":[]}');
INSERT INTO "question" VALUES('fdc1786bddbd358f6156c4df','@cat:example.org',1,1803902428540000,'{"id":"fdc1786bddbd358f6156c4df","address":"@cat:example.org","kind":"cancel","asked_at":"2027-03-01T12:00:28.540000Z","expires_at":null,"state":"open","about":"1959b9ef58d07674334de73d","table":"maple","hand":"","deal":null,"position":null,"guess":null,"commands":"","choices":[]}');
INSERT INTO "question" VALUES('96605d959d7cd4f61d5c4825','@dan:example.org',1,1803902428540000,'{"id":"96605d959d7cd4f61d5c4825","address":"@dan:example.org","kind":"cancel","asked_at":"2027-03-01T12:00:28.540000Z","expires_at":null,"state":"open","about":"1959b9ef58d07674334de73d","table":"maple","hand":"","deal":null,"position":null,"guess":null,"commands":"","choices":[]}');
CREATE TABLE result (
	table_id VARCHAR NOT NULL, 
	room VARCHAR, 
	league VARCHAR, 
	ended_at BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (table_id)
);
INSERT INTO "result" VALUES('1e2feb89414c343c1027c4d1','!room:example.org',NULL,1803902422400000,'{"table":"1e2feb89414c343c1027c4d1","name":"maple","room":"!room:example.org","league":null,"ended_at":"2027-03-01T12:00:22.400000Z","rules":{"target":1,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":0},"kind":"people","names":["Ann","Bob","Cat","Dan"],"robots":[null,null,null,null],"players":[{"person":"e96f82a325defb62","seat":0,"has_left":false,"made":1,"were_set":0,"moons":0,"moons_made":0},{"person":"d496e142e8abbc16","seat":1,"has_left":false,"made":0,"were_set":0,"moons":0,"moons_made":0},{"person":"572a768dc1d34b98","seat":2,"has_left":false,"made":0,"were_set":0,"moons":0,"moons_made":0},{"person":"fa122b803b28151e","seat":3,"has_left":false,"made":0,"were_set":0,"moons":0,"moons_made":0}],"scores":[6,3],"hands":1,"winner":0,"resigned":false}');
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
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','e96f82a325defb62',0);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','d496e142e8abbc16',0);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','572a768dc1d34b98',0);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','fa122b803b28151e',0);
INSERT INTO "seat" VALUES('1959b9ef58d07674334de73d','e96f82a325defb62',1);
INSERT INTO "seat" VALUES('1959b9ef58d07674334de73d','d496e142e8abbc16',1);
INSERT INTO "seat" VALUES('1959b9ef58d07674334de73d','572a768dc1d34b98',1);
INSERT INTO "seat" VALUES('1959b9ef58d07674334de73d','fa122b803b28151e',1);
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
INSERT INTO "shown" VALUES(1,'3zvuec42bkz8p99r','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404040000,0,NULL,0);
INSERT INTO "shown" VALUES(2,'3zvuec42bkz8p99r','@ann:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902404040000,0,NULL,0);
INSERT INTO "shown" VALUES(3,'9nueqzhoe9ffa12w','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404050000,0,NULL,0);
INSERT INTO "shown" VALUES(4,'9nueqzhoe9ffa12w','@bob:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404050000,0,NULL,0);
INSERT INTO "shown" VALUES(5,'4u64tf5abk9kkxkz','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404060000,0,NULL,0);
INSERT INTO "shown" VALUES(6,'4u64tf5abk9kkxkz','@cat:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404060000,0,NULL,0);
INSERT INTO "shown" VALUES(7,'56102lv1xjn153vr','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404070000,0,NULL,0);
INSERT INTO "shown" VALUES(8,'56102lv1xjn153vr','@dan:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404070000,0,NULL,0);
INSERT INTO "shown" VALUES(9,'0s334mgzfmk7rm4y','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902405090000,0,NULL,0);
INSERT INTO "shown" VALUES(10,'0s334mgzfmk7rm4y','@bob:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902405090000,0,NULL,0);
INSERT INTO "shown" VALUES(11,'0oftjnrg1b0wo986','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902405100000,0,NULL,0);
INSERT INTO "shown" VALUES(12,'3d199qzhajbvgmg6','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902406110000,0,NULL,0);
INSERT INTO "shown" VALUES(13,'3d199qzhajbvgmg6','@cat:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902406110000,0,NULL,0);
INSERT INTO "shown" VALUES(14,'400irnn70p3up1gs','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902406120000,0,NULL,0);
INSERT INTO "shown" VALUES(15,'3u59757yvnu7zy2z','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902407130000,0,NULL,0);
INSERT INTO "shown" VALUES(16,'3u59757yvnu7zy2z','@dan:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902407130000,0,NULL,0);
INSERT INTO "shown" VALUES(17,'23zi0fgxa0ggicmf','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902407140000,0,NULL,0);
INSERT INTO "shown" VALUES(18,'78f9h3hb6svr80mq','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902408150000,0,NULL,0);
INSERT INTO "shown" VALUES(19,'78f9h3hb6svr80mq','@ann:example.org','1e2feb89414c343c1027c4d1',0,1,0,1803902408150000,0,NULL,0);
INSERT INTO "shown" VALUES(20,'2t489xsxukxocntr','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902408160000,0,NULL,0);
INSERT INTO "shown" VALUES(21,'8qg5yhui94ykubsk','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902409170000,0,NULL,0);
INSERT INTO "shown" VALUES(22,'8qg5yhui94ykubsk','@ann:example.org','1e2feb89414c343c1027c4d1',0,2,1,1803902409170000,0,NULL,0);
INSERT INTO "shown" VALUES(23,'3gsr80wcoad5lh4d','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902410180000,0,NULL,0);
INSERT INTO "shown" VALUES(24,'3gsr80wcoad5lh4d','@ann:example.org','1e2feb89414c343c1027c4d1',0,3,1,1803902410180000,0,NULL,0);
INSERT INTO "shown" VALUES(25,'39wf1zwtbwuk2p8g','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902411190000,0,NULL,0);
INSERT INTO "shown" VALUES(26,'39wf1zwtbwuk2p8g','@cat:example.org','1e2feb89414c343c1027c4d1',0,1,1,1803902411190000,0,NULL,0);
INSERT INTO "shown" VALUES(27,'7dsyqowtldatrsvl','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902411200000,0,NULL,0);
INSERT INTO "shown" VALUES(28,'7dsyqowtldatrsvl','@dan:example.org','1e2feb89414c343c1027c4d1',0,1,1,1803902411200000,0,NULL,0);
INSERT INTO "shown" VALUES(29,'19q8kaoadmpje4is','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902411210000,0,NULL,0);
INSERT INTO "shown" VALUES(30,'9h9qbgwgpend1237','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902412220000,0,NULL,0);
INSERT INTO "shown" VALUES(31,'9h9qbgwgpend1237','@dan:example.org','1e2feb89414c343c1027c4d1',0,1,1,1803902412220000,0,NULL,0);
INSERT INTO "shown" VALUES(32,'27smzj8jzef4s8q0','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902412230000,0,NULL,0);
INSERT INTO "shown" VALUES(33,'6ykyglpd67jm18yu','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902413240000,0,NULL,0);
INSERT INTO "shown" VALUES(34,'6ykyglpd67jm18yu','@ann:example.org','1e2feb89414c343c1027c4d1',0,4,1,1803902413240000,0,NULL,0);
INSERT INTO "shown" VALUES(35,'3g6auncyq0ol5uht','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902413250000,0,NULL,0);
INSERT INTO "shown" VALUES(36,'2cxt0udfh1al8yis','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902414260000,0,NULL,0);
INSERT INTO "shown" VALUES(37,'2cxt0udfh1al8yis','@cat:example.org','1e2feb89414c343c1027c4d1',0,2,1,1803902414260000,0,NULL,0);
INSERT INTO "shown" VALUES(38,'8x6cy0xolbshr5c6','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902414270000,0,NULL,0);
INSERT INTO "shown" VALUES(39,'3c274qmmih8or1x1','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902415280000,0,NULL,0);
INSERT INTO "shown" VALUES(40,'3c274qmmih8or1x1','@dan:example.org','1e2feb89414c343c1027c4d1',0,2,1,1803902415280000,0,NULL,0);
INSERT INTO "shown" VALUES(41,'7h61vfi74fizxuc4','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902415290000,0,NULL,0);
INSERT INTO "shown" VALUES(42,'6okup8s1fgv4co7m','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902416300000,0,NULL,0);
INSERT INTO "shown" VALUES(43,'6okup8s1fgv4co7m','@dan:example.org','1e2feb89414c343c1027c4d1',0,3,1,1803902416300000,0,NULL,0);
INSERT INTO "shown" VALUES(44,'07xpcqgvrdra86cu','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902417310000,0,NULL,0);
INSERT INTO "shown" VALUES(45,'07xpcqgvrdra86cu','@ann:example.org','1e2feb89414c343c1027c4d1',0,5,1,1803902417310000,0,NULL,0);
INSERT INTO "shown" VALUES(46,'5n4naqmg2fpl54ks','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902417320000,0,NULL,0);
INSERT INTO "shown" VALUES(47,'5n4naqmg2fpl54ks','@cat:example.org','1e2feb89414c343c1027c4d1',0,3,1,1803902417320000,0,NULL,0);
INSERT INTO "shown" VALUES(48,'2eazr0yyhl7odauh','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902417330000,0,NULL,0);
INSERT INTO "shown" VALUES(49,'1h346evahxbtuzdt','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902418340000,0,NULL,0);
INSERT INTO "shown" VALUES(50,'1h346evahxbtuzdt','@cat:example.org','1e2feb89414c343c1027c4d1',0,3,1,1803902418340000,0,NULL,0);
INSERT INTO "shown" VALUES(51,'7alonaamlpdcywvn','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902418350000,0,NULL,0);
INSERT INTO "shown" VALUES(52,'2u181isoj8vzo75z','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902419360000,0,NULL,0);
INSERT INTO "shown" VALUES(53,'2u181isoj8vzo75z','@dan:example.org','1e2feb89414c343c1027c4d1',0,4,1,1803902419360000,0,NULL,0);
INSERT INTO "shown" VALUES(54,'06f8o3gxkruw126v','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902419370000,0,NULL,0);
INSERT INTO "shown" VALUES(55,'0b2l3onpfzo5gq01','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902420380000,0,NULL,0);
INSERT INTO "shown" VALUES(56,'0b2l3onpfzo5gq01','@ann:example.org','1e2feb89414c343c1027c4d1',0,6,1,1803902420380000,0,NULL,0);
INSERT INTO "shown" VALUES(57,'0zh60e04bbmoisa8','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902420390000,0,NULL,0);
INSERT INTO "shown" VALUES(58,'54a0yvf36rrsgmvo','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902421400000,0,NULL,0);
INSERT INTO "shown" VALUES(59,'54a0yvf36rrsgmvo','@ann:example.org','1e2feb89414c343c1027c4d1',0,7,1,1803902421400000,0,NULL,0);
INSERT INTO "shown" VALUES(60,'14cwzpcjew2prji4','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422410000,0,NULL,0);
INSERT INTO "shown" VALUES(61,'48ge6c2gbcxjd9ra','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422420000,0,NULL,0);
INSERT INTO "shown" VALUES(62,'1c6o8ykqp3cuyty9','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422430000,0,NULL,0);
INSERT INTO "shown" VALUES(63,'5pi12vp4j53tmnsh','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902422440000,0,NULL,0);
INSERT INTO "shown" VALUES(64,'8612w1z6101p6n0g','@ann:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902426490000,0,NULL,0);
INSERT INTO "shown" VALUES(65,'8612w1z6101p6n0g','@ann:example.org','1959b9ef58d07674334de73d',0,0,0,1803902426490000,0,NULL,0);
INSERT INTO "shown" VALUES(66,'7v5e33qufi594a7m','@bob:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902426500000,0,NULL,0);
INSERT INTO "shown" VALUES(67,'7v5e33qufi594a7m','@bob:example.org','1959b9ef58d07674334de73d',0,NULL,0,1803902426500000,0,NULL,0);
INSERT INTO "shown" VALUES(68,'1nm7bpyuxpmk0rsh','@cat:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902426510000,0,NULL,0);
INSERT INTO "shown" VALUES(69,'1nm7bpyuxpmk0rsh','@cat:example.org','1959b9ef58d07674334de73d',0,NULL,0,1803902426510000,0,NULL,0);
INSERT INTO "shown" VALUES(70,'7f8i3e7ihxac895q','@dan:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902426520000,0,NULL,0);
INSERT INTO "shown" VALUES(71,'7f8i3e7ihxac895q','@dan:example.org','1959b9ef58d07674334de73d',0,NULL,0,1803902426520000,0,NULL,0);
INSERT INTO "shown" VALUES(72,'4x48maiglfyl6kjf','@cat:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902427540000,0,NULL,0);
INSERT INTO "shown" VALUES(73,'7l2z4u0i321lwzuh','@ann:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902428550000,0,NULL,0);
INSERT INTO "shown" VALUES(74,'7l2z4u0i321lwzuh','@ann:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902428550000,0,'c52f4fbe8d19821f947810d8',0);
INSERT INTO "shown" VALUES(75,'5e7f9i3hex2ophlt','@cat:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902428560000,0,NULL,0);
INSERT INTO "shown" VALUES(76,'5e7f9i3hex2ophlt','@cat:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902428560000,0,'fdc1786bddbd358f6156c4df',0);
INSERT INTO "shown" VALUES(77,'4dvimlxfkbeh4lqq','@dan:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902428570000,0,NULL,0);
INSERT INTO "shown" VALUES(78,'4dvimlxfkbeh4lqq','@dan:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902428570000,0,'96605d959d7cd4f61d5c4825',0);
INSERT INTO "shown" VALUES(79,'66av315q5unt92d0','!room:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902428580000,0,'c52f4fbe8d19821f947810d8',0);
INSERT INTO "shown" VALUES(80,'66av315q5unt92d0','!room:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902428580000,0,'fdc1786bddbd358f6156c4df',0);
INSERT INTO "shown" VALUES(81,'66av315q5unt92d0','!room:example.org','1959b9ef58d07674334de73d',NULL,NULL,0,1803902428580000,0,'96605d959d7cd4f61d5c4825',0);
CREATE TABLE waiting (
	id INTEGER NOT NULL, 
	message VARCHAR NOT NULL, 
	tables VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE INDEX ix_card_table_held ON card_table (held);
CREATE INDEX ix_card_table_busy ON card_table (busy);
CREATE INDEX ix_card_table_due_at ON card_table (due_at);
CREATE INDEX ix_card_table_name ON card_table (name, live);
CREATE INDEX ix_card_table_room ON card_table (room, live);
CREATE INDEX ix_seat_person ON seat (person, live);
CREATE INDEX ix_inbox_received_at ON inbox (received_at);
CREATE INDEX ix_notice_address ON notice (address);
CREATE INDEX ix_notice_wake_at ON notice (wake_at);
CREATE INDEX ix_shown_letter_id ON shown (letter_id);
CREATE INDEX ix_shown_hand ON shown (address, table_id, deal);
CREATE INDEX ix_shown_time ON shown (address, at);
CREATE INDEX ix_outage_ended_at ON outage (ended_at);
CREATE INDEX ix_notice_rank ON notice (channel, held, rank_at, id);
CREATE INDEX ix_notice_wake ON notice (channel, wake_at);
CREATE INDEX ix_league_room ON league (room);
CREATE INDEX ix_league_due_at ON league (due_at);
CREATE INDEX ix_league_held ON league (held);
CREATE INDEX ix_league_live ON league (live);
CREATE INDEX ix_challenge_live ON challenge (live);
CREATE INDEX ix_challenge_due_at ON challenge (due_at);
CREATE INDEX ix_challenge_room ON challenge (room);
CREATE INDEX ix_challenge_held ON challenge (held);
CREATE INDEX ix_entrant_person ON entrant (person);
CREATE INDEX ix_result_league ON result (league);
CREATE INDEX ix_result_room ON result (room, ended_at);
CREATE INDEX ix_question_asked_at ON question (asked_at);
CREATE INDEX ix_shown_question ON shown (question);
CREATE INDEX ix_letter_picture_handle ON letter (picture_handle);
CREATE INDEX ix_letter_address ON letter (address);
CREATE INDEX ix_letter_sealed_at ON letter (sealed_at);
CREATE INDEX ix_letter_handle ON letter (handle);
CREATE INDEX ix_question_address ON question (address, is_open);
CREATE UNIQUE INDEX ix_person_address ON person (address);
COMMIT;
