BEGIN TRANSACTION;
CREATE TABLE alembic_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT alembic_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "alembic_version" VALUES('0001');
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
INSERT INTO "card_table" VALUES('1e2feb89414c343c1027c4d1','maple','!room:example.org',1,0,0,1805364006090000,1803902401000000,'{"id":"1e2feb89414c343c1027c4d1","name":"maple","channel":"matrix","room":"!room:example.org","shut_out":false,"opener":"@ann:example.org","options":{"rules":{"target":52,"min_bid":4,"scoring":"bid","deuce":"taker","moon":"on"},"hands":1,"limit":"P3D","hints":true},"seed":"35bf992dc9e9c616612e7696a6cecc1b78e510617311d8a3c2ce6f447ed4d57b","cuts":["fc4d602aa16170b89bda4c70d75d89e6183b14f994516aa7b3e032c3f18cbb4e","fe5fc5a67987b8b69b9e7ad38544df2a0b96b32370a14b679e9c3675dfb34643","8237f5502e21c9b92304abaa68f4ad1e2814264cfc72663f178e31089e0d7f9b"],"rematch_of":null,"stage":"playing","seats":[{"name":"Ann","person":"@ann:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Bob","person":"@bob:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Cat","person":"@cat:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null},{"name":"Dan","person":"@dan:example.org","robot":null,"guest":null,"guest_name":"","vacated":false,"paired":false,"in_room":true,"covered":false,"missed":0,"missed_at":null,"overtaken":false,"nudged_at":null,"unread":[],"awaits_news":false,"left_some":false,"owed":null}],"deals":[{"number":0,"dealer":3,"deck":"8S 8D 5H KS 3D AD 8C 9S AH 4H 7C 8H 6C 3H 6D 10H 7H QC 5S 4C 9D AS 10D 2H KH 3C QS 5D 4D KC JH 2S 5C 7S HJ KD 9H 4S 2C 10C 3S QH QD LJ 6S JC JS 9C JD 7D 2D 6H 10S AC","moves":[],"line":null,"holders":{"@ann:example.org":0,"@bob:example.org":1,"@cat:example.org":2,"@dan:example.org":3},"turns":{"0":{"step":0,"opened_at":"2027-03-01T12:00:04.030000Z","asked_at":"2027-03-01T12:00:04.030000Z","reminders":3,"reminded_at":"2027-03-04T00:00:04.030000Z","warned_at":"2027-03-04T00:00:04.030000Z","overdue":false,"moon_asked_at":null,"lapse":null}},"orders":{}}],"winner":null,"resigned":null,"active_at":"2027-03-04T10:00:06.090000Z","caused_at":null,"paused":true,"asleep":false,"stuck_at":null,"vote":{"kind":"cancel","seat":1,"asked_at":"2027-03-04T10:00:06.090000Z","waiting":["@ann:example.org","@cat:example.org","@dan:example.org"]},"errands":[],"news":[]}');
CREATE TABLE inbox (
	id VARCHAR NOT NULL, 
	received_at BIGINT NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "inbox" VALUES('$1',1803902401000000);
INSERT INTO "inbox" VALUES('$2',1803902402010000);
INSERT INTO "inbox" VALUES('$3',1803902403020000);
INSERT INTO "inbox" VALUES('$4',1803902404030000);
INSERT INTO "inbox" VALUES('$5',1804154405080000);
INSERT INTO "inbox" VALUES('$6',1804154406090000);
CREATE TABLE letter (
	id VARCHAR NOT NULL, 
	address VARCHAR NOT NULL, 
	sealed_at BIGINT NOT NULL, 
	parcel VARCHAR, 
	handle VARCHAR, 
	proposal VARCHAR NOT NULL, 
	farewell BOOLEAN NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "letter" VALUES('afbd67f9619699cfe1988ad9','@ann:example.org',1803902404040000,NULL,'afbd67f9619699cfe1988ad9','',0);
INSERT INTO "letter" VALUES('c381e88f38c0c8fd8712b8bc','@bob:example.org',1803902404050000,NULL,'c381e88f38c0c8fd8712b8bc','',0);
INSERT INTO "letter" VALUES('ad45f23d3b1a11df587fd280','@cat:example.org',1803902404060000,NULL,'ad45f23d3b1a11df587fd280','',0);
INSERT INTO "letter" VALUES('6a8ac4ba05805975ed2f89d9','@dan:example.org',1803902404070000,NULL,'6a8ac4ba05805975ed2f89d9','',0);
INSERT INTO "letter" VALUES('e5446dd4552b82f6be3edc0a','@ann:example.org',1803945604040000,NULL,'e5446dd4552b82f6be3edc0a','',0);
INSERT INTO "letter" VALUES('f9341c68966baea148beab13','@ann:example.org',1804032004050000,NULL,'f9341c68966baea148beab13','',0);
INSERT INTO "letter" VALUES('aa2ca1af6a107b75677f6cbd','@ann:example.org',1804118404050000,NULL,'aa2ca1af6a107b75677f6cbd','',0);
INSERT INTO "letter" VALUES('29e821a4c74803e31ba16215','@cat:example.org',1804154406100000,NULL,'29e821a4c74803e31ba16215','',0);
INSERT INTO "letter" VALUES('78255d6807923986bb968a43','@dan:example.org',1804154406110000,NULL,'78255d6807923986bb968a43','',0);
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
	body VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "notice" VALUES(1,'matrix','@ann:example.org',1,1804154406090000,1804154406090000,1804154406090000,NULL,'{"channel":"matrix","address":"@ann:example.org","table":"1e2feb89414c343c1027c4d1","notes":[{"topic":"question","what":"vote","facts":{"kind":"cancel","name":"Bob","table":"maple"}}],"urgency":2,"kind":"private","look":null,"proposal":"","farewell":false}');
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
INSERT INTO "person" VALUES('@ann:example.org','{"id":"@ann:example.org","channel":"matrix","name":"Ann","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"heard_at":"2027-03-01T12:00:01Z","last_said":null,"taught":["bid"],"invited_at":null,"invitations_sent":[],"forget_asked_at":null}');
INSERT INTO "person" VALUES('@bob:example.org','{"id":"@bob:example.org","channel":"matrix","name":"Bob","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"heard_at":"2027-03-04T10:00:06.090000Z","last_said":null,"taught":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null}');
INSERT INTO "person" VALUES('@cat:example.org','{"id":"@cat:example.org","channel":"matrix","name":"Cat","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"heard_at":"2027-03-01T12:00:03.020000Z","last_said":null,"taught":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null}');
INSERT INTO "person" VALUES('@dan:example.org','{"id":"@dan:example.org","channel":"matrix","name":"Dan","chose_name":false,"timezone":"UTC","quiet":null,"remind":null,"snoozed_until":null,"away_until":null,"autoplay":true,"pictures":"deal","stopped":false,"heard_at":"2027-03-01T12:00:04.030000Z","last_said":null,"taught":[],"invited_at":null,"invitations_sent":[],"forget_asked_at":null}');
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
INSERT INTO "shown" VALUES(1,'afbd67f9619699cfe1988ad9','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404040000);
INSERT INTO "shown" VALUES(2,'afbd67f9619699cfe1988ad9','@ann:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803902404040000);
INSERT INTO "shown" VALUES(3,'c381e88f38c0c8fd8712b8bc','@bob:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404050000);
INSERT INTO "shown" VALUES(4,'c381e88f38c0c8fd8712b8bc','@bob:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404050000);
INSERT INTO "shown" VALUES(5,'ad45f23d3b1a11df587fd280','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404060000);
INSERT INTO "shown" VALUES(6,'ad45f23d3b1a11df587fd280','@cat:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404060000);
INSERT INTO "shown" VALUES(7,'6a8ac4ba05805975ed2f89d9','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803902404070000);
INSERT INTO "shown" VALUES(8,'6a8ac4ba05805975ed2f89d9','@dan:example.org','1e2feb89414c343c1027c4d1',0,NULL,0,1803902404070000);
INSERT INTO "shown" VALUES(9,'e5446dd4552b82f6be3edc0a','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1803945604040000);
INSERT INTO "shown" VALUES(10,'e5446dd4552b82f6be3edc0a','@ann:example.org','1e2feb89414c343c1027c4d1',0,0,0,1803945604040000);
INSERT INTO "shown" VALUES(11,'f9341c68966baea148beab13','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1804032004050000);
INSERT INTO "shown" VALUES(12,'f9341c68966baea148beab13','@ann:example.org','1e2feb89414c343c1027c4d1',0,0,0,1804032004050000);
INSERT INTO "shown" VALUES(13,'aa2ca1af6a107b75677f6cbd','@ann:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1804118404050000);
INSERT INTO "shown" VALUES(14,'aa2ca1af6a107b75677f6cbd','@ann:example.org','1e2feb89414c343c1027c4d1',0,0,0,1804118404050000);
INSERT INTO "shown" VALUES(15,'29e821a4c74803e31ba16215','@cat:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1804154406100000);
INSERT INTO "shown" VALUES(16,'78255d6807923986bb968a43','@dan:example.org','1e2feb89414c343c1027c4d1',NULL,NULL,0,1804154406110000);
CREATE TABLE waiting (
	id INTEGER NOT NULL, 
	message VARCHAR NOT NULL, 
	tables VARCHAR NOT NULL, 
	PRIMARY KEY (id)
);
CREATE INDEX ix_card_table_due_at ON card_table (due_at);
CREATE INDEX ix_card_table_held ON card_table (held);
CREATE INDEX ix_card_table_busy ON card_table (busy);
CREATE INDEX ix_card_table_name ON card_table (name, live);
CREATE INDEX ix_card_table_room ON card_table (room, live);
CREATE INDEX ix_seat_person ON seat (person, live);
CREATE INDEX ix_inbox_received_at ON inbox (received_at);
CREATE INDEX ix_notice_address ON notice (address);
CREATE INDEX ix_notice_wake_at ON notice (wake_at);
CREATE INDEX ix_letter_sealed_at ON letter (sealed_at);
CREATE INDEX ix_letter_address ON letter (address);
CREATE INDEX ix_letter_handle ON letter (handle);
CREATE INDEX ix_shown_letter_id ON shown (letter_id);
CREATE INDEX ix_shown_hand ON shown (person, table_id, deal);
CREATE INDEX ix_shown_time ON shown (person, at);
CREATE INDEX ix_outage_ended_at ON outage (ended_at);
COMMIT;
