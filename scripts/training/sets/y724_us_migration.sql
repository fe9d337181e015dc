-- today: 2018-01-15
-- weight: 3
CREATE TABLE usa_migration AS SELECT * FROM rdataset('stevedata/usa_migration');
--? How many immigrants from Mexico in 2017?
SELECT "count" FROM usa_migration WHERE category='Inbound' AND area='Mexico' AND year=2017
--? total inbound migrants in 2015
SELECT "count" FROM usa_migration WHERE category='Inbound' AND area='Total' AND year=2015
--? outbound to Canada 2010
SELECT "count" FROM usa_migration WHERE category='Outbound' AND area='Canada' AND year=2010
--? Inbound from India in 2000
SELECT "count" FROM usa_migration WHERE category='Inbound' AND area='India' AND year=2000
--? How many emigrants went to Europe in 2017?
SELECT "count" FROM usa_migration WHERE category='Outbound' AND area='EUROPE' AND year=2017
--? inbound from Vietnam last year
SELECT "count" FROM usa_migration WHERE category='Inbound' AND area='Viet Nam' AND year=2017
--? Which years do we have figures for?
SELECT DISTINCT year FROM usa_migration
--? combined inbound from Guatemala and Honduras in 2017
SELECT sum("count") FROM usa_migration WHERE category='Inbound' AND area IN ('Guatemala','Honduras') AND year=2017
--? How many Americans live in Australia?
SELECT "count" FROM usa_migration WHERE category='Outbound' AND area='Australia' AND year=2017
--? where do most of our immigrants come from?
/*first*/ SELECT area FROM usa_migration WHERE category='Inbound' AND area<>'Total' AND year=2017 ORDER BY "count" DESC
--? How many of our people were living abroad in 2015?
SELECT "count" FROM usa_migration WHERE category='Outbound' AND area='WORLD' AND year=2015
--? how many Cubans were here in 1990
SELECT "count" FROM usa_migration WHERE category='Inbound' AND area='Cuba' AND year=1990
--? Mexico's share of inbound migrants in 2017
/*among*/ SELECT sum("count") FILTER(WHERE area='Mexico')/sum("count") FILTER(WHERE area='Total') FROM usa_migration WHERE category='Inbound' AND year=2017
--? What percent of outbound migrants were in Asia in 2017?
/*among*/ SELECT sum("count") FILTER(WHERE area='ASIA')/sum("count") FILTER(WHERE area='WORLD') FROM usa_migration WHERE category='Outbound' AND year=2017
--? ratio of inbound to outbound for Germany in 2015
/*among*/ SELECT sum("count") FILTER(WHERE category='Inbound')/sum("count") FILTER(WHERE category='Outbound') FROM usa_migration WHERE area='Germany' AND year=2015
--? immigration from China over time
SELECT "count" FROM usa_migration WHERE category='Inbound' AND area='China'
--? How much did inbound from the Philippines grow between 1990 and 2017?
/*among*/ SELECT sum("count") FILTER(WHERE year=2017)-sum("count") FILTER(WHERE year=1990) FROM usa_migration WHERE category='Inbound' AND area='Philippines'
/*among*/ SELECT sum("count") FILTER(WHERE year=2017)/sum("count") FILTER(WHERE year=1990)-1 FROM usa_migration WHERE category='Inbound' AND area='Philippines'
/*among*/ SELECT "count" FROM usa_migration WHERE category='Inbound' AND area='Philippines' AND year IN (1990,2017)
--? UK inbound vs outbound in 2017
/*among*/ SELECT "count" FROM usa_migration WHERE area='United Kingdom' AND year=2017
--? Top 5 countries of origin in 2017
SELECT area FROM usa_migration WHERE category='Inbound' AND year=2017 AND area NOT IN ('Total','Other South','Other North') ORDER BY "count" DESC LIMIT 5
--? Which year had the highest inbound from Italy?
/*first*/ SELECT year FROM usa_migration WHERE category='Inbound' AND area='Italy' ORDER BY "count" DESC
--? How many immigrants from Mexico in 2017? >> and in 1995?
SELECT "count" FROM usa_migration WHERE category='Inbound' AND area='Mexico' AND year=1995
--? outbound to Canada 2010 >> what about inbound
SELECT "count" FROM usa_migration WHERE category='Inbound' AND area='Canada' AND year=2010
--? Inbound from India in 2000 >> and from Pakistan?
SELECT "count" FROM usa_migration WHERE category='Inbound' AND area='Pakistan' AND year=2000
--? How many immigrants settled in Texas?
--? inbound from Mexico in 2012
