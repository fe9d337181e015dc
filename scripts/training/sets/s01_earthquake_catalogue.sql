-- today: 2025-01-06
CREATE TABLE _e AS SELECT i, TIMESTAMP '2022-01-01'+to_seconds(num(i,'t',0,94694399)) AS ts, pick(i,'r',[1,2,3,4,5,6,7,8,9]) AS r, round(2.5-ln(1-rnd(i,'m'))*0.58,2) AS m, CASE WHEN r IN (2,8) AND rnd(i,'q')<0.15 AND m<3.5 THEN pick(i,'qq',['quarry blast','explosion']) ELSE 'earthquake' END AS ty FROM range(1,2601) t(i);
CREATE TABLE events AS SELECT ts AS "time", round([58,36,-3,37,-28,19.3,-18,39,38][r]+rnd(i,'la')*2,4) AS latitude, round([-153,-119,122,141,-71,-156,-175,-118,23][r]+rnd(i,'lo')*2,4) AS longitude, CASE WHEN ty<>'earthquake' THEN 0 ELSE round(1+rnd(i,'d')**2*[160,20,400,300,180,40,620,16,90][r],2) END AS depth, m AS mag, CASE WHEN m>=5 THEN 'mww' ELSE pick(i,'mt',['ml','mb','md']) END AS magType, CASE WHEN rnd(i,'nn')>0.12 THEN num(i,'n',6,90)+(m*12)::INT END AS nst, num(i,'g',15,260) AS gap, round(0.1+rnd(i,'rm'),2) AS rms, ['ak','ci','us','us','us','hv','us','nn','us'][r] AS net, net||(70001000+i) AS id, ['Alaska','California','Indonesia','Japan','Chile','Hawaii','Tonga','Nevada','Greece'][r] AS region, ty AS "type", CASE WHEN m>3.2 THEN (exp(m)*rnd(i,'f')*5)::INT END AS felt, (m>5 AND r NOT IN (2,8) AND rnd(i,'ts')<0.5)::INT AS tsunami, CASE WHEN m>=5 THEN pick(i,'al',['green','green','yellow','orange']) END AS alert, CASE WHEN rnd(i,'s')<0.9 THEN 'reviewed' ELSE 'automatic' END AS status FROM _e ORDER BY ts DESC;
--? how many earthquakes in 2024
SELECT count(*) FROM events WHERE year("time")=2024 AND type='earthquake'
SELECT count(*) FROM events WHERE year("time")=2024
--? highest magnitude recorded in Japan
SELECT max(mag) FROM events WHERE region='Japan'
--? average depth by region
SELECT avg(depth) FROM events GROUP BY region
--? Which region had the most events?
/*first*/ SELECT region FROM events GROUP BY 1 ORDER BY count(*) DESC
--? quakes of magnitude 5 or more, how many
SELECT count(*) FROM events WHERE mag>=5
--? number of quarry blasts
SELECT count(*) FROM events WHERE type='quarry blast'
--? where was the deepest quake
/*first*/ SELECT region FROM events ORDER BY depth DESC
/*first*/ SELECT latitude,longitude FROM events ORDER BY depth DESC
--? total felt reports for California in 2023
SELECT sum(felt) FROM events WHERE region='California' AND year("time")=2023
--? events by magnitude type
SELECT count(*) FROM events GROUP BY magType
--? 5 strongest earthquakes
SELECT mag FROM events ORDER BY mag DESC LIMIT 5
SELECT id FROM events ORDER BY mag DESC LIMIT 5
--? How many had the tsunami flag set?
SELECT sum(tsunami) FROM events
--? when was the latest event in Chile
SELECT max("time") FROM events WHERE region='Chile'
SELECT max("time")::DATE FROM events WHERE region='Chile'
--? median magnitude in alaska
SELECT median(mag) FROM events WHERE region='Alaska'
--? count of events shallower than 10 km last month
SELECT count(*) FROM events WHERE depth<10 AND "time">='2024-12-01'
--? what share of events have been reviewed
/*among*/ SELECT avg((status='reviewed')::INT) FROM events
--? Tonga vs Indonesia average depth
/*among*/ SELECT avg(depth) FROM events WHERE region IN ('Tonga','Indonesia') GROUP BY region
--? monthly event count during 2024
SELECT count(*) FROM events WHERE year("time")=2024 GROUP BY month("time")
--? change in number of events from 2022 to 2023
/*among*/ SELECT count(*) FROM events WHERE year("time")<2024 GROUP BY year("time")
/*among*/ SELECT count_if(year("time")=2023)-count_if(year("time")=2022) FROM events
/*among*/ SELECT count_if(year("time")=2023)/count_if(year("time")=2022)-1 FROM events
--? percent of events above magnitude 4 in each region
SELECT avg((mag>4)::INT) FROM events GROUP BY region
--? Hawaii's share of all felt reports
/*among*/ SELECT sum(felt) FILTER(region='Hawaii')/sum(felt) FROM events
--? is depth correlated with magnitude
/*among*/ SELECT corr(depth,mag) FROM events
--? how many events happened between midnight and 6am
SELECT count(*) FROM events WHERE hour("time")<6
--? which regions never had a tsunami flag
SELECT region FROM events GROUP BY 1 HAVING sum(tsunami)=0
--? events by day of the week
SELECT count(*) FROM events GROUP BY dayofweek("time")
--? how many events in Greece >> only those over magnitude 3
SELECT count(*) FROM events WHERE region='Greece' AND mag>3
--? average magnitude by region >> and the maximum?
SELECT max(mag) FROM events GROUP BY region
--? number of events in 2023 >> split by network
SELECT count(*) FROM events WHERE year("time")=2023 GROUP BY net
--? how many people died in the Japan quakes
--? average shaking duration by region
--? number of aftershocks per mainshock
