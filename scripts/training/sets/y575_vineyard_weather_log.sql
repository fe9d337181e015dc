-- today: 2024-11-04
-- weight: 3
CREATE TABLE weather AS SELECT DATE '2023-01-01'+d::INT AS "Date", ['Hilltop','River Block'][s] AS Station, round(14-9*cos((d-15)/58.1)+rnd(d,'t')*7+rnd(d*2+s,'u'),1) AS "Temp High (C)", round("Temp High (C)"-5-rnd(d*2+s,'l')*6-s,1) AS "Temp Low (C)", CASE WHEN rnd(d,'w')<.4 THEN round(.2+rnd(d*2+s,'r')**3*30,1) ELSE 0 END AS Rain_mm, num(d*2+s,'h',52,96) AS RH_pct, round(4+rnd(d*2+s,'v')*24/s,1) AS WindAvg_kph, round(WindAvg_kph*(1.5+rnd(d,'g')),1) AS Gust_kph, round(rnd(d*2+s,'s')*11,1) AS Sun_hrs, CASE WHEN "Temp Low (C)"<0 THEN 'Y' ELSE 'N' END AS Frost, pick(d,'x',['SW','W','N','E']) AS WindDir FROM range(673) a(d),range(1,3) b(s);
--? Total rain at Hilltop last month
SELECT sum(Rain_mm) FROM weather WHERE Station='Hilltop' AND Date>='2024-10-01' AND Date<'2024-11-01'
--? average humidity by station
SELECT avg(RH_pct) FROM weather GROUP BY Station
--? How many frost days at River Block this year?
SELECT count(*) FROM weather WHERE Station='River Block' AND Frost='Y' AND year(Date)=2024
--? average high in July 2024
SELECT avg("Temp High (C)") FROM weather WHERE strftime(Date,'%Y%m')='202407'
--? Sunshine hours by station in 2023
SELECT sum(Sun_hrs) FROM weather WHERE year(Date)=2023 GROUP BY Station
--? strongest gust this year
SELECT max(Gust_kph) FROM weather WHERE year(Date)=2024
/*first*/ SELECT Gust_kph FROM weather WHERE year(Date)=2024 ORDER BY 1 DESC
--? How many days had over 20 mm of rain at Hilltop?
SELECT count(*) FROM weather WHERE Station='Hilltop' AND Rain_mm>20
--? how cold did it get last January?
SELECT min("Temp Low (C)") FROM weather WHERE strftime(Date,'%Y%m')='202401'
--? Which site is wetter?
/*first*/ SELECT Station FROM weather GROUP BY 1 ORDER BY sum(Rain_mm) DESC
--? how many dry days did Hilltop have in 2023
SELECT count(*) FROM weather WHERE Station='Hilltop' AND Rain_mm=0 AND year(Date)=2023
--? When was our hottest day?
/*first*/ SELECT Date FROM weather ORDER BY "Temp High (C)" DESC
--? precipitation at River Block year to date
SELECT sum(Rain_mm) FROM weather WHERE Station='River Block' AND year(Date)=2024
--? What share of days had frost at Hilltop?
/*among*/ SELECT avg((Frost='Y')::INT) FROM weather WHERE Station='Hilltop'
--? percent of days with a SW wind
/*among*/ SELECT avg((WindDir='SW')::INT) FROM weather
--? What share of Hilltop's 2023 rain fell in August?
/*among*/ SELECT sum(Rain_mm*(month(Date)=8)::INT)/sum(Rain_mm) FROM weather WHERE Station='Hilltop' AND year(Date)=2023
--? monthly rain at Hilltop in 2023
SELECT sum(Rain_mm) FROM weather WHERE Station='Hilltop' AND year(Date)=2023 GROUP BY month(Date)
--? Is Hilltop windier than River Block?
/*among*/ SELECT avg(WindAvg_kph) FROM weather GROUP BY Station
--? average low April 2024 vs April 2023
/*among*/ SELECT avg("Temp Low (C)") FROM weather WHERE month(Date)=4 GROUP BY year(Date)
--? Which month of 2023 had the most sun?
/*first*/ SELECT month(Date) FROM weather WHERE year(Date)=2023 GROUP BY 1 ORDER BY sum(Sun_hrs) DESC
/*first*/ SELECT strftime(Date,'%Y-%m') FROM weather WHERE year(Date)=2023 GROUP BY 1 ORDER BY sum(Sun_hrs) DESC
--? most common wind direction
/*first*/ SELECT WindDir FROM weather GROUP BY 1 ORDER BY count(*) DESC
--? Total rain at Hilltop last month >> and River Block?
SELECT sum(Rain_mm) FROM weather WHERE Station='River Block' AND strftime(Date,'%Y%m')='202410'
--? average humidity by station >> just this year
SELECT avg(RH_pct) FROM weather WHERE year(Date)=2024 GROUP BY Station
--? average high in July 2024 >> and the low?
SELECT avg("Temp Low (C)") FROM weather WHERE strftime(Date,'%Y%m')='202407'
--? average soil moisture last month
--? How much snow fell in 2023?
