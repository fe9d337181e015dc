-- today: 2001-01-08
-- weight: 3
CREATE TABLE billboard AS SELECT * FROM rdataset('tidyr/billboard');
--? How many songs made the chart?
SELECT count(*) FROM billboard
SELECT count(DISTINCT track) FROM billboard
--? how many different artists
SELECT count(DISTINCT artist) FROM billboard
--? songs that entered in March 2000
SELECT count(*) FROM billboard WHERE "date.entered" LIKE '2000-03%'
SELECT track FROM billboard WHERE "date.entered" LIKE '2000-03%'
--? How many tracks did Jay-Z have?
SELECT count(*) FROM billboard WHERE artist='Jay-Z'
SELECT count(*) FROM billboard WHERE artist LIKE '%Jay-Z%'
--? average position in the first week
SELECT avg(wk1) FROM billboard
--? When did Kryptonite enter the chart?
SELECT "date.entered" FROM billboard WHERE track='Kryptonite'
--? Where was Say My Name in week 10?
SELECT wk10 FROM billboard WHERE track='Say My Name'
--? who sings Higher
SELECT artist FROM billboard WHERE track='Higher'
--? Which song had the hottest debut?
/*first*/ SELECT track FROM billboard ORDER BY wk1
--? how many songs went to number one
SELECT count(*) FROM billboard WHERE least(*COLUMNS('^wk([1-9]|[1-5][0-9]|6[0-5])$'))=1
--? What did The Real Slim Shady peak at?
SELECT least(*COLUMNS('^wk([1-9]|[1-5][0-9]|6[0-5])$')) FROM billboard WHERE track='The Real Slim Shady'
--? which record had the most staying power
/*first*/ SELECT track FROM billboard ORDER BY list_count(list_value(*COLUMNS('^wk([1-9]|[1-5][0-9]|6[0-5])$'))) DESC
--? What share of songs debuted in the top 50?
/*among*/ SELECT avg((wk1<=50)::INT) FROM billboard
--? percent of songs still on the chart in week 20
/*among*/ SELECT count(wk20)/count(*) FROM billboard
--? songs per artist on average
SELECT count(*)/count(DISTINCT artist) FROM billboard
--? new entries by month in 2000
SELECT count(*) FROM billboard WHERE "date.entered">='2000' GROUP BY left("date.entered",7)
--? Did Eminem have more songs than Madonna?
/*among*/ SELECT count(*) FROM billboard WHERE artist IN ('Eminem','Madonna') GROUP BY artist
--? average position week 1 vs week 5
/*among*/ SELECT avg(wk1),avg(wk5) FROM billboard
/*among*/ SELECT unnest([avg(wk1),avg(wk5)]) FROM billboard
--? Which artist had the most hits?
/*first*/ SELECT artist FROM billboard GROUP BY 1 ORDER BY count(*) DESC
--? which song entered the chart earliest
/*first*/ SELECT track FROM billboard ORDER BY "date.entered"
--? How many songs made the chart? >> only those that entered in 1999
SELECT count(*) FROM billboard WHERE "date.entered"<'2000'
--? How many tracks did Jay-Z have? >> and Britney Spears?
SELECT count(*) FROM billboard WHERE artist='Spears, Britney'
--? Where was Say My Name in week 10? >> and week 15?
SELECT wk15 FROM billboard WHERE track='Say My Name'
--? How many copies did Maria, Maria sell?
--? number of songs by genre
