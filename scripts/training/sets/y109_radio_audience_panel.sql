-- today: 2025-02-06
-- weight: 3
CREATE TABLE radio_audiences AS SELECT 2020+k//4 AS YEAR, 'Q'||(1+k%4) AS QUARTER, 'ST'||(10+s) AS STATION_CODE, ['Coast FM','Pulse Radio','Heritage Gold','Newsline','City Beats','Valley Sound','Classical One','Sportswave'][s] AS STATION, ['Bayline Media','Orbit Group','Bayline Media','Public Radio Trust','Orbit Group','Bayline Media','Public Radio Trust','Orbit Group'][s] AS OWNER, ['15-34','35-54','55+'][a] AS AGE_BAND, ['FM','DAB','Online'][p] AS PLATFORM, ['Weekly listeners','Weekly listening hours'][m] AS INDICATOR, ['Persons','Hours'][m] AS UNIT, (num(s,'b',9000,60000)*(.4+rnd(s*9+a,'a'))*[1.3-k*.025,.8+k*.01,.25+k*.025][p]*(.9+.2*rnd(k*999+s*99+a*9+p,'v'))*CASE m WHEN 1 THEN 1 ELSE 5+6*rnd(s,'h')+a END)::INT AS OBS_VALUE, CASE WHEN k=19 THEN 'P' END AS OBS_FLAG FROM range(20) t(k),range(1,9) b(s),range(1,4) c(a),range(1,4) d(p),range(1,3) e(m) ORDER BY k,s,a,p,m;
--? Total weekly listeners in Q4 2024
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND QUARTER='Q4'
--? listeners by station last quarter
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND QUARTER='Q4' GROUP BY STATION
--? Coast FM listening hours Q3 2024
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2024 AND QUARTER='Q3' AND STATION='Coast FM'
--? How many stations does Orbit own?
SELECT count(DISTINCT STATION) FROM radio_audiences WHERE OWNER='Orbit Group'
--? online listeners in Q1 2023
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2023 AND QUARTER='Q1' AND PLATFORM='Online'
--? Newsline listeners by age in Q2 2024
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND QUARTER='Q2' AND STATION='Newsline' GROUP BY AGE_BAND
--? Who owns Valley Sound?
SELECT DISTINCT OWNER FROM radio_audiences WHERE STATION='Valley Sound'
--? hours by platform Q4 2024
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2024 AND QUARTER='Q4' GROUP BY PLATFORM
--? How many 55+ listeners did Heritage Gold have in Q4 2022?
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2022 AND QUARTER='Q4' AND STATION='Heritage Gold' AND AGE_BAND='55+'
--? Listening hours by owner in Q1 2024
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2024 AND QUARTER='Q1' GROUP BY OWNER
--? How many stations are covered?
SELECT count(DISTINCT STATION) FROM radio_audiences
--? What was Sportswave's reach in Q4 2024?
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND QUARTER='Q4' AND STATION='Sportswave'
--? Which station did youngsters tune in to most last year?
/*first*/ SELECT STATION FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND AGE_BAND='15-34' GROUP BY STATION ORDER BY sum(OBS_VALUE) DESC LIMIT 1
/*first*/ SELECT STATION FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2024 AND AGE_BAND='15-34' GROUP BY STATION ORDER BY sum(OBS_VALUE) DESC LIMIT 1
--? What share of listening hours was online in 2024?
/*among*/ SELECT (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2024 AND PLATFORM='Online')/(SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2024)
--? Bayline's share of hours in Q4 2024
/*among*/ SELECT (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2024 AND QUARTER='Q4' AND OWNER='Bayline Media')/(SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2024 AND QUARTER='Q4')
--? hours per listener in Q4 2024
/*among*/ SELECT sum(OBS_VALUE) FILTER (UNIT='Hours')/sum(OBS_VALUE) FILTER (UNIT='Persons') FROM radio_audiences WHERE YEAR=2024 AND QUARTER='Q4'
--? What percent of City Beats listeners were 15-34 in 2024?
/*among*/ SELECT (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND STATION='City Beats' AND AGE_BAND='15-34')/(SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND STATION='City Beats')
--? Pulse Radio listeners by quarter in 2024
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND STATION='Pulse Radio' GROUP BY QUARTER
--? Growth in online hours, Q4 2020 to Q4 2024
/*among*/ SELECT (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND QUARTER='Q4' AND PLATFORM='Online' AND YEAR=2024), (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND QUARTER='Q4' AND PLATFORM='Online' AND YEAR=2020)
/*among*/ SELECT (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND QUARTER='Q4' AND PLATFORM='Online' AND YEAR=2024)-(SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND QUARTER='Q4' AND PLATFORM='Online' AND YEAR=2020)
/*among*/ SELECT (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND QUARTER='Q4' AND PLATFORM='Online' AND YEAR=2024)/(SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND QUARTER='Q4' AND PLATFORM='Online' AND YEAR=2020)-1
--? Did DAB have more listeners than FM in Q4 2024?
/*among*/ SELECT (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND QUARTER='Q4' AND PLATFORM='DAB'), (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND QUARTER='Q4' AND PLATFORM='FM')
/*among*/ SELECT (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND QUARTER='Q4' AND PLATFORM='DAB')-(SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND QUARTER='Q4' AND PLATFORM='FM')
--? Newsline vs Sportswave hours in Q3 2023
/*among*/ SELECT (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2023 AND QUARTER='Q3' AND STATION='Newsline'), (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2023 AND QUARTER='Q3' AND STATION='Sportswave')
/*among*/ SELECT (SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2023 AND QUARTER='Q3' AND STATION='Newsline')-(SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2023 AND QUARTER='Q3' AND STATION='Sportswave')
--? Which station had the most listeners in Q4 2024?
/*first*/ SELECT STATION FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND QUARTER='Q4' GROUP BY STATION ORDER BY sum(OBS_VALUE) DESC LIMIT 1
--? top 3 stations by hours in 2023
SELECT STATION FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2023 GROUP BY STATION ORDER BY sum(OBS_VALUE) DESC LIMIT 3
--? Which age group listens the most hours?
/*first*/ SELECT AGE_BAND FROM radio_audiences WHERE UNIT='Hours' GROUP BY AGE_BAND ORDER BY sum(OBS_VALUE) DESC LIMIT 1
--? station with the fewest online listeners in 2024
/*first*/ SELECT STATION FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND PLATFORM='Online' GROUP BY STATION ORDER BY sum(OBS_VALUE) LIMIT 1
--? Total weekly listeners in Q4 2024 >> by platform
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND QUARTER='Q4' GROUP BY PLATFORM
--? Coast FM listening hours Q3 2024 >> and Classical One?
SELECT sum(OBS_VALUE) FROM radio_audiences WHERE UNIT='Hours' AND YEAR=2024 AND QUARTER='Q3' AND STATION='Classical One'
--? Which station had the most listeners in Q4 2024? >> and the fewest?
/*first*/ SELECT STATION FROM radio_audiences WHERE UNIT='Persons' AND YEAR=2024 AND QUARTER='Q4' GROUP BY STATION ORDER BY sum(OBS_VALUE) LIMIT 1
--? Which breakfast show has the biggest audience?
--? advertising revenue by station
