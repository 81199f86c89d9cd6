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
INSERT INTO "card_table" VALUES('1e2feb89414c343c1027c4d1','maple','!room:example.org',1,0,0,1803949206100000,1803902401000000,'{"id":"1e2feb89414c343c1027c4d1","name":"maple","channel":"matrix","room":"!room:example.org","shut_out":false,"muted":false,"opener":"@ann:example.org","options":{"game":"standard","rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":0},"hands":1,"limit":"P3D","hints":true,"undo":true,"narrate":"tricks"},"seed":"35bf992dc9e9c616612e7696a6cecc1b78e510617311d8a3c2ce6f447ed4d57b","cuts":["fc4d602aa16170b89bda4c70d75d89e6183b14f994516aa7b3e032c3f18cbb4e","fe5fc5a67987b8b69b9e7ad38544df2a0b96b32370a14b679e9c3675dfb34643","8237f5502e21c9b92304abaa68f4ad1e2814264cfc72663f178e31089e0d7f9b"],"rematch_of":null,"is_tutorial":false,"league":null,"challenge":null,"robots_finish":false,"stage":"playing","seats":[{"name":"Ann","person":"@ann:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Bob","person":"@bob:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Cat","person":"@cat:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Dan","person":"@dan:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null}],"deals":[{"number":0,"dealer":3,"deck":"8S 8D 5H KS 3D AD 8C 9S AH 4H 7C 8H 6C 3H 6D 10H 7H QC 5S 4C 9D AS 10D 2H KH 3C QS 5D 4D KC JH 2S 5C 7S HJ KD 9H 4S 2C 10C 3S QH QD LJ 6S JC JS 9C JD 7D 2D 6H 10S AC","moves":[[0,"bid 6"]],"line":null,"holders":{"@ann:example.org":0,"@bob:example.org":1,"@cat:example.org":2,"@dan:example.org":3},"turns":{"1":{"step":0,"opened_at":"2027-03-01T13:00:06.100000Z","asked_at":"2027-03-01T13:00:06.100000Z","ask_again":false,"stops":[],"kept_hours":null,"kept_limit":null,"pauses":0,"may_pause":true,"reminders":0,"reminded_at":null,"warned_at":null,"overdue":false,"moon_asked_at":null,"guess":{"moves":["bid 7"],"trump":null,"run":[],"at":"2027-03-01T13:00:08.160000Z"},"lapse":null}},"orders":{"0":{"bid":null,"trump":null,"play":null,"run":[],"auto":false}},"invited_to_play":{},"early_guesses":{},"automatic":[],"chosen_at":{"0":"2027-03-01T13:00:06.100000Z"},"led_to_name_trump":false,"takebacks":0,"takeback":{"seat":0,"at":"2027-03-01T13:00:07.120000Z","state":"asked"}}],"winner":null,"resigned":null,"undone_freely":false,"opened_at":"2027-03-01T12:00:01Z","active_at":"2027-03-01T13:00:08.160000Z","caused_at":null,"paused":false,"paused_by":null,"asleep":false,"stopped_at":null,"stuck_at":null,"vote":{"kind":"resign","seat":1,"asked_at":"2027-03-01T12:00:05.080000Z","waiting":["@dan:example.org"],"renewed_at":null},"errands":[],"news":[],"room_awaits_news":false}');
INSERT INTO "card_table" VALUES('0326324dfb695ffb3a1890c7','birch','!other:example.org',1,0,0,1803949213250000,1803906009170000,'{"id":"0326324dfb695ffb3a1890c7","name":"birch","channel":"matrix","room":"!other:example.org","shut_out":false,"muted":false,"opener":"@eve:example.org","options":{"game":"standard","rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":0},"hands":1,"limit":"P3D","hints":true,"undo":true,"narrate":"tricks"},"seed":"678a5aa33b6fe5078c5fe8f8dc3bf364eb8ac8ce8a245e6b33138131c541013d","cuts":["a5e5e8d362fb74d764de0ae02c1301975aa694ee1175c61c2cc45a60a78245ec","70abf4b4c7bcb25c2806b24e7b8011eceb4a83175a418857b0f8c6a0fb7cf424","da2b74cad5bfd34ccf1ea271bc7aad174f31556ca58fb967aa44a1870edf85bd"],"rematch_of":null,"is_tutorial":false,"league":null,"challenge":null,"robots_finish":false,"stage":"playing","seats":[{"name":"Eve","person":"@eve:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Fay","person":"@fay:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Gus","person":"@gus:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Hal","person":"@hal:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null}],"deals":[{"number":0,"dealer":3,"deck":"8D KH 4H 3D 2S 10D QD JS KD 10C 9H 2C 4D AD 2H 6H AS QC 2D 10H JC 7C 9D LJ 8C 9C 5H 6D 5D 7D 3H 8H 8S 5C QH 5S JH 4C 6S 7H AC JD 3S HJ KS 6C 3C 9S 7S 10S AH QS KC 4S","moves":[[0,"bid 5"]],"line":null,"holders":{"@eve:example.org":0,"@fay:example.org":1,"@gus:example.org":2,"@hal:example.org":3},"turns":{"1":{"step":0,"opened_at":"2027-03-01T13:00:13.250000Z","asked_at":"2027-03-01T13:00:13.250000Z","ask_again":false,"stops":[],"kept_hours":null,"kept_limit":null,"pauses":0,"may_pause":true,"reminders":0,"reminded_at":null,"warned_at":null,"overdue":false,"moon_asked_at":"2027-03-01T13:00:15.280000Z","guess":null,"lapse":null}},"orders":{"0":{"bid":null,"trump":null,"play":null,"run":[],"auto":false},"1":{"bid":null,"trump":null,"play":null,"run":[],"auto":false}},"invited_to_play":{},"early_guesses":{},"automatic":[],"chosen_at":{"0":"2027-03-01T13:00:13.250000Z"},"led_to_name_trump":false,"takebacks":0,"takeback":{"seat":0,"at":"2027-03-01T13:00:14.270000Z","state":"suggested"}}],"winner":null,"resigned":null,"undone_freely":false,"opened_at":"2027-03-01T13:00:09.170000Z","active_at":"2027-03-01T13:00:19.350000Z","caused_at":null,"paused":false,"paused_by":null,"asleep":false,"stopped_at":null,"stuck_at":null,"vote":null,"errands":[],"news":[],"room_awaits_news":false}');
INSERT INTO "card_table" VALUES('1d3b993f79490eab7f1a355e','cedar',NULL,1,0,0,1804510817300000,1803906017300000,'{"id":"1d3b993f79490eab7f1a355e","name":"cedar","channel":"matrix","room":null,"shut_out":false,"muted":false,"opener":"@hal:example.org","options":{"game":"standard","rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":0},"hands":1,"limit":"P3D","hints":true,"undo":true,"narrate":"tricks"},"seed":"4227de213023580ccbd3f5e06bc1538557e54acc62f5680c4fdf8e1a060cea63","cuts":[],"rematch_of":null,"is_tutorial":false,"league":null,"challenge":null,"robots_finish":false,"stage":"lobby","seats":[{"name":"Hal","person":"@hal:example.org","robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"","person":null,"robot":null,"guest":"gran@example.org","guest_name":"Gran","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"","person":null,"robot":null,"guest":"@lee:example.org","guest_name":"Lee","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"","person":null,"robot":null,"guest":null,"guest_name":"","guest_is_named":false,"vacated":false,"paired":false,"in_room":false,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null}],"deals":[],"winner":null,"resigned":null,"undone_freely":false,"opened_at":"2027-03-01T13:00:17.300000Z","active_at":"2027-03-01T13:00:17.300000Z","caused_at":null,"paused":false,"paused_by":null,"asleep":false,"stopped_at":null,"stuck_at":null,"vote":null,"errands":[],"news":[],"room_awaits_news":false}');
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
INSERT INTO "entrant" VALUES('819d7ca7b46108cc721754ef','@hal:example.org');
INSERT INTO "entrant" VALUES('819d7ca7b46108cc721754ef','@ivy:example.org');
CREATE TABLE house (
	room VARCHAR NOT NULL, 
	settings VARCHAR NOT NULL, 
	PRIMARY KEY (room)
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
INSERT INTO "inbox" VALUES('$6',1803906006100000);
INSERT INTO "inbox" VALUES('$7',1803906007120000);
INSERT INTO "inbox" VALUES('$8',1803906008160000);
INSERT INTO "inbox" VALUES('$9',1803906009170000);
INSERT INTO "inbox" VALUES('$10',1803906010180000);
INSERT INTO "inbox" VALUES('$11',1803906011190000);
INSERT INTO "inbox" VALUES('$12',1803906012200000);
INSERT INTO "inbox" VALUES('$13',1803906013250000);
INSERT INTO "inbox" VALUES('$14',1803906014270000);
INSERT INTO "inbox" VALUES('$15',1803906015280000);
INSERT INTO "inbox" VALUES('$16',1803906016290000);
INSERT INTO "inbox" VALUES('$17',1803906017300000);
INSERT INTO "inbox" VALUES('$18',1803906018320000);
INSERT INTO "inbox" VALUES('$19',1803906019350000);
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
INSERT INTO "league" VALUES('819d7ca7b46108cc721754ef',NULL,1,0,1806411618320000,1803906018320000,'{"id":"819d7ca7b46108cc721754ef","channel":"matrix","room":null,"shut_out":false,"muted":false,"organiser":"@hal:example.org","options":{"game":"standard","rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on","points":10,"players":4,"partners":"fixed","plain":"off","all_pass":"stuck","steal":"off","win":"any","jokers":"marked","discards":"down","deals":8},"hands":1,"limit":"P1D","hints":true,"undo":true,"narrate":"hands"},"opened_at":"2027-03-01T13:00:18.320000Z","entrants":[{"person":"@hal:example.org","name":"Hal","in_room":false,"is_invited":false,"has_left":false,"table":null},{"person":"@ivy:example.org","name":"Ivy","in_room":false,"is_invited":true,"has_left":false,"table":null}],"warned_at":null,"is_over":false,"is_stuck":false,"name":"Winter","length":null,"every":"P7D"}');
CREATE TABLE league_round (
	league VARCHAR NOT NULL, 
	number INTEGER NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (league, number)
);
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
INSERT INTO "letter" VALUES('e5446dd4552b82f6be3edc0a','@dan:example.org',1803902405090000,NULL,'e5446dd4552b82f6be3edc0a','',0,NULL);
INSERT INTO "letter" VALUES('f9341c68966baea148beab13','@bob:example.org',1803906006110000,NULL,'f9341c68966baea148beab13','',0,NULL);
INSERT INTO "letter" VALUES('da71144896c8da1964b2d2bc','@ann:example.org',1803906006120000,NULL,'da71144896c8da1964b2d2bc','',0,NULL);
INSERT INTO "letter" VALUES('aa2ca1af6a107b75677f6cbd','@bob:example.org',1803906007130000,NULL,'aa2ca1af6a107b75677f6cbd','',0,NULL);
INSERT INTO "letter" VALUES('bcfbb050acab1a6bc69d4bd8','@dan:example.org',1803906007140000,NULL,'bcfbb050acab1a6bc69d4bd8','',0,NULL);
INSERT INTO "letter" VALUES('29e821a4c74803e31ba16215','@ann:example.org',1803906007150000,NULL,'29e821a4c74803e31ba16215','',0,NULL);
INSERT INTO "letter" VALUES('9403560d97dae38d9d643c25','@bob:example.org',1803906008170000,NULL,'9403560d97dae38d9d643c25','',0,NULL);
INSERT INTO "letter" VALUES('f320cd576d14475b349aae90','@eve:example.org',1803906012210000,NULL,'f320cd576d14475b349aae90','',0,NULL);
INSERT INTO "letter" VALUES('f0e642f43328ad088ded3c96','@fay:example.org',1803906012220000,NULL,'f0e642f43328ad088ded3c96','',0,NULL);
INSERT INTO "letter" VALUES('0067dba8589890086a17b9af','@gus:example.org',1803906012230000,NULL,'0067dba8589890086a17b9af','',0,NULL);
INSERT INTO "letter" VALUES('99901c0475491bc354c56c9a','@hal:example.org',1803906012240000,NULL,'99901c0475491bc354c56c9a','',0,NULL);
INSERT INTO "letter" VALUES('ee52bdb6d1020a15d9ed17e3','@fay:example.org',1803906013260000,NULL,'ee52bdb6d1020a15d9ed17e3','',0,NULL);
INSERT INTO "letter" VALUES('de3a5db5154ed51212093d26','@eve:example.org',1803906013270000,NULL,'de3a5db5154ed51212093d26','',0,NULL);
INSERT INTO "letter" VALUES('44c5b4763fe31d0347fc816a','@eve:example.org',1803906014280000,NULL,'44c5b4763fe31d0347fc816a','',0,NULL);
INSERT INTO "letter" VALUES('a5f09e6345ddb87da81aa40a','@gus:example.org',1803906016300000,NULL,'a5f09e6345ddb87da81aa40a','',0,NULL);
INSERT INTO "letter" VALUES('f72f2bb83586fca7fa0b8518','@hal:example.org',1803906017310000,NULL,'f72f2bb83586fca7fa0b8518','',0,NULL);
INSERT INTO "letter" VALUES('65b675cd0492c4f539b21c95','gran@example.org',1803906017320000,NULL,'65b675cd0492c4f539b21c95','',0,NULL);
INSERT INTO "letter" VALUES('a17a4340f9c08feffa1b1bf1','@ivy:example.org',1803906018330000,NULL,'a17a4340f9c08feffa1b1bf1','',0,NULL);
INSERT INTO "letter" VALUES('07dbf924a6048457861e02ec','@hal:example.org',1803906018340000,NULL,'07dbf924a6048457861e02ec','',0,NULL);
INSERT INTO "letter" VALUES('6d21f4cda185cc8ea8ea37f7','jo@example.org',1803906018350000,NULL,'6d21f4cda185cc8ea8ea37f7','solo club',0,NULL);
INSERT INTO "letter" VALUES('0c250a03e023033d364e433f','@hal:example.org',1803906019360000,NULL,'0c250a03e023033d364e433f','',0,NULL);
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
INSERT INTO "notice" VALUES(1,'mail','kit@example.org',1,1803906018350000,1803906018350000,1803906078350000,NULL,'{"channel":"mail","address":"kit@example.org","table":null,"notes":[{"topic":"question","what":"confirm","facts":{"commands":["tutorial"]},"role":"plain"}],"urgency":1,"standing":false,"kind":"private","contest":null,"look":null,"proposal":"tutorial","farewell":false}',0);
INSERT INTO "notice" VALUES(2,'matrix','@lee:example.org',1,1803906019350000,1803906019350000,1803906019350000,NULL,'{"channel":"matrix","address":"@lee:example.org","table":"1d3b993f79490eab7f1a355e","notes":[{"topic":"invite","what":"invitation","facts":{"name":"Hal","rematch":null,"table":"cedar","game":"standard","variant":{}},"role":"invitation"}],"urgency":2,"standing":false,"kind":"private","contest":null,"look":null,"proposal":"","farewell":false}',0);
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
	state VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "person" VALUES('@ann:example.org','{"id":"@ann:example.org","channel":"matrix","name":"Ann","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T13:00:07.120000Z","wrote_at":"2027-03-01T13:00:07.120000Z","misunderstood":0,"refused":0,"last_said":null,"taught":["bid"],"taught_elsewhere":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@bob:example.org','{"id":"@bob:example.org","channel":"matrix","name":"Bob","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T13:00:08.160000Z","wrote_at":"2027-03-01T13:00:08.160000Z","misunderstood":0,"refused":0,"last_said":null,"taught":["bid"],"taught_elsewhere":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":{"room":"!room:example.org","at":"2027-03-01T13:00:07.120000Z"},"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@cat:example.org','{"id":"@cat:example.org","channel":"matrix","name":"Cat","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:00:03.020000Z","wrote_at":"2027-03-01T12:00:03.020000Z","misunderstood":0,"refused":0,"last_said":null,"taught":[],"taught_elsewhere":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@dan:example.org','{"id":"@dan:example.org","channel":"matrix","name":"Dan","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T12:00:04.030000Z","wrote_at":"2027-03-01T12:00:04.030000Z","misunderstood":0,"refused":0,"last_said":null,"taught":[],"taught_elsewhere":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":{"room":"!room:example.org","at":"2027-03-01T13:00:07.120000Z"},"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@eve:example.org','{"id":"@eve:example.org","channel":"matrix","name":"Eve","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T13:00:14.270000Z","wrote_at":"2027-03-01T13:00:14.270000Z","misunderstood":0,"refused":0,"last_said":null,"taught":["bid"],"taught_elsewhere":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@fay:example.org','{"id":"@fay:example.org","channel":"matrix","name":"Fay","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T13:00:15.280000Z","wrote_at":"2027-03-01T13:00:15.280000Z","misunderstood":0,"refused":0,"last_said":{"text":"None None shoot the moon","target":"!other:example.org","at":"2027-03-01T13:00:15.280000Z","id":"$15"},"taught":["bid"],"taught_elsewhere":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null,"asked_in":{"room":"!other:example.org","at":"2027-03-01T13:00:15.280000Z"},"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@gus:example.org','{"id":"@gus:example.org","channel":"matrix","name":"Gus","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T13:00:16.290000Z","wrote_at":"2027-03-01T13:00:16.290000Z","misunderstood":0,"refused":0,"last_said":null,"taught":[],"taught_elsewhere":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":"2027-03-01T13:00:16.290000Z","asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@hal:example.org','{"id":"@hal:example.org","channel":"matrix","name":"Hal","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":"2027-03-01T13:00:19.350000Z","wrote_at":"2027-03-01T13:00:19.350000Z","misunderstood":0,"refused":0,"last_said":null,"taught":[],"taught_elsewhere":[],"invited_at":null,"invitations_sent":["2027-03-01T13:00:17.300000Z","2027-03-01T13:00:18.320000Z","2027-03-01T13:00:19.350000Z"],"forget_asked_at":null,"asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('gran@example.org','{"id":"gran@example.org","channel":"mail","name":"Gran","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":null,"wrote_at":null,"misunderstood":0,"refused":0,"last_said":null,"taught":[],"taught_elsewhere":[],"invited_at":"2027-03-01T13:00:17.300000Z","invitations_sent":[],"forget_asked_at":null,"asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@ivy:example.org','{"id":"@ivy:example.org","channel":"matrix","name":"Ivy","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":null,"wrote_at":null,"misunderstood":0,"refused":0,"last_said":null,"taught":[],"taught_elsewhere":[],"invited_at":"2027-03-01T13:00:18.320000Z","invitations_sent":[],"forget_asked_at":null,"asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
INSERT INTO "person" VALUES('@lee:example.org','{"id":"@lee:example.org","channel":"matrix","name":"Lee","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"remind_once_at":null,"away_until":null,"autoplay":true,"early":true,"duck":null,"pictures":"deal","stopped":false,"bounced_on":[],"blocked_since":null,"first_blocked_at":null,"heard_at":null,"wrote_at":null,"misunderstood":0,"refused":0,"last_said":null,"taught":[],"taught_elsewhere":[],"invited_at":"2027-03-01T13:00:19.350000Z","invitations_sent":[],"forget_asked_at":null,"asked_in":null,"knows_say":false,"was_invited_to_play":false,"ducked_by_hand":0}');
CREATE TABLE result (
	table_id VARCHAR NOT NULL, 
	room VARCHAR, 
	league VARCHAR, 
	ended_at BIGINT NOT NULL, 
	state VARCHAR NOT NULL, 
	PRIMARY KEY (table_id)
);
CREATE TABLE seat (
	table_id VARCHAR NOT NULL, 
	person VARCHAR NOT NULL, 
	live BOOLEAN NOT NULL, 
	PRIMARY KEY (table_id, person)
);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','@ann:example.org',1);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','@bob:example.org',1);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','@cat:example.org',1);
INSERT INTO "seat" VALUES('1e2feb89414c343c1027c4d1','@dan:example.org',1);
INSERT INTO "seat" VALUES('0326324dfb695ffb3a1890c7','@eve:example.org',1);
INSERT INTO "seat" VALUES('0326324dfb695ffb3a1890c7','@fay:example.org',1);
INSERT INTO "seat" VALUES('0326324dfb695ffb3a1890c7','@gus:example.org',1);
INSERT INTO "seat" VALUES('0326324dfb695ffb3a1890c7','@hal:example.org',1);
INSERT INTO "seat" VALUES('1d3b993f79490eab7f1a355e','@hal:example.org',1);
INSERT INTO "seat" VALUES('1d3b993f79490eab7f1a355e','gran@example.org',1);
INSERT INTO "seat" VALUES('1d3b993f79490eab7f1a355e','@lee:example.org',1);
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
INSERT INTO "shown" VALUES(9,'e5446dd4552b82f6be3edc0a','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902405090000,0);
INSERT INTO "shown" VALUES(10,'f9341c68966baea148beab13','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803906006110000,0);
INSERT INTO "shown" VALUES(11,'f9341c68966baea148beab13','@bob:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803906006110000,0);
INSERT INTO "shown" VALUES(12,'da71144896c8da1964b2d2bc','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803906006120000,0);
INSERT INTO "shown" VALUES(13,'aa2ca1af6a107b75677f6cbd','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803906007130000,0);
INSERT INTO "shown" VALUES(14,'bcfbb050acab1a6bc69d4bd8','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803906007140000,0);
INSERT INTO "shown" VALUES(15,'29e821a4c74803e31ba16215','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803906007150000,0);
INSERT INTO "shown" VALUES(16,'9403560d97dae38d9d643c25','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803906008170000,0);
INSERT INTO "shown" VALUES(17,'f320cd576d14475b349aae90','@eve:example.org','0326324dfb695ffb3a1890c7',NULL,NULL,0,1803906012210000,0);
INSERT INTO "shown" VALUES(18,'f320cd576d14475b349aae90','@eve:example.org','0326324dfb695ffb3a1890c7',0,0,0,1803906012210000,0);
INSERT INTO "shown" VALUES(19,'f0e642f43328ad088ded3c96','@fay:example.org','0326324dfb695ffb3a1890c7',NULL,NULL,0,1803906012220000,0);
INSERT INTO "shown" VALUES(20,'f0e642f43328ad088ded3c96','@fay:example.org','0326324dfb695ffb3a1890c7',0,NULL,0,1803906012220000,0);
INSERT INTO "shown" VALUES(21,'0067dba8589890086a17b9af','@gus:example.org','0326324dfb695ffb3a1890c7',NULL,NULL,0,1803906012230000,0);
INSERT INTO "shown" VALUES(22,'0067dba8589890086a17b9af','@gus:example.org','0326324dfb695ffb3a1890c7',0,NULL,0,1803906012230000,0);
INSERT INTO "shown" VALUES(23,'99901c0475491bc354c56c9a','@hal:example.org','0326324dfb695ffb3a1890c7',NULL,NULL,0,1803906012240000,0);
INSERT INTO "shown" VALUES(24,'99901c0475491bc354c56c9a','@hal:example.org','0326324dfb695ffb3a1890c7',0,NULL,0,1803906012240000,0);
INSERT INTO "shown" VALUES(25,'ee52bdb6d1020a15d9ed17e3','@fay:example.org','0326324dfb695ffb3a1890c7',NULL,NULL,0,1803906013260000,0);
INSERT INTO "shown" VALUES(26,'ee52bdb6d1020a15d9ed17e3','@fay:example.org','0326324dfb695ffb3a1890c7',0,0,0,1803906013260000,0);
INSERT INTO "shown" VALUES(27,'de3a5db5154ed51212093d26','@eve:example.org','0326324dfb695ffb3a1890c7',NULL,NULL,0,1803906013270000,0);
INSERT INTO "shown" VALUES(28,'44c5b4763fe31d0347fc816a','@eve:example.org','0326324dfb695ffb3a1890c7',NULL,NULL,0,1803906014280000,0);
INSERT INTO "shown" VALUES(29,'f72f2bb83586fca7fa0b8518','@hal:example.org','1d3b993f79490eab7f1a355e',NULL,NULL,0,1803906017310000,0);
INSERT INTO "shown" VALUES(30,'65b675cd0492c4f539b21c95','gran@example.org','1d3b993f79490eab7f1a355e',NULL,NULL,0,1803906017320000,0);
INSERT INTO "shown" VALUES(31,'a17a4340f9c08feffa1b1bf1','@ivy:example.org','819d7ca7b46108cc721754ef',NULL,NULL,0,1803906018330000,0);
INSERT INTO "shown" VALUES(32,'07dbf924a6048457861e02ec','@hal:example.org','819d7ca7b46108cc721754ef',NULL,NULL,0,1803906018340000,0);
INSERT INTO "shown" VALUES(33,'0c250a03e023033d364e433f','@hal:example.org','1d3b993f79490eab7f1a355e',NULL,NULL,0,1803906019360000,0);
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
CREATE INDEX ix_letter_address ON letter (address);
CREATE INDEX ix_letter_handle ON letter (handle);
CREATE INDEX ix_letter_sealed_at ON letter (sealed_at);
CREATE INDEX ix_shown_letter_id ON shown (letter_id);
CREATE INDEX ix_shown_hand ON shown (person, table_id, deal);
CREATE INDEX ix_shown_time ON shown (person, at);
CREATE INDEX ix_outage_ended_at ON outage (ended_at);
CREATE INDEX ix_notice_rank ON notice (channel, held, rank_at, id);
CREATE INDEX ix_notice_wake ON notice (channel, wake_at);
CREATE INDEX ix_letter_picture_handle ON letter (picture_handle);
CREATE INDEX ix_league_due_at ON league (due_at);
CREATE INDEX ix_league_room ON league (room);
CREATE INDEX ix_league_live ON league (live);
CREATE INDEX ix_league_held ON league (held);
CREATE INDEX ix_challenge_room ON challenge (room);
CREATE INDEX ix_challenge_due_at ON challenge (due_at);
CREATE INDEX ix_challenge_live ON challenge (live);
CREATE INDEX ix_challenge_held ON challenge (held);
CREATE INDEX ix_entrant_person ON entrant (person);
CREATE INDEX ix_result_league ON result (league);
CREATE INDEX ix_result_room ON result (room, ended_at);
COMMIT;
