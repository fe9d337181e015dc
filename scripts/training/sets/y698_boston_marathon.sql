-- today: 2019-05-01
-- weight: 3
CREATE TABLE boston_marathon AS FROM rdataset('fpp3/boston_marathon');
--? Who won the men's open in 2018?
SELECT Champion FROM boston_marathon WHERE Event='Men''s open division' AND Year=2018
--? How many wins does Kenya have?
SELECT count(*) FROM boston_marathon WHERE Country='Kenya'
--? wins by country in the women's wheelchair race
SELECT count(*) FROM boston_marathon WHERE Event='Women''s wheelchair' GROUP BY Country
--? Who were this year's winners?
SELECT Champion FROM boston_marathon WHERE Year=2019
--? How many times did Ernst Van Dyk win?
SELECT count(*) FROM boston_marathon WHERE Champion='Ernst Van Dyk'
--? Winning time in the men's open 2011
SELECT Time FROM boston_marathon WHERE Event='Men''s open division' AND Year=2011
--? How many different countries have won?
SELECT count(DISTINCT Country) FROM boston_marathon
--? Where is Yuki Kawauchi from?
SELECT DISTINCT Country FROM boston_marathon WHERE Champion='Yuki Kawauchi'
--? What's the course record in the men's open?
SELECT min(Time) FROM boston_marathon WHERE Event='Men''s open division'
/*first*/ SELECT Champion, Time FROM boston_marathon WHERE Event='Men''s open division' ORDER BY Time
--? Who has the most titles?
/*first*/ SELECT Champion FROM boston_marathon GROUP BY 1 ORDER BY count(*) DESC
--? When did an American last win the men's open?
SELECT max(Year) FROM boston_marathon WHERE Event='Men''s open division' AND Country='United States'
--? when was our very first race?
SELECT min(Year) FROM boston_marathon
--? What share of all wins went to the United States?
/*among*/ SELECT (SELECT count(*) FROM boston_marathon WHERE Country='United States')/(SELECT count(*) FROM boston_marathon)
/*among*/ SELECT avg((Country='United States')::INT) FROM boston_marathon
--? Percent of men's open races won by Kenya since 1990
/*among*/ SELECT avg((Country='Kenya')::INT) FROM boston_marathon WHERE Event='Men''s open division' AND Year>=1990
/*among*/ SELECT avg((Country='Kenya')::INT) FROM boston_marathon WHERE Event='Men''s open division' AND Year>1990
--? what share of women's open titles went to Ethiopia
/*among*/ SELECT avg((Country='Ethiopia')::INT) FROM boston_marathon WHERE Event='Women''s open champion'
--? Kenya vs Ethiopia wins
/*among*/ SELECT (SELECT count(*) FROM boston_marathon WHERE Country='Kenya'), (SELECT count(*) FROM boston_marathon WHERE Country='Ethiopia')
/*among*/ SELECT (SELECT count(*) FROM boston_marathon WHERE Country='Kenya')-(SELECT count(*) FROM boston_marathon WHERE Country='Ethiopia')
--? Has Canada won more often than Japan?
/*among*/ SELECT (SELECT count(*) FROM boston_marathon WHERE Country='Canada'), (SELECT count(*) FROM boston_marathon WHERE Country='Japan')
/*among*/ SELECT (SELECT count(*) FROM boston_marathon WHERE Country='Canada')-(SELECT count(*) FROM boston_marathon WHERE Country='Japan')
--? Men's open winning time each year since 2010
SELECT Time FROM boston_marathon WHERE Event='Men''s open division' AND Year>=2010
--? Top 3 countries by wins
SELECT Country FROM boston_marathon GROUP BY 1 ORDER BY count(*) DESC LIMIT 3
--? Who ran the fastest women's open time?
/*first*/ SELECT Champion FROM boston_marathon WHERE Event='Women''s open champion' ORDER BY Time
--? Who won the men's open in 2018? >> and 2017?
SELECT Champion FROM boston_marathon WHERE Event='Men''s open division' AND Year=2017
--? How many wins does Kenya have? >> by event
SELECT count(*) FROM boston_marathon WHERE Country='Kenya' GROUP BY Event
--? How many times did Ernst Van Dyk win? >> what about Jean Driscoll
SELECT count(*) FROM boston_marathon WHERE Champion='Jean Driscoll'
--? Who came second in 2019?
--? How much prize money did we pay last year?
